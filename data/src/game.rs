//! A game as it is stored: the rules' state, and who plays it where and on what terms.

use std::time::Duration;

use sovereign_rules::{Placing, Position, Side, Swap, Variant};
use strum::{Display, EnumString, VariantArray};

use crate::{Climb, GameId, Revision, Seats, Terms, Timestamp, TournamentId, UserId, Venue};

/// A live or finished game, with any number of seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// How many events it has had.
    pub revision: Revision,
    /// Where it is played.
    pub venue: Venue,
    /// What the players agreed to.
    pub terms: Terms,
    /// The position, and what else the rules need.
    pub state: sovereign_rules::Game,
    /// Who plays each side now. The swap exchanges them.
    pub seats: Seats,
    /// How many of its acts came from an imported record, and so are not its players' own.
    pub imported_acts: u32,
    pub started: Timestamp,
    /// When the player to move began to think, less any time given back.
    pub turn_started: Timestamp,
    /// How many reminders have been sent during this turn.
    pub reminders: u8,
    /// Whether the bot can post in the channel on its own.
    pub reach: Reach,
    /// How it ended; `None` while it is live.
    pub finish: Option<Finish>,
    /// While an arbiter has paused it: how long its turn had then lasted.
    pub paused_after: Option<Duration>,
    /// The one that it is part of.
    pub tournament: Option<TournamentId>,
    /// While a league game waits for both its players to be ready: when it must have begun. It is paused until it does.
    pub begin_by: Option<Timestamp>,
    /// What it means for its player's place on the ladder, if it is played there.
    pub climb: Option<Climb>,
    /// The name of its opening, once it is over.
    pub opening: Option<String>,
}

impl Game {
    /// The side to move.
    pub fn turn(&self) -> Side {
        self.state.position().turn()
    }

    /// Whether the next move is expected through Discord's gateway, so that an outage of that stops the clock.
    pub fn needs_gateway(&self) -> bool {
        let seat = &self.seats[self.turn()];
        !self.venue.is_in_browser() && seat.player.level().is_none() && !seat.moved_on_page
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.state.position().variant()
    }

    /// What its end means for a side; `None` if it is live or was aborted.
    pub fn placing(&self, side: Side) -> Option<Placing> {
        let finish = self.finish.filter(|finish| finish.reason != Reason::Aborted)?;
        Some(match (self.state.position(), finish.winner) {
            (Position::Royale(position), _) => position.placing(side),
            _ if finish.reason == Reason::DoubleForfeit => Placing::Loss,
            (_, Some(winner)) if winner == side => Placing::Win,
            (_, Some(_)) => Placing::Loss,
            (_, None) => Placing::Tie,
        })
    }

    /// Whether it has not ended.
    pub fn is_live(&self) -> bool {
        self.finish.is_none()
    }

    /// How many times its players have moved, swapped or left, less what was taken back.
    pub fn own_acts(&self) -> u32 {
        own_acts(self.state.turns(), self.state.swap(), self.imported_acts)
    }

    /// Goes back to an earlier state, and gives the players the sides that they had then.
    pub fn rewind(&mut self, earlier: sovereign_rules::Game) {
        if swap_lies_between(earlier.swap(), self.state.swap()) {
            self.seats.rotate();
        }
        self.state = earlier;
    }
}

pub(crate) fn own_acts(turns: u32, swap: Swap, imported: u32) -> u32 {
    (turns + u32::from(swap == Swap::Taken)).saturating_sub(imported)
}

pub(crate) fn swap_lies_between(one: Swap, other: Swap) -> bool {
    (one == Swap::Taken) != (other == Swap::Taken)
}

/// Whether the bot can post in a game's channel on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// As far as it knows.
    Open,
    /// Its last post was refused. A later one may not be.
    Blocked(Obstacle),
    /// It is not in the channel, or the channel is gone.
    Absent,
}

/// Why Discord refuses the bot's posts in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    /// The bot lacks one.
    Permissions,
    /// The channel is a thread that has been locked.
    LockedThread,
    /// One of the server's AutoMod rules matches the message.
    AutoMod,
    /// The channel is a DM with someone who shares no server with the bot.
    NoCommonServer,
}

impl Reach {
    /// What refused the last post, if anything did.
    pub fn obstacle(self) -> Option<Obstacle> {
        if let Self::Blocked(obstacle) = self { Some(obstacle) } else { None }
    }
}

/// The end of a game with any number of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub reason: Reason,
    /// Who won; `None` if it was drawn or aborted.
    pub winner: Option<Side>,
    pub at: Timestamp,
    /// Who aborted it, if that was not one of its players.
    pub by: Option<UserId>,
}

impl Finish {
    /// The end, for this reason.
    pub fn new(reason: Reason, winner: Option<Side>, at: Timestamp) -> Self {
        Self { reason, winner, at, by: None }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Checkmate,
    Resignation,
    Timeout,
    Abandonment,
    Stalemate,
    Agreement,
    ThreefoldRepetition,
    FivefoldRepetition,
    FiftyMoves,
    SeventyFiveMoves,
    BareKings,
    Aborted,
    /// With four players: one king is left.
    LastKing,
    /// With four players: the position stands for the third time.
    Repetition,
    /// With four players: so many without a capture or pawn move.
    TwoHundredTurns,
    /// With four players: every person has left.
    OnlyComputers,
    /// An arbiter gave the result.
    Awarded,
    /// A tournament game was not played, and both players have lost it.
    DoubleForfeit,
}
