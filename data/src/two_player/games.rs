//! Games and announcements in the rules' own terms for two.

use sovereign_rules::any::{self, Rules, Variant};
use sovereign_rules::{BySide, Game, Record, Side};

use crate::game::{own_acts, swap_lies_between};
use crate::{
    AnnouncementId, Error, Event, Finish, GameId, Match, Notice, Player, Reach, Reason, Revision, Seat,
    Seats, Terms, Timestamp, Topic, Transaction, UserId, Venue,
};

/// A live or finished game for two. [`Match`] is the form for any number.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StoredGame {
    /// Its id.
    pub id: GameId,
    /// How many events it has had.
    pub revision: Revision,
    /// Where it is played.
    pub venue: Venue,
    /// What the players agreed to.
    pub terms: Terms,
    /// The position, and what else the rules need.
    pub state: Game,
    /// Who plays each side now. The swap exchanges them.
    pub seats: BySide<Seat>,
    /// How many of its acts came from an imported record, and so are not its players' own.
    pub imported_acts: u32,
    /// When it began.
    pub started: Timestamp,
    /// When the player to move began to think, less any time given back.
    pub turn_started: Timestamp,
    /// How many reminders have been sent during this turn.
    pub reminders: u8,
    /// Whether the bot can post in the channel on its own.
    pub reachable: bool,
    /// How it ended; `None` while it is live.
    pub ending: Option<Ending>,
}

impl StoredGame {
    /// The side to move.
    pub fn turn(&self) -> Side {
        self.state.position().turn()
    }

    /// How many times its players have moved or swapped, less what was taken back.
    pub fn own_acts(&self) -> u32 {
        own_acts(self.state.turns(), self.state.swap(), self.imported_acts)
    }

    /// Goes back to an earlier state, and gives the players the sides that they had then.
    pub fn rewind(&mut self, earlier: Game) {
        if swap_lies_between(earlier.swap(), self.state.swap()) {
            self.seats.swap();
        }
        self.state = earlier;
    }

    /// The side that a user plays.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side].player == Player::Person(user))
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Why it ended.
    pub reason: Reason,
    /// Who won; `None` if it was drawn or aborted.
    pub winner: Option<Side>,
    /// When.
    pub at: Timestamp,
}

/// An announcement that is still owed, in a game for two. [`Notice`] is the form for any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Announcement {
    /// Its id.
    pub id: AnnouncementId,
    /// The game that it is about.
    pub game: GameId,
    /// The game's revision at the time.
    pub revision: Revision,
    /// What happened.
    pub topic: Topic,
    /// The side that the topic speaks of.
    pub side: Side,
    /// How many times it has been taken up for delivery.
    pub attempts: u32,
}

impl Transaction<'_> {
    /// Starts a game, from the end of `record`. The channel must have no live game.
    pub fn create_game(
        &self,
        venue: Venue,
        terms: Terms,
        record: &Record,
        seats: BySide<Seat>,
        now: Timestamp,
    ) -> Result<StoredGame, Error> {
        let game = self.create_match(venue, terms, &record.into(), in_order(&seats), now)?;
        Ok(narrow(&game, record.game().clone()))
    }

    /// Stores `game` and appends the `events` that brought it there, each raising its revision.
    /// Fails with [`Error::Stale`] unless the stored game is live and at `game`'s revision.
    pub fn save_game(&self, game: &mut StoredGame, events: &[Event], now: Timestamp) -> Result<(), Error> {
        let mut wide = widen(game);
        self.save_match(&mut wide, events, now)?;
        game.revision = wide.revision;
        Ok(())
    }

    /// A game for two by its id.
    pub fn game(&self, id: GameId) -> Result<Option<StoredGame>, Error> {
        if !self.is_for_two(id)? {
            return Ok(None);
        }
        Ok(self.load_match(id)?.and_then(|game| match game.state.rules() {
            Rules::TwoPlayer(state) => Some(narrow(&game, state.clone())),
            Rules::Royale(_) => None,
        }))
    }

    fn is_for_two(&self, id: GameId) -> Result<bool, Error> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE id = ? AND variant = ?)";
        Ok(self.one(sql, rusqlite::params![id, Variant::TwoPlayer.to_string()], |row| row.get(0))?)
    }

    /// Records that something must be told about `game` as it now is, from `due` on.
    pub fn owe_announcement(
        &self,
        game: &StoredGame,
        topic: Topic,
        side: Side,
        due: Timestamp,
    ) -> Result<Announcement, Error> {
        let Notice { id, game, revision, attempts, .. } =
            self.owe_notice(&widen(game), topic, side.into(), due)?;
        Ok(Announcement { id, game, revision, topic, side, attempts })
    }

    /// The ids of up to `limit` announcements that are due, leaving out any that must wait for an
    /// earlier one of the same game.
    pub fn due_announcements(&self, now: Timestamp, limit: u32) -> Result<Vec<AnnouncementId>, Error> {
        let sql = "SELECT this.id FROM announcements AS this JOIN games ON games.id = game
                   WHERE variant = 'two-player' AND due_at <= ?
                     AND this.id = (SELECT min(id) FROM announcements WHERE game = this.game)
                   ORDER BY this.id LIMIT ?";
        Ok(self.all(sql, rusqlite::params![now, limit], |row| row.get(0))?)
    }

    /// Counts an attempt at an announcement, and keeps others from it until `until`.
    pub fn take_announcement(
        &self,
        id: AnnouncementId,
        until: Timestamp,
    ) -> Result<Option<Announcement>, Error> {
        Ok(self.count_attempt(id, until)?.and_then(
            |Notice { game, revision, topic, side, attempts, .. }| {
                Some(Announcement { id, game, revision, topic, side: side.of_two()?, attempts })
            },
        ))
    }
}

fn in_order(seats: &BySide<Seat>) -> Seats {
    Side::ALL.into_iter().map(|side| seats[side].clone()).collect()
}

fn widen(game: &StoredGame) -> Match {
    let &StoredGame { id, revision, venue, terms, imported_acts, started, turn_started, reminders, .. } =
        game;
    let (state, seats) = (game.state.clone().into(), in_order(&game.seats));
    let reach = if game.reachable { Reach::Open } else { Reach::Absent };
    let finish =
        game.ending.map(|Ending { reason, winner, at }| Finish::new(reason, winner.map(Into::into), at));
    Match {
        id,
        revision,
        venue,
        terms,
        state,
        seats,
        imported_acts,
        started,
        turn_started,
        reminders,
        reach,
        finish,
        paused_after: None,
        tournament: None,
        begin_by: None,
        climb: None,
        opening: None,
    }
}

fn narrow(game: &Match, state: Game) -> StoredGame {
    let &Match { id, revision, venue, terms, imported_acts, started, turn_started, reminders, .. } = game;
    let (seats, reachable) = (BySide::from_fn(|side| game.seats[side].clone()), game.reach == Reach::Open);
    let ending = game.finish.map(|Finish { reason, winner, at, .. }| Ending {
        reason,
        winner: winner.and_then(any::Side::of_two),
        at,
    });
    StoredGame {
        id,
        revision,
        venue,
        terms,
        state,
        seats,
        imported_acts,
        started,
        turn_started,
        reminders,
        reachable,
        ending,
    }
}
