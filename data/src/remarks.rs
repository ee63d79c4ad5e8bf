//! What happened in a game and left no mark on its board.

use rusqlite::params;
use sovereign_rules::Side;

use crate::columns::parsed;
use crate::{Error, Game, GameId, Transaction};

const REMARKS_KEPT: u32 = 4;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub id: u32,
    /// How many turns had been played.
    pub turns: u32,
    pub kind: RemarkKind,
    pub side: Side,
}

impl Transaction<'_> {
    /// Also drops the oldest, and those about turns that have been taken back.
    pub fn add_remark(&self, game: &Game, kind: RemarkKind, side: Side) -> Result<(), Error> {
        let turns = game.state.turns();
        let sql = "INSERT INTO remarks (game, turns, kind, side) VALUES (?, ?, ?, ?)";
        self.execute(sql, params![game.id, turns, kind.to_string(), side.number()])?;
        let sql = "DELETE FROM remarks WHERE game = ?1
                   AND (turns > ?2 OR id IN (SELECT id FROM remarks WHERE game = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?3))";
        self.change(sql, params![game.id, turns, REMARKS_KEPT])
    }

    pub fn remarks(&self, game: GameId) -> Result<Vec<Remark>, Error> {
        Ok(self.all("SELECT * FROM remarks WHERE game = ? ORDER BY id", [game], |row| {
            let side = Side::from_number(row.get("side")?).unwrap_or(Side::One);
            Ok(Remark { id: row.get("id")?, turns: row.get("turns")?, kind: parsed(row, "kind")?, side })
        })?)
    }
}
