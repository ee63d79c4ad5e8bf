use std::{fmt, str::FromStr};

use rusqlite::params;
use sovereign_rules::{Act, ParseMoveError, Record};

use crate::columns::{self, invalid, parsed};
use crate::{Error, GameId, Revision, Timestamp, Transaction};

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A turn, or the swap.
    Act(Act),
    /// This many acts were taken back.
    Takeback(u8),
    /// The game ended, other than by a turn.
    End,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(act) => act.fmt(f),
            Self::Takeback(count) => write!(f, "takeback:{count}"),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Event {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix("takeback:").map(str::parse) {
            Some(Ok(count)) => Ok(Self::Takeback(count)),
            _ if text == "end" => Ok(Self::End),
            _ => text.parse().map(Self::Act),
        }
    }
}

impl Transaction<'_> {
    pub(crate) fn append_events(
        &self,
        game: GameId,
        after: Revision,
        events: &[Event],
        now: Timestamp,
    ) -> Result<(), Error> {
        for (revision, event) in (after.0 + 1..).map(Revision).zip(events) {
            self.execute(
                "INSERT INTO events VALUES (?, ?, ?, ?)",
                params![game, revision, event.to_string(), now],
            )?;
        }
        Ok(())
    }

    /// Replays a game's events up to `revision`. What was taken back is not in the record.
    pub fn record(&self, game: GameId, revision: Revision) -> Result<Record, Error> {
        let replay = || {
            let start = self.one("SELECT start_fen FROM games WHERE id = ?", [game], columns::start)?;
            let sql = "SELECT event FROM events WHERE game = ? AND revision <= ? ORDER BY revision";
            let mut acts = Vec::new();
            for event in self.all(sql, params![game, revision], |row| parsed(row, "event"))? {
                match event {
                    Event::Act(act) => acts.push(act),
                    Event::Takeback(count) => acts.truncate(acts.len().saturating_sub(count.into())),
                    Event::End => {}
                }
            }
            Record::replay(start, acts).map_err(invalid)
        };
        replay().map_err(Error::in_game(game))
    }
}
