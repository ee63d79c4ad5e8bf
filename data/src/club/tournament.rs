//! A tournament as it is stored.

use std::time::Duration;
use strum::{Display, EnumString, VariantArray};

use crate::{ChannelId, GameId, GuildId, MessageId, Terms, Timestamp, TournamentId, UserId, Venue};

/// With all who have entered it, and all its pairings so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// Its id; 0 until it is stored.
    pub id: TournamentId,
    pub guild: GuildId,
    /// Where its sign-up is, and its threads open.
    pub channel: ChannelId,
    /// The sign-up, and then the standings. `None` until it is known.
    pub message: Option<MessageId>,
    /// `None` once they are forgotten.
    pub organizer: Option<UserId>,
    /// As its organizer typed it. It may be empty.
    pub name: String,
    /// How it is paired.
    pub format: Format,
    /// Those of each of its games.
    pub terms: Terms,
    /// How many it is to have. The start settles that, if the organizer has not.
    pub rounds: Option<u32>,
    /// When it begins by itself.
    pub starts: Option<Timestamp>,
    /// How far it is.
    pub phase: Phase,
    /// Pairings name them by their place in this list.
    pub entrants: Vec<Entrant>,
    /// In the order of the rounds.
    pub pairings: Vec<Pairing>,
    /// Whether it runs under the simpler rules that it began with: nobody has to turn up, and fewer rules pair and break ties.
    pub keeps_earlier_rules: bool,
    /// How often a league opens a round. Any other tournament has `None`.
    pub period: Option<Duration>,
    /// When a league's present period ends. It is `None` before the first, and after the last.
    pub period_ends: Option<Timestamp>,
    /// How many times each pair meets in a round robin.
    pub cycles: u32,
    /// A league's season, counted from 1.
    pub season: u32,
    /// The season that was opened after this one.
    pub next_season: Option<TournamentId>,
    /// Why its threads are not opening.
    pub thread_trouble: Option<ThreadTrouble>,
    /// When the bot last brought its message up to date.
    pub edited: Option<Timestamp>,
}

/// What keeps a round's threads from opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ThreadTrouble {
    Permissions,
    RateLimit,
    /// The server has as many active threads as Discord allows.
    NoRoom,
    Outage,
}

impl Tournament {
    /// A sign-up with nobody on it.
    pub fn new(guild: GuildId, channel: ChannelId, format: Format, terms: Terms) -> Self {
        Self {
            id: TournamentId(0),
            guild,
            channel,
            message: None,
            organizer: None,
            name: String::new(),
            format,
            terms,
            rounds: None,
            starts: None,
            phase: Phase::SignUp,
            entrants: Vec::new(),
            pairings: Vec::new(),
            keeps_earlier_rules: false,
            period: None,
            period_ends: None,
            cycles: 1,
            season: 1,
            next_season: None,
            thread_trouble: None,
            edited: None,
        }
    }

    /// Where its sign-up is.
    pub fn venue(&self) -> Venue {
        Venue::of_channel(Some(self.guild), self.channel)
    }

    /// A user's place among the entrants.
    pub fn entrant(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user == Some(user))
    }

    /// The last that has been paired; 0 before the first.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }
}

/// How a tournament is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    /// Each round pairs those with like scores.
    Swiss,
}

/// How far a tournament is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    SignUp,
    Running,
    Finished,
    Canceled,
}

/// One who has joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// `None` once they are forgotten.
    pub user: Option<UserId>,
    /// Their display name when they joined.
    pub name: String,
    /// Whether they are paired no more.
    pub has_withdrawn: bool,
}

impl Entrant {
    /// One who joins now.
    pub fn new(user: UserId, name: String) -> Self {
        Self { user: Some(user), name, has_withdrawn: false }
    }
}

/// Two entrants in a round, or one with a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Counted from 1.
    pub round: u32,
    /// Who makes the first move.
    pub first: usize,
    /// `None` for a bye.
    pub second: Option<usize>,
    /// The message that announces it, whose id its thread has too.
    pub thread: Option<ChannelId>,
    /// Once that thread is open.
    pub game: Option<GameId>,
    /// `None` until it is over.
    pub decision: Option<Decision>,
    /// Whether an arbiter has paused its game. This is read from the game, and never saved.
    pub is_paused: bool,
    /// When its game must have begun, while that waits for its players. This is read from the game too.
    pub begin_by: Option<Timestamp>,
    /// When the latest time away of a player of its live game ends. This is read from the game too.
    pub away_until: Option<Timestamp>,
    /// For a league game that was never played: whether the first mover, and the other, had turned up for it.
    pub is_excused: [bool; 2],
}

impl Pairing {
    /// A bye is won at once.
    pub fn new(round: u32, first: usize, second: Option<usize>) -> Self {
        Self {
            round,
            first,
            second,
            thread: None,
            game: None,
            is_paused: false,
            begin_by: None,
            away_until: None,
            is_excused: [false; 2],
            decision: second.is_none().then_some(Decision::FirstWins),
        }
    }
}

/// How a pairing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Decision {
    /// The one who was to make the first move has won.
    FirstWins,
    SecondWins,
    /// Half a point each.
    Draw,
    /// The first did not turn up, or had withdrawn, and so loses.
    FirstAbsent,
    /// Likewise the other.
    SecondAbsent,
    Void,
    /// Both have forfeited, and nobody scores.
    BothAbsent,
}
