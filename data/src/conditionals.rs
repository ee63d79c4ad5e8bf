use rusqlite::params;
use sovereign_rules::{Move, Side};

use crate::columns::invalid;
use crate::{Error, GameId, Transaction};

impl Transaction<'_> {
    /// The lines that a side has prepared. Each begins with the opponent's next move.
    pub fn conditional_lines(&self, game: GameId, side: Side) -> Result<Vec<Vec<Move>>, Error> {
        let sql = "SELECT moves FROM conditional_lines WHERE game = ? AND side = ? ORDER BY moves";
        self.all(sql, params![game, side.number()], |row| {
            row.get::<_, String>(0)?.split(' ').map(|text| text.parse().map_err(invalid)).collect()
        })
        .map_err(Error::in_game(game))
    }

    /// Replaces all the lines of a game with these, as only the side that waits can have any.
    pub fn save_conditional_lines(&self, game: GameId, side: Side, lines: &[Vec<Move>]) -> Result<(), Error> {
        self.execute("DELETE FROM conditional_lines WHERE game = ?", [game])?;
        for line in lines {
            let moves = line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
            let sql = "INSERT OR IGNORE INTO conditional_lines (game, side, moves) VALUES (?, ?, ?)";
            self.execute(sql, params![game, side.number(), moves])?;
        }
        Ok(())
    }
}
