//! A game's clock. Nothing else changes the time that a player has left, or when their turn began.

use std::time::Duration;

use sovereign_data::{Clock, Game, Seat, Timestamp, Timing};
use sovereign_rules::Side;

use super::outages::Time;
use super::seating::{is_crowds_turn, waits_for_computer};

/// With no clock, a game that waits this long for a move is aborted.
const EXPIRES_AFTER: Duration = Duration::from_hours(30 * 24);

const FIRST_BALLOT_WITHIN: Duration = Duration::from_hours(7 * 24);

/// When the vote on a crowd's turn closes, once it has a ballot.
pub fn vote_closes(game: &Game) -> Option<Timestamp> {
    game.vote_lasts.filter(|_| game.is_live()).map(|lasts| game.turn_started + lasts)
}

/// When the game ends by itself if its players do nothing.
pub fn end_of_time(game: &Game) -> Timestamp {
    if let Some(begin_by) = game.begin_by {
        return begin_by;
    }
    if is_crowds_turn(game) {
        // A vote that chooses no move begins again when it closes.
        let latest_start = vote_closes(game).unwrap_or(game.turn_started);
        return latest_start + FIRST_BALLOT_WITHIN;
    }
    let has_clock = game.terms.clock != Clock::None;
    game.turn_started + if has_clock { game.seats[game.turn()].time_left } else { EXPIRES_AFTER }
}

/// A league game that has not begun is paused too, but its time to begin runs on.
pub fn is_paused_by_arbiter(game: &Game) -> bool {
    game.paused_after.is_some() && game.begin_by.is_none()
}

pub fn is_overdue(game: &Game, now: Timestamp) -> bool {
    game.is_live() && !is_paused_by_arbiter(game) && now >= end_of_time(game) && !waits_for_computer(game)
}

/// When the player of a side comes back, if they are away.
pub fn away_until(game: &Game, side: Side, now: Timestamp) -> Option<Timestamp> {
    game.seats[side].away_until.filter(|&until| until > now)
}

/// How long a game has waited for a player's times away, up to now.
pub fn time_waited(seat: &Seat, now: Timestamp) -> Duration {
    seat.waited_for.saturating_sub(seat.away_until.map_or(Duration::ZERO, |until| until.since(now)))
}

/// The clock of one game, at one time.
///
/// While the player to move is away, their turn's start is put off by the time away that is left. So every deadline
/// is right, and nothing has to happen when they come back.
pub struct GameClock<'a> {
    game: &'a mut Game,
    time: &'a Time,
}

impl<'a> GameClock<'a> {
    pub fn new(game: &'a mut Game, time: &'a Time) -> Self {
        Self { game, time }
    }

    /// How long the player to move has thought. Neither an outage nor time away counts.
    fn used(&self) -> Duration {
        (self.time.on_clock_of(self.game) + self.time_away_left()).since(self.game.turn_started)
    }

    fn time_away_left(&self) -> Duration {
        self.game.seats[self.game.turn()]
            .away_until
            .map_or(Duration::ZERO, |until| until.since(self.time.now))
    }

    /// Stops a side's clock until then, or with `None` lets it run again.
    pub fn set_away(&mut self, side: Side, until: Option<Timestamp>) {
        let left_before = self.time_away_left();
        let now = self.time.now;
        let seat = &mut self.game.seats[side];
        seat.waited_for = time_waited(seat, now) + until.map_or(Duration::ZERO, |until| until.since(now));
        seat.away_until = until;
        self.game.turn_started = self.game.turn_started - left_before + self.time_away_left();
    }

    /// The turn starts as it is stored, so that its player is not charged for the wait of the move before.
    pub fn start_turn(&mut self) {
        self.game.turn_started = self.time.storing + self.time_away_left();
        self.game.reminders = 0;
        self.game.vote_lasts = None;
        self.game.paused_after = self.game.paused_after.and(Some(Duration::ZERO));
    }

    /// Has the crowd's vote close after so long.
    pub fn open_vote(&mut self, length: Duration) {
        self.game.vote_lasts = Some(self.used() + length);
    }

    /// Begins the running turn anew at `start`, for a player who has not been told of it.
    pub fn restart_turn_at(&mut self, start: Timestamp) {
        self.game.turn_started = start.max(self.time.now + self.time_away_left());
    }

    /// Charges the player to move for their turn, and adds the increment.
    pub fn charge_turn(&mut self) {
        let used = self.used();
        let side = self.game.turn();
        let seat = &mut self.game.seats[side];
        seat.time_left = match self.game.terms.clock {
            Clock::Total { increment, .. } => seat.time_left.saturating_sub(used) + increment,
            // Any time that an arbiter added was for this move.
            other => other.initial(),
        };
    }

    /// Leaves the clock of the player to move as it stands when the game ends.
    pub fn stop(&mut self) {
        let used = self.used();
        let side = self.game.turn();
        let left = &mut self.game.seats[side].time_left;
        *left = left.saturating_sub(used);
    }

    /// Undoes what one act did to the clocks. The game must stand as it did before that act.
    pub fn refund_turn(&mut self, timing: &Timing) {
        let game = &mut *self.game;
        if let Some(clocks) = &timing.clocks {
            return game.seats.iter_mut().zip(clocks).for_each(|((_, seat), &then)| seat.time_left = then);
        }
        let Clock::Total { initial, increment } = game.terms.clock else { return };
        // This move was stored without its clocks. The time between two events may hold an outage that was
        // never charged, so the result is capped at the most that the player could have had.
        let earlier_moves = game.own_acts() / game.seats.sides().count() as u32;
        let mover = game.turn();
        let left = &mut game.seats[mover].time_left;
        let worked_back = (*left + timing.elapsed).saturating_sub(increment);
        *left = worked_back.min(initial + increment * earlier_moves).max(*left);
    }

    /// Gives time to one side, or with `None` to all.
    pub fn add_time(&mut self, time: Duration, only: Option<Side>) {
        let gets_it = |side| only.is_none_or(|only| only == side);
        for (_, seat) in self.game.seats.iter_mut().filter(|&(side, _)| gets_it(side)) {
            seat.time_left += time;
        }
        if gets_it(self.game.turn()) {
            self.game.reminders = 0;
        }
    }

    /// Keeps a league game from beginning until its players are ready, which must be by then.
    pub fn hold_until(&mut self, begin_by: Timestamp) {
        self.game.begin_by = Some(begin_by);
        self.game.paused_after = Some(Duration::ZERO);
        self.game.reminders = 0;
    }

    /// Lets a game that was held begin. Both its players are there, and a quick game waits for nobody.
    pub fn begin(&mut self) {
        self.game.begin_by = None;
        self.game.paused_after = None;
        for (_, seat) in self.game.seats.iter_mut() {
            seat.ready_at = None;
            seat.away_until = None;
        }
        self.start_turn();
    }

    pub fn pause(&mut self) {
        self.game.paused_after = Some(self.used());
    }

    pub fn resume(&mut self) {
        self.catch_up();
        self.game.paused_after = None;
    }

    /// Moves the start of the turn forward by the time that an outage or a pause has taken so far.
    pub fn catch_up(&mut self) {
        let used = self.game.paused_after.unwrap_or_else(|| self.used());
        if used.is_zero() && self.game.turn_started == self.time.storing {
            return;
        }
        self.game.turn_started = self.time.now + self.time_away_left() - used;
    }
}
