//! A game as it is stored: the rules' state, and who plays it where and on what terms.

use std::time::Duration;

use sovereign_rules::{BySide, Game, Side, Swap};
use strum::{Display, EnumString, VariantArray};

use crate::{ChannelId, Clock, GameId, GuildId, Revision, Timestamp, UserId};

/// A live or finished game.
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
        (self.state.turns() + u32::from(self.state.swap() == Swap::Taken)).saturating_sub(self.imported_acts)
    }

    /// Goes back to an earlier state, and gives the players the sides that they had then.
    pub fn rewind(&mut self, earlier: Game) {
        if (self.state.swap() == Swap::Taken) != (earlier.swap() == Swap::Taken) {
            self.seats.swap();
        }
        self.state = earlier;
    }

    /// The side that a user plays.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side].player == Player::Person(user))
    }
}

/// Where something takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The server; `None` in a DM.
    pub guild: Option<GuildId>,
    /// The channel, thread or DM.
    pub channel: ChannelId,
}

/// What a challenge settles about a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The language of its public messages.
    pub language: Language,
    /// Its time control.
    pub clock: Clock,
    /// Whether its result changes ratings.
    pub rated: bool,
}

/// A language that the bot speaks. It prints and parses as its ISO 639-1 code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Japanese.
    #[strum(serialize = "ja")]
    Japanese,
}

/// A player's place in a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Seat {
    /// Who sits here.
    pub player: Player,
    /// Their display name when the game began, for exported records.
    pub name: String,
    /// The time for their next move, or for this one as of its start.
    pub time_left: Duration,
    /// The revision at which they offered a draw that still stands.
    pub draw_offer: Option<Revision>,
    /// The revision at which they asked for a takeback that still stands.
    pub takeback_request: Option<Revision>,
    /// What the result did to their rating.
    pub rating_change: Option<RatingChange>,
}

impl Seat {
    /// A seat at the start of a game.
    pub fn new(player: Player, name: String, clock: Clock) -> Self {
        Self {
            player,
            name,
            time_left: clock.initial(),
            draw_offer: None,
            takeback_request: None,
            rating_change: None,
        }
    }
}

/// Who takes a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A Discord user.
    Person(UserId),
    /// The engine, at this level.
    Computer(u8),
    /// Someone who asked to be forgotten.
    Forgotten,
}

impl Player {
    /// The user, if this is one.
    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            Self::Computer(_) | Self::Forgotten => None,
        }
    }

    /// The level, if this is the computer.
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person(_) | Self::Forgotten => None,
        }
    }
}

/// A rating on either side of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    /// Before the result.
    pub before: f64,
    /// After it.
    pub after: f64,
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

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names are those of ordinary chess")]
#[non_exhaustive]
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
}
