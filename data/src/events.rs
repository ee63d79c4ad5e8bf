use std::{fmt, str::FromStr, time::Duration};

use rusqlite::{Row, params};
use sovereign_rules::{Act, ParseMoveError, Record, Side};

use crate::columns::{self, invalid, parsed};
use crate::{Error, Game, GameId, Revision, Timestamp, Transaction, time};

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A turn, the swap, or a side's leaving.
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

/// What is known of the time around one act.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timing {
    /// Each side's time when the turn began. The oldest stored moves have none.
    pub clocks: Option<Vec<Duration>>,
    /// The time since the event before, any outage included.
    pub elapsed: Duration,
}

impl Transaction<'_> {
    /// Appends events. An act keeps the clocks as they are stored, so this comes before the seats are saved.
    pub(crate) fn append_events(
        &self,
        game: GameId,
        after: Revision,
        events: &[Event],
        now: Timestamp,
    ) -> Result<(), Error> {
        for (revision, event) in (after.0 + 1..).map(Revision).zip(events) {
            self.execute(
                "INSERT INTO events (game, revision, event, at, clocks)
                 SELECT ?1, ?2, ?3, ?4, iif(?5, group_concat(time_left, ' ' ORDER BY side), NULL)
                 FROM seats WHERE game = ?1",
                params![game, revision, event.to_string(), now, matches!(event, Event::Act(_))],
            )?;
        }
        Ok(())
    }

    /// Replays a game's events up to `revision`. What was taken back is not in the record.
    pub fn record(&self, game: GameId, revision: Revision) -> Result<Record, Error> {
        let replay = || {
            let start = self.one("SELECT start_fen FROM games WHERE id = ?", [game], columns::start)?;
            let acts = self.standing_acts(game, revision, |_, act| Ok(act))?;
            Record::replay(start, acts).map_err(invalid)
        };
        replay().map_err(Error::in_game(game))
    }

    /// The time that each act of [`Transaction::record`] took.
    pub fn timings(&self, game: GameId, revision: Revision) -> Result<Vec<Timing>, Error> {
        let read = |row: &Row, _| {
            Ok(Timing { clocks: read_clocks(row)?, elapsed: time::duration(row.get("elapsed")?) })
        };
        self.standing_acts(game, revision, read).map_err(Error::in_game(game))
    }

    /// When a game reached a revision. For revision 0 that is its start.
    pub fn time_of_revision(&self, game: GameId, revision: Revision) -> Result<Timestamp, Error> {
        let sql = "SELECT ifnull((SELECT at FROM events WHERE game = ?1 AND revision = ?2), started_at)
                   FROM games WHERE id = ?1";
        Ok(self.one(sql, params![game, revision], |row| row.get(0))?)
    }

    /// Adds time to the clocks that a takeback would go back to, for the player of one side or with `None` for all.
    pub fn add_time_to_past_turns(
        &self,
        game: &Game,
        added: Duration,
        mut only: Option<Side>,
    ) -> Result<(), Error> {
        let read = |row: &Row, act| Ok((row.get::<_, Revision>("revision")?, act, read_clocks(row)?));
        let past = self.standing_acts(game.id, game.revision, read).map_err(Error::in_game(game.id))?;
        for (revision, act, clocks) in past.into_iter().rev() {
            if act == Act::Swap {
                only = only.map(|side| game.variant().facing(side));
            }
            let Some(clocks) = clocks else { continue };
            let write = |(side, left)| {
                let gets_it = only.is_none_or(|only| only == side);
                time::millis(if gets_it { left + added } else { left }).to_string()
            };
            let clocks = Side::ALL.into_iter().zip(clocks).map(write).collect::<Vec<_>>().join(" ");
            let sql = "UPDATE events SET clocks = ? WHERE game = ? AND revision = ?";
            self.execute(sql, params![clocks, game.id, revision])?;
        }
        Ok(())
    }

    fn standing_acts<T>(
        &self,
        game: GameId,
        revision: Revision,
        read: impl Fn(&Row, Act) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let sql =
            "SELECT revision, event, clocks, at - lag(at, 1, (SELECT started_at FROM games WHERE id = ?1))
                       OVER (ORDER BY revision) AS elapsed
                   FROM events WHERE game = ?1 AND revision <= ?2 ORDER BY revision";
        let mut acts = Vec::new();
        self.all(sql, params![game, revision], |row| {
            match parsed(row, "event")? {
                Event::Takeback(count) => acts.truncate(acts.len().saturating_sub(count.into())),
                Event::Act(act) => acts.push(read(row, act)?),
                Event::End => {}
            }
            Ok(())
        })?;
        Ok(acts)
    }
}

fn read_clocks(row: &Row) -> rusqlite::Result<Option<Vec<Duration>>> {
    let read = |text: String| {
        text.split(' ').map(|millis| millis.parse().map(Duration::from_millis).map_err(invalid)).collect()
    };
    row.get::<_, Option<String>>("clocks")?.map(read).transpose()
}
