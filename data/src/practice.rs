//! What brings a player back: their daily puzzle, and their own mistakes.

use rusqlite::params;

use crate::{Error, GameId, Timestamp, Transaction, UserId};

/// A mistake that its player is to try again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The position before it.
    pub fen: String,
    /// Where it was made.
    pub game: GameId,
    /// Counted from 1.
    pub turn: u32,
    /// The review's advice, as a canonical move.
    pub better: String,
    /// How often it has been tried when it was due.
    pub tries: u32,
    /// Whether the last of those tries was right.
    pub was_last_right: bool,
}

impl Transaction<'_> {
    /// The puzzle that a user was given as their own for a day.
    pub fn own_daily(&self, user: UserId, day: u32) -> Result<Option<u32>, Error> {
        let sql = "SELECT puzzle FROM own_dailies WHERE user = ? AND day = ?";
        Ok(self.optional(sql, params![user, day], |row| row.get(0))?)
    }

    pub fn save_own_daily(&self, user: UserId, day: u32, puzzle: u32) -> Result<(), Error> {
        self.change(
            "REPLACE INTO own_dailies (user, day, puzzle) VALUES (?, ?, ?)",
            params![user, day, puzzle],
        )
    }

    /// The last day on which a user solved a daily puzzle, and their streak on it.
    pub fn daily_streak(&self, user: UserId) -> Result<Option<(u32, u32)>, Error> {
        Ok(self
            .optional("SELECT day, streak FROM daily_streaks WHERE user = ?", [user], |row| row.try_into())?)
    }

    pub fn save_daily_streak(&self, user: UserId, day: u32, streak: u32) -> Result<(), Error> {
        self.change(
            "REPLACE INTO daily_streaks (user, day, streak) VALUES (?, ?, ?)",
            params![user, day, streak],
        )
    }

    /// One that they have already stays as it is.
    pub fn add_drill(&self, user: UserId, drill: &Drill, due: Timestamp) -> Result<(), Error> {
        let sql =
            "INSERT OR IGNORE INTO drills (user, fen, game, turn, better, due_at) VALUES (?, ?, ?, ?, ?, ?)";
        self.change(sql, params![user, drill.fen, drill.game, drill.turn, drill.better, due])
    }

    /// Up to `limit` of those that are due, the oldest first.
    pub fn due_drills(&self, user: UserId, now: Timestamp, limit: u32) -> Result<Vec<Drill>, Error> {
        let sql = "SELECT fen, game, turn, better, tries, was_last_right FROM drills
            WHERE user = ? AND due_at <= ? ORDER BY due_at LIMIT ?";
        Ok(self.all(sql, params![user, now, limit], |row| {
            let (fen, game, turn, better, tries, was_last_right) = row.try_into()?;
            Ok(Drill { fen, game, turn, better, tries, was_last_right })
        })?)
    }

    /// With no `due`, it never comes back.
    pub fn save_drill_try(
        &self,
        user: UserId,
        fen: &str,
        is_right: bool,
        due: Option<Timestamp>,
    ) -> Result<(), Error> {
        let sql =
            "UPDATE drills SET tries = tries + 1, was_last_right = ?, due_at = ? WHERE user = ? AND fen = ?";
        self.change(sql, params![is_right, due, user, fen])
    }
}
