//! A game as it is stored: the rules' state, and who plays it where and on what terms.

use crate::{
    Climb, Crowd, GameId, GuildId, Revision, Seats, Table, TableId, Terms, Timestamp, TournamentId, UserId,
};
use std::time::Duration;

use sovereign_rules::{Placing, Position, Side, Swap, Turn, Variant};
use strum::{Display, EnumString, VariantArray};

/// How many of its last turns a game keeps at hand.
const RECENT_TURNS: usize = 6;

/// A live or finished game, with any number of seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// How many events it has had.
    pub revision: Revision,
    /// The table that it is seen from. All that is said or shown of it is for the people there.
    pub table: Table,
    pub other_table: Option<Table>,
    /// The server whose ratings it counts in, which may be [`GuildId::EVERYWHERE`].
    pub guild: Option<GuildId>,
    /// What the players agreed to.
    pub terms: Terms,
    /// The position, and what else the rules need.
    pub state: sovereign_rules::Game,
    /// Its last few turns, in order.
    pub recent: Vec<Turn>,
    /// Who plays each side now. The swap exchanges them.
    pub seats: Seats,
    /// How many of its acts came from an imported record, and so are not its players' own.
    pub imported_acts: u32,
    pub started: Timestamp,
    /// When the player to move began to think, less any time given back.
    pub turn_started: Timestamp,
    /// How many reminders have been sent during this turn.
    pub reminders: u8,
    /// How it ended; `None` while it is live.
    pub finish: Option<Finish>,
    /// While an arbiter has paused it: how long its turn had then lasted.
    pub paused_after: Option<Duration>,
    /// Once a crowd's turn has a ballot: how long after the start of that turn the vote closes.
    pub vote_lasts: Option<Duration>,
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
        !self.table_of(self.turn()).venue.is_in_browser()
            && seat.player.level().is_none()
            && !seat.moved_on_page
    }

    pub fn tables(&self) -> impl Iterator<Item = Table> + use<> {
        std::iter::once(self.table).chain(self.other_table)
    }

    pub fn table_id(&self) -> TableId {
        TableId { game: self.id, number: self.table.number }
    }

    /// Where a side's player sits.
    pub fn table_of(&self, side: Side) -> Table {
        self.other_table.filter(|other| other.number == self.seats[side].table).unwrap_or(self.table)
    }

    /// Whether a side's player sits at the table that the game is seen from.
    pub fn sits_here(&self, side: Side) -> bool {
        self.seats[side].table == self.table.number
    }

    pub fn seen_from(mut self, table: u8) -> Self {
        if let Some(other) = &mut self.other_table
            && other.number == table
        {
            std::mem::swap(&mut self.table, other);
        }
        self
    }

    /// As it is seen from a side's table.
    pub fn seen_by(self, side: Side) -> Self {
        let table = self.seats[side].table;
        self.seen_from(table)
    }

    pub fn seen_by_mover(self) -> Self {
        let side = self.turn();
        self.seen_by(side)
    }

    /// Someone who has no seat sees it from its first table.
    pub fn seen_by_user(self, user: UserId) -> Self {
        match self.seats.side_of(user) {
            Some(side) => self.seen_by(side),
            None => self.seen_from(0),
        }
    }

    /// Whether its players found each other through the queue for all servers.
    pub fn is_between_servers(&self) -> bool {
        self.guild == Some(GuildId::EVERYWHERE)
    }

    pub fn is_vote_game(&self) -> bool {
        self.seats.iter().any(|(_, seat)| seat.player.crowd().is_some())
    }

    /// The side that is played by the crowd at the table that the game is seen from.
    pub fn crowd_here(&self) -> Option<(Side, Crowd)> {
        self.seats
            .sides()
            .filter(|&side| self.sits_here(side))
            .find_map(|side| Some((side, self.seats[side].player.crowd()?)))
    }

    /// Whether it was begun in one browser, whose user plays for all its people.
    pub fn is_at_one_screen(&self) -> bool {
        self.table.venue.is_in_browser() && !self.is_between_servers()
    }

    /// Keeps the latest of these turns, after those that it has.
    pub fn remember_turns(&mut self, turns: impl IntoIterator<Item = Turn>) {
        self.recent.extend(turns);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_TURNS));
    }

    /// What its end means for each side. It has none while it is live, or if it was aborted.
    pub fn placings(&self) -> Vec<Placing> {
        self.seats.sides().filter_map(|side| self.placing(side)).collect()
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
