//! What happened in a game and left no mark on its board.

use rusqlite::params;
use sovereign_rules::any::Side;

use crate::columns::parsed;
use crate::{Error, GameId, Match, Transaction};

const REMARKS_KEPT: u32 = 4;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RemarkKind {
    Swapped,
    DrawDeclined,
    TakebackDeclined,
    TakenBack,
    TimeGiven,
    RematchCalledOff,
    Prepared,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub id: u32,
    /// How many turns had been played.
    pub turns: u32,
    pub kind: RemarkKind,
    /// Who did it.
    pub side: Side,
}

#[doc(hidden)]
impl Transaction<'_> {
    /// Also drops the oldest, and those about turns that have been taken back.
    pub fn add_remark(&self, game: &Match, kind: RemarkKind, side: Side) -> Result<(), Error> {
        let turns = game.state.turns();
        let sql = "INSERT INTO remarks (game, turns, kind, side) VALUES (?, ?, ?, ?)";
        self.execute(sql, params![game.id, turns, kind.to_string(), side.number()])?;
        let sql = "DELETE FROM remarks WHERE game = ?1
                   AND (turns > ?2 OR id IN (SELECT id FROM remarks WHERE game = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?3))";
        Ok(self.execute(sql, params![game.id, turns, REMARKS_KEPT]).map(drop)?)
    }

    pub fn remarks(&self, game: GameId) -> Result<Vec<Remark>, Error> {
        Ok(self.all("SELECT * FROM remarks WHERE game = ? ORDER BY id", [game], |row| {
            let side = Side::from_number(row.get("side")?).unwrap_or(Side::One);
            Ok(Remark { id: row.get("id")?, turns: row.get("turns")?, kind: parsed(row, "kind")?, side })
        })?)
    }
}
