//! Who has had which puzzle, and the ratings of both.

use std::collections::HashMap;

use rusqlite::params;

use crate::ratings::read_rating;
use crate::{Error, Rating, Transaction, UserId};

/// One of the two that are rated against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    /// The one who tries.
    Solver(UserId),
    /// The puzzle with this id.
    Puzzle(u32),
}

impl Contestant {
    fn row(self) -> (&'static str, UserId) {
        match self {
            Self::Solver(user) => ("solver_ratings", user),
            Self::Puzzle(id) => ("puzzle_ratings", UserId(id.into())),
        }
    }
}

impl Transaction<'_> {
    /// `None` before its first rated try.
    pub fn puzzle_rating(&self, of: Contestant) -> Result<Option<Rating>, Error> {
        let (table, id) = of.row();
        Ok(self.optional(&format!("SELECT * FROM {table} WHERE id = ?"), [id], read_rating)?)
    }

    pub fn save_puzzle_rating(&self, of: Contestant, rating: Rating) -> Result<(), Error> {
        let ((table, id), Rating { rating, deviation, volatility, games }) = (of.row(), rating);
        let sql =
            format!("REPLACE INTO {table} (id, rating, deviation, volatility, games) VALUES (?, ?, ?, ?, ?)");
        self.change(&sql, params![id, rating, deviation, volatility, games])
    }

    /// The rating of each puzzle that has been tried.
    pub fn puzzle_ratings(&self) -> Result<HashMap<u32, f64>, Error> {
        Ok(self.all("SELECT id, rating FROM puzzle_ratings", [], |row| row.try_into())?.into_iter().collect())
    }

    /// How often a user has had each puzzle.
    pub fn puzzles_given(&self, user: UserId) -> Result<HashMap<u32, u32>, Error> {
        let sql = "SELECT puzzle, times_given FROM puzzle_attempts WHERE user = ?";
        Ok(self.all(sql, [user], |row| row.try_into())?.into_iter().collect())
    }

    /// Notes that they have it once more.
    pub fn give_puzzle(&self, user: UserId, puzzle: u32) -> Result<(), Error> {
        let sql = "INSERT INTO puzzle_attempts (user, puzzle, times_given, is_rated, place)
            VALUES (?1, ?2, 1, 0, 1 + (SELECT ifnull(max(place), 0) FROM puzzle_attempts WHERE user = ?1))
            ON CONFLICT DO UPDATE SET times_given = times_given + 1, place = excluded.place";
        self.change(sql, params![user, puzzle])
    }

    /// The puzzles that a user was given last.
    pub fn latest_puzzles(&self, user: UserId, count: u32) -> Result<Vec<u32>, Error> {
        let sql = "SELECT puzzle FROM puzzle_attempts WHERE user = ? ORDER BY place DESC LIMIT ?";
        Ok(self.all(sql, params![user, count], |row| row.get(0))?)
    }

    /// Notes that their try has ended, and says whether it was their first.
    pub fn end_puzzle_try(&self, user: UserId, puzzle: u32) -> Result<bool, Error> {
        let sql = "INSERT INTO puzzle_attempts (user, puzzle, times_given, is_rated) VALUES (?, ?, 1, 1)
                   ON CONFLICT DO UPDATE SET is_rated = 1 WHERE NOT is_rated";
        Ok(self.execute(sql, params![user, puzzle])? == 1)
    }

    /// The user's try at the puzzle must have ended.
    pub fn note_solution_seen(&self, user: UserId, puzzle: u32) -> Result<(), Error> {
        let sql = "UPDATE puzzle_attempts SET has_seen_solution = true WHERE user = ? AND puzzle = ?";
        self.change(sql, params![user, puzzle])
    }

    pub fn puzzle_streak(&self, user: UserId) -> Result<u32, Error> {
        Ok(self
            .optional("SELECT streak FROM solver_streaks WHERE user = ?", [user], |row| row.get(0))?
            .unwrap_or(0))
    }

    pub fn save_puzzle_streak(&self, user: UserId, streak: u32) -> Result<(), Error> {
        self.change("REPLACE INTO solver_streaks (user, streak) VALUES (?, ?)", params![user, streak])
    }

    pub fn has_seen_solution(&self, user: UserId, puzzle: u32) -> Result<bool, Error> {
        let sql = "SELECT has_seen_solution FROM puzzle_attempts WHERE user = ? AND puzzle = ?";
        Ok(self.optional(sql, params![user, puzzle], |row| row.get(0))?.unwrap_or(false))
    }
}
