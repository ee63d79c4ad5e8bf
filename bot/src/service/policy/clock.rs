//! What the passing of time does to a game's clocks. `now` is always the time on those clocks,
//! which stand still during an outage.

use std::time::Duration;

use sovereign_data::{Clock, Match, Seats, Timestamp, Timing};
use sovereign_rules::any::Side;

use super::seating::waits_for_computer;

/// With no clock, a game that waits this long for a move is aborted.
const EXPIRES_AFTER: Duration = Duration::from_hours(30 * 24);

/// When the game ends by itself if the player to move does nothing.
pub fn end_of_time(game: &Match) -> Timestamp {
    game.turn_started
        + if game.terms.clock == Clock::None { EXPIRES_AFTER } else { game.seats[game.turn()].time_left }
}

pub fn is_overdue(game: &Match, now: Timestamp) -> bool {
    game.is_live() && game.paused_after.is_none() && now >= end_of_time(game) && !waits_for_computer(game)
}

/// Charges the player to move for their turn, and adds the increment.
pub fn charge_turn(game: &mut Match, now: Timestamp) {
    let (used, side) = (now.since(game.turn_started), game.turn());
    let seat = &mut game.seats[side];
    seat.time_left = match game.terms.clock {
        Clock::Total { increment, .. } => seat.time_left.saturating_sub(used) + increment,
        // Any time that an arbiter added was for this move.
        other => other.initial(),
    };
}

/// Undoes what one act did to the clocks. The seats stand as they did before it, and `mover` had
/// acted `earlier` times by then.
pub fn refund_turn(seats: &mut Seats, clock: Clock, mover: Side, earlier: u32, timing: &Timing) {
    let Clock::Total { initial, increment } = clock else { return };
    if let Some(clocks) = &timing.clocks {
        return seats.iter_mut().zip(clocks).for_each(|((_, seat), &then)| seat.time_left = then);
    }
    // The time between two events may hold an outage that was never charged, so this is a bound.
    let left = &mut seats[mover].time_left;
    let worked_back = (*left + timing.elapsed).saturating_sub(increment);
    *left = worked_back.min(initial + increment * earlier).max(*left);
}
