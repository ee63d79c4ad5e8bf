use rusqlite::{Row, params};

use crate::{Error, GuildId, Transaction, UserId};

/// A Glicko-2 rating in one server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The estimate of strength.
    pub rating: f64,
    /// How unsure it is.
    pub deviation: f64,
    /// How erratic the results have been.
    pub volatility: f64,
    /// How many rated games it rests on.
    pub games: u32,
}

fn read_rating(row: &Row) -> rusqlite::Result<Rating> {
    Ok(Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        games: row.get("games")?,
    })
}

impl Transaction<'_> {
    /// A user's rating, once they have finished a rated game in the server.
    pub fn rating(&self, guild: GuildId, user: UserId) -> Result<Option<Rating>, Error> {
        Ok(self.optional(
            "SELECT * FROM ratings WHERE user = ? AND guild = ?",
            params![user, guild],
            read_rating,
        )?)
    }

    /// Stores a user's rating.
    pub fn save_rating(&self, guild: GuildId, user: UserId, rating: Rating) -> Result<(), Error> {
        let Rating { rating, deviation, volatility, games } = rating;
        self.execute(
            "REPLACE INTO ratings (user, guild, rating, deviation, volatility, games) VALUES (?, ?, ?, ?, ?, ?)",
            params![user, guild, rating, deviation, volatility, games],
        )?;
        Ok(())
    }

    /// A stretch of a server's ratings, highest first.
    pub fn leaderboard(&self, guild: GuildId, skip: u32, limit: u32) -> Result<Vec<(UserId, Rating)>, Error> {
        let sql = "SELECT * FROM ratings WHERE guild = ? ORDER BY rating DESC, user LIMIT ? OFFSET ?";
        Ok(self.all(sql, params![guild, limit, skip], |row| Ok((row.get("user")?, read_rating(row)?)))?)
    }

    /// A user's rating before their first rated game in a server, and after each one.
    pub fn rating_history(&self, guild: GuildId, user: UserId) -> Result<Vec<f64>, Error> {
        let changes: Vec<(f64, f64)> = self.all(
            "SELECT rating_before, rating_after FROM seats JOIN games ON games.id = game
             WHERE user = ? AND guild = ? AND rating_after IS NOT NULL AND variant = 'two-player'
             ORDER BY ended_at, game",
            params![user, guild],
            |row| row.try_into(),
        )?;
        Ok(changes
            .first()
            .map(|first| first.0)
            .into_iter()
            .chain(changes.iter().map(|change| change.1))
            .collect())
    }
}
