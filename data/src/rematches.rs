//! Which game is the rematch of which.

use crate::{Error, GameId, Transaction};

/// Defines `series`: the game `?1`, and those that it follows as a rematch.
pub(crate) const SERIES: &str = "WITH RECURSIVE series (id) AS
    (VALUES (?1) UNION SELECT rematch_of FROM games JOIN series USING (id) WHERE rematch_of IS NOT NULL)";

impl Transaction<'_> {
    pub fn save_rematch(&self, game: GameId, of: GameId) -> Result<(), Error> {
        self.change("UPDATE games SET rematch_of = ? WHERE id = ?", [of, game])
    }

    /// The latest rematch of a game.
    pub fn rematch_after(&self, game: GameId) -> Result<Option<GameId>, Error> {
        Ok(self.one("SELECT max(id) FROM games WHERE rematch_of = ?", [game], |row| row.get(0))?)
    }

    /// Whether a game is `first`, or follows it through rematches.
    pub fn is_in_series(&self, game: GameId, first: GameId) -> Result<bool, Error> {
        Ok(self.one(&format!("{SERIES} SELECT ?2 IN series"), [game, first], |row| row.get(0))?)
    }
}
