//! Where games are played, as far as that decides who may see them.

use rusqlite::{Row, params};

use crate::{Error, Game, GameId, GuildId, Transaction, UserId, Venue, columns};

/// A game, with just enough to tell whether one user may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamePlace {
    pub id: GameId,
    pub venue: Venue,
    pub is_viewers_own: bool,
}

impl GamePlace {
    pub fn of(game: &Game, viewer: UserId) -> Self {
        Self { id: game.id, venue: game.table.venue, is_viewers_own: game.seats.side_of(viewer).is_some() }
    }
}

const PLACES: &str = "SELECT game AS id, tables.guild, channel, parent_channel, in_private_thread,
    EXISTS (SELECT 1 FROM seats WHERE game = tables.game AND user = ?1) AS is_viewers_own";

fn read_place(row: &Row) -> rusqlite::Result<GamePlace> {
    Ok(GamePlace {
        id: row.get("id")?,
        venue: columns::venue(row)?,
        is_viewers_own: row.get("is_viewers_own")?,
    })
}

impl Transaction<'_> {
    /// A player's finished games, each at their own table, the latest first.
    pub fn finished_places(
        &self,
        player: UserId,
        viewer: UserId,
        limit: u32,
    ) -> Result<Vec<GamePlace>, Error> {
        let sql = format!(
            "{PLACES} FROM seats AS own CROSS JOIN tables USING (game)
             WHERE user = ?2 AND closed_at IS NOT NULL AND number = table_number
             ORDER BY closed_at DESC, own.game DESC LIMIT ?3"
        );
        Ok(self.all(&sql, params![viewer, player, limit], read_place)?)
    }

    /// A server's live games, the latest first.
    pub fn live_places(&self, guild: GuildId, viewer: UserId) -> Result<Vec<GamePlace>, Error> {
        let sql =
            format!("{PLACES} FROM tables WHERE guild = ?2 AND is_live GROUP BY game ORDER BY game DESC");
        Ok(self.all(&sql, params![viewer, guild], read_place)?)
    }

    pub fn add_watcher(&self, user: UserId, game: GameId) -> Result<(), Error> {
        self.change("REPLACE INTO watchers (user, game) VALUES (?, ?)", params![user, game])
    }

    /// The live games that a user has opened without playing in them.
    pub fn watched_games(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        let sql = "SELECT game FROM watchers JOIN games ON id = game WHERE user = ? AND ending IS NULL";
        Ok(self.all(sql, [user], |row| row.get(0))?)
    }
}
