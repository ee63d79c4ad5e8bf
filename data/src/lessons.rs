use rusqlite::params;

use crate::{Error, Transaction, UserId};

impl Transaction<'_> {
    /// The names of the lessons that a user has solved.
    pub fn solved_lessons(&self, user: UserId) -> Result<Vec<String>, Error> {
        Ok(self.all("SELECT lesson FROM solved_lessons WHERE user = ?", [user], |row| row.get(0))?)
    }

    /// Notes that they have solved one.
    pub fn solve_lesson(&self, user: UserId, lesson: &str) -> Result<(), Error> {
        self.change(
            "INSERT OR IGNORE INTO solved_lessons (user, lesson) VALUES (?, ?)",
            params![user, lesson],
        )
    }
}
