//! Where games are played, as far as that decides who may see them.

use rusqlite::{Row, params};

use crate::{ChannelId, Error, Game, GameId, GuildId, Transaction, UserId, Venue, columns};

/// A game, with just enough to tell whether one user may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamePlace {
    pub id: GameId,
    pub venue: Venue,
    pub is_viewers_own: bool,
}

impl GamePlace {
    pub fn of(game: &Game, viewer: UserId) -> Self {
        Self { id: game.id, venue: game.venue, is_viewers_own: game.seats.side_of(viewer).is_some() }
    }
}

const PLACES: &str = "SELECT id, guild, channel, parent_channel, in_private_thread,
                      EXISTS (SELECT 1 FROM seats WHERE game = id AND user = ?1) AS is_viewers_own FROM games";

fn read_place(row: &Row) -> rusqlite::Result<GamePlace> {
    Ok(GamePlace {
        id: row.get("id")?,
        venue: columns::venue(row)?,
        is_viewers_own: row.get("is_viewers_own")?,
    })
}

impl Transaction<'_> {
    /// Moves a game, or fills in what was not known of its place.
    pub fn save_venue(&self, game: &mut Game, venue: Venue) -> Result<(), Error> {
        game.venue = venue;
        let parent = venue.thread.map(|thread| thread.parent);
        let sql = "UPDATE games SET channel = ?, parent_channel = ?, in_private_thread = ? WHERE id = ?";
        self.change(sql, params![venue.channel, parent, venue.is_private_thread(), game.id])
    }

    pub fn note_thread_opened(&self, game: GameId) -> Result<(), Error> {
        self.change("UPDATE games SET opened_thread = true WHERE id = ?", [game])
    }

    /// Whether the bot opened this thread for a game.
    pub fn is_own_thread(&self, channel: ChannelId) -> Result<bool, Error> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE channel = ? AND (opened_thread OR tournament IS NOT NULL))";
        Ok(self.one(sql, [channel], |row| row.get(0))?)
    }

    /// A player's finished games, the latest first.
    pub fn finished_places(&self, player: UserId, viewer: UserId) -> Result<Vec<GamePlace>, Error> {
        let sql = format!(
            "{PLACES} WHERE ending IS NOT NULL AND id IN (SELECT game FROM seats WHERE user = ?2) ORDER BY ended_at DESC, id DESC"
        );
        Ok(self.all(&sql, [viewer, player], read_place)?)
    }

    /// A server's live games, the latest first.
    pub fn live_places(&self, guild: GuildId, viewer: UserId) -> Result<Vec<GamePlace>, Error> {
        let sql = format!("{PLACES} WHERE guild = ?2 AND ending IS NULL ORDER BY id DESC");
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
