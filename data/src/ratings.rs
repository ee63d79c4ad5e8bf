use rusqlite::{Row, params};
use sovereign_rules::Variant;

use crate::{Error, Game, GameId, GuildId, Timestamp, Transaction, UserId};

/// A rating in one server: by Glicko-2 for two players, and by Weng-Lin for four.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The estimate of strength.
    pub rating: f64,
    /// How unsure it is.
    pub deviation: f64,
    /// How erratic the results have been. Weng-Lin has no such measure.
    pub volatility: f64,
    /// How many rated games it rests on.
    pub games: u32,
}

pub(crate) fn table(variant: Variant) -> &'static str {
    match variant {
        Variant::TwoPlayer => "ratings",
        Variant::Royale => "royale_ratings",
    }
}

pub(crate) fn read_rating(row: &Row) -> rusqlite::Result<Rating> {
    Ok(Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        games: row.get("games")?,
    })
}

impl Transaction<'_> {
    /// A user's rating, once they have finished a rated game in the server.
    pub fn rating(&self, variant: Variant, guild: GuildId, user: UserId) -> Result<Option<Rating>, Error> {
        Ok(self.optional(
            &format!("SELECT * FROM {} WHERE user = ? AND guild = ?", table(variant)),
            params![user, guild],
            read_rating,
        )?)
    }

    /// A user's rating in each server, the one with the most games first.
    pub fn ratings_of(&self, variant: Variant, user: UserId) -> Result<Vec<Rating>, Error> {
        Ok(self.all(
            &format!("SELECT * FROM {} WHERE user = ? ORDER BY games DESC", table(variant)),
            [user],
            read_rating,
        )?)
    }

    /// Stores a user's rating.
    pub fn save_rating(
        &self,
        variant: Variant,
        guild: GuildId,
        user: UserId,
        rating: Rating,
    ) -> Result<(), Error> {
        let Rating { rating, deviation, volatility, games } = rating;
        self.change(
            &format!("REPLACE INTO {} (user, guild, rating, deviation, volatility, games) VALUES (?, ?, ?, ?, ?, ?)", table(variant)),
            params![user, guild, rating, deviation, volatility, games],
        )
    }

    /// A stretch of the ratings of a server's members who have played after `since`, highest first.
    pub fn leaderboard(
        &self,
        variant: Variant,
        guild: GuildId,
        since: Timestamp,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Rating)>, Error> {
        let sql = &format!(
            "SELECT * FROM {} WHERE guild = ? AND NOT has_left AND (rated_at IS NULL OR rated_at > ?)
             ORDER BY rating DESC, user LIMIT ? OFFSET ?",
            table(variant)
        );
        Ok(self
            .all(sql, params![guild, since, limit, skip], |row| Ok((row.get("user")?, read_rating(row)?)))?)
    }

    /// Takes a user off a server's leaderboards, until their next rated game there, and off its list for pings.
    pub fn note_member_left(&self, guild: GuildId, user: UserId) -> Result<(), Error> {
        for variant in Variant::ALL {
            let sql = format!("UPDATE {} SET has_left = true WHERE user = ? AND guild = ?", table(variant));
            self.execute(&sql, params![user, guild])?;
        }
        self.change("DELETE FROM regulars WHERE guild = ? AND user = ?", params![guild, user])?;
        self.set_seeking(guild, user, false)
    }

    pub fn save_regular(&self, guild: GuildId, user: UserId, name: &str) -> Result<(), Error> {
        let sql = "INSERT INTO regulars (guild, user, name) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3";
        self.change(sql, params![guild, user, name])
    }

    /// A stretch of a server's players of the ladder, highest first, with their names.
    pub fn best_climbers(
        &self,
        guild: GuildId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Option<String>)>, Error> {
        let sql = "SELECT user, name FROM regulars JOIN climbers USING (user) WHERE guild = ? AND steps > 0
            ORDER BY best_win DESC, rung DESC, user LIMIT ? OFFSET ?";
        Ok(self.all(sql, params![guild, limit, skip], |row| row.try_into())?)
    }

    /// The same for its solvers of puzzles.
    pub fn best_solvers(
        &self,
        guild: GuildId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<(UserId, Option<String>)>, Error> {
        let sql = "SELECT user, name FROM regulars JOIN solver_ratings ON id = user WHERE guild = ? ORDER BY rating DESC, user LIMIT ? OFFSET ?";
        Ok(self.all(sql, params![guild, limit, skip], |row| row.try_into())?)
    }

    /// A user's rating before their latest `GAMES_IN_HISTORY` rated games in a server, and after each one.
    pub fn rating_history(&self, variant: Variant, guild: GuildId, user: UserId) -> Result<Vec<f64>, Error> {
        const GAMES_IN_HISTORY: u32 = 100;
        let mut changes: Vec<(f64, f64)> = self.all(
            "SELECT rating_before, rating_after FROM seats JOIN games ON games.id = game
             WHERE user = ? AND guild = ? AND rating_after IS NOT NULL AND variant = ?
             ORDER BY closed_at DESC, game DESC LIMIT ?",
            params![user, guild, variant.to_string(), GAMES_IN_HISTORY],
            |row| row.try_into(),
        )?;
        changes.reverse();
        Ok(changes
            .first()
            .map(|first| first.0)
            .into_iter()
            .chain(changes.iter().map(|change| change.1))
            .collect())
    }

    /// When a user's rating last changed through a game, if that is known.
    pub fn rated_at(
        &self,
        variant: Variant,
        guild: GuildId,
        user: UserId,
    ) -> Result<Option<Timestamp>, Error> {
        let sql = format!("SELECT rated_at FROM {} WHERE user = ? AND guild = ?", table(variant));
        Ok(self.optional(&sql, params![user, guild], |row| row.get(0))?.flatten())
    }

    /// Notes that a game has just been rated for a user, and how unsure their rating was before it.
    pub fn note_rated(&self, game: &Game, user: UserId, deviation: f64, now: Timestamp) -> Result<(), Error> {
        let sql = format!("UPDATE {} SET rated_at = ? WHERE user = ? AND guild = ?", table(game.variant()));
        self.execute(&sql, params![now, user, game.guild])?;
        let sql = "UPDATE seats SET deviation_before = ? WHERE game = ? AND user = ?";
        self.change(sql, params![deviation, game.id, user])
    }

    pub fn deviation_before(&self, game: GameId, user: UserId) -> Result<Option<f64>, Error> {
        let sql = "SELECT deviation_before FROM seats WHERE game = ? AND user = ?";
        Ok(self.optional(sql, params![game, user], |row| row.get(0))?.flatten())
    }

    pub fn shift_rating(&self, game: &Game, user: UserId, points: f64) -> Result<(), Error> {
        let sql =
            format!("UPDATE {} SET rating = rating + ? WHERE user = ? AND guild = ?", table(game.variant()));
        self.change(&sql, params![points, user, game.guild])
    }
}
