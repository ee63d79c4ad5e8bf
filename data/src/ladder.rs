//! Where each player stands on the ladder of computer opponents.

use rusqlite::{Row, params};

use crate::{Error, Transaction, UserId};

/// A player's place on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climber {
    pub rung: u8,
    /// How many of their games have counted as a step, up or down.
    pub steps: u32,
    /// The highest rung that they have beaten with no help.
    pub best_win: Option<u8>,
    /// Whether they have the first move in their next game.
    pub moves_first: bool,
}

/// What makes a game one on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub rung: u8,
    /// Whether the player has had a hint or a takeback.
    pub is_assisted: bool,
    /// The player's rung once the game is over.
    pub rung_after: Option<u8>,
}

pub(crate) fn read_climb(row: &Row) -> rusqlite::Result<Option<Climb>> {
    let Some(rung) = row.get("rung")? else { return Ok(None) };
    Ok(Some(Climb { rung, is_assisted: row.get("is_assisted")?, rung_after: row.get("rung_after")? }))
}

impl Transaction<'_> {
    pub fn climber(&self, user: UserId) -> Result<Option<Climber>, Error> {
        Ok(self.optional("SELECT * FROM climbers WHERE user = ?", [user], |row| {
            Ok(Climber {
                rung: row.get("rung")?,
                steps: row.get("steps")?,
                best_win: row.get("best_win")?,
                moves_first: row.get("moves_first")?,
            })
        })?)
    }

    pub fn save_climber(&self, user: UserId, climber: Climber) -> Result<(), Error> {
        let sql = "REPLACE INTO climbers (user, rung, steps, best_win, moves_first) VALUES (?, ?, ?, ?, ?)";
        self.change(sql, params![user, climber.rung, climber.steps, climber.best_win, climber.moves_first])
    }
}
