use std::time::Duration;
use std::{fmt, str::FromStr};

use rusqlite::params;
use sovereign_rules::{Side, Variant};
use strum::ParseError;

use crate::columns::parsed;
use crate::ratings::table;
use crate::{Error, Game, GameId, Timestamp, Transaction, UserId};

/// What an arbiter can do. It prints and parses as `award:1`, `award`, `time:300:2`, `time:300`, `pause` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The win to this side, or a draw.
    Award(Option<Side>),
    /// To this side, or to all.
    AddTime(Duration, Option<Side>),
    /// Stops the clocks, and all moves.
    Pause,
    Resume,
    Abort,
    /// Moves back the rating points that a finished game moved.
    Void,
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let of = |side: Option<Side>| side.map(|side| format!(":{}", side.number())).unwrap_or_default();
        match *self {
            Self::Award(side) => write!(f, "award{}", of(side)),
            Self::AddTime(time, side) => write!(f, "time:{}{}", time.as_secs(), of(side)),
            Self::Pause => f.write_str("pause"),
            Self::Resume => f.write_str("resume"),
            Self::Abort => f.write_str("abort"),
            Self::Void => f.write_str("void"),
        }
    }
}

impl FromStr for Ruling {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |fields: &[&str]| match fields {
            [] => Some(None),
            [number] => Side::from_number(number.parse().ok()?).map(Some),
            _ => None,
        };
        let time =
            |seconds: &str| seconds.parse::<u32>().ok().map(|seconds| Duration::from_secs(seconds.into()));
        let ruling = match text.split(':').collect::<Vec<_>>()[..] {
            ["award", ref rest @ ..] => side(rest).map(Self::Award),
            ["time", seconds, ref rest @ ..] => {
                time(seconds).zip(side(rest)).map(|(time, side)| Self::AddTime(time, side))
            }
            [word] => [Self::Pause, Self::Resume, Self::Abort, Self::Void]
                .into_iter()
                .find(|plain| plain.to_string() == word),
            _ => None,
        };
        ruling.ok_or(ParseError::VariantNotFound)
    }
}

/// A ruling in a game's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruled {
    pub ruling: Ruling,
    /// By whom, with their display name then. `None` once they are forgotten.
    pub arbiter: Option<(UserId, String)>,
    /// The number of the move that was to come.
    pub move_number: u32,
    /// Why, if the arbiter said.
    pub reason: Option<String>,
    /// Whether it gave a finished game another result.
    pub is_correction: bool,
}

impl Transaction<'_> {
    /// Appends a ruling to a game's, with any reason that was drafted for it, and returns its place among them.
    pub fn add_ruling(&self, game: &Game, ruling: Ruling, arbiter: UserId, name: &str) -> Result<u32, Error> {
        Ok(self.one(
            "INSERT INTO rulings (game, number, ruling, arbiter, name, move, is_correction, reason)
             SELECT ?1, count(*), ?2, ?3, ?4, ?5, ?6,
                 (SELECT reason FROM drafted_reasons WHERE game = ?1 AND ruling = ?2 AND arbiter = ?3)
             FROM rulings WHERE game = ?1 RETURNING number",
            params![
                game.id,
                ruling.to_string(),
                arbiter,
                name,
                game.state.position().move_number(),
                !game.is_live() && matches!(ruling, Ruling::Award(_))
            ],
            |row| row.get(0),
        )?)
    }

    /// Keeps the reason for a ruling that is about to be confirmed, or with `None` forgets an earlier one.
    pub fn draft_reason(
        &self,
        arbiter: UserId,
        game: GameId,
        ruling: Ruling,
        reason: Option<&str>,
        expires: Timestamp,
    ) -> Result<(), Error> {
        let ruling = ruling.to_string();
        let sql = "DELETE FROM drafted_reasons WHERE arbiter = ? AND game = ? AND ruling = ?";
        self.execute(sql, params![arbiter, game, ruling])?;
        let sql = "INSERT INTO drafted_reasons (arbiter, game, ruling, reason, expires_at)
            SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?4 IS NOT NULL";
        self.change(sql, params![arbiter, game, ruling, reason, expires])
    }

    /// A game's, in order.
    pub fn rulings(&self, game: GameId) -> Result<Vec<Ruled>, Error> {
        Ok(self.all("SELECT * FROM rulings WHERE game = ? ORDER BY number", [game], |row| {
            let arbiter = Option::zip(row.get("arbiter")?, Some(row.get("name")?));
            Ok(Ruled {
                ruling: parsed(row, "ruling")?,
                arbiter,
                move_number: row.get("move")?,
                reason: row.get("reason")?,
                is_correction: row.get("is_correction")?,
            })
        })?)
    }

    /// Moves back the points that a finished game moved, and leaves it unrated.
    pub fn void_rating(&self, game: GameId, variant: Variant) -> Result<(), Error> {
        let ratings = table(variant);
        for sql in [
            &format!(
                "UPDATE {ratings} AS own SET rating = rating - (rating_after - rating_before), games = own.games - 1
                 FROM seats JOIN games AS voided ON voided.id = game
                 WHERE game = ?1 AND own.user = seats.user AND own.guild = voided.guild AND rating_after IS NOT NULL"
            ),
            &format!("DELETE FROM {ratings} WHERE games = 0 AND user IN (SELECT user FROM seats WHERE game = ?1)"),
            "UPDATE seats SET rating_before = NULL, rating_after = NULL WHERE game = ?1",
            "UPDATE games SET rated = false WHERE id = ?1",
        ] {
            self.execute(sql, [game])?;
        }
        Ok(())
    }
}
