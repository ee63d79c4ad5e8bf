//! The times for which users have been away.

use std::ops::Range;

use rusqlite::params;

use crate::{Error, Timestamp, Transaction, UserId};

impl Transaction<'_> {
    /// A user's times away that began after `since`, the earliest first.
    pub fn times_away(&self, user: UserId, since: Timestamp) -> Result<Vec<Range<Timestamp>>, Error> {
        let sql =
            "SELECT began_at, ends_at FROM times_away WHERE user = ? AND began_at > ? ORDER BY began_at";
        Ok(self.all(sql, params![user, since], |row| Ok(row.get(0)?..row.get(1)?))?)
    }

    /// Stores a time away, in place of any with the same beginning.
    pub fn save_time_away(&self, user: UserId, time: Range<Timestamp>) -> Result<(), Error> {
        let sql = "REPLACE INTO times_away (user, began_at, ends_at) VALUES (?, ?, ?)";
        self.change(sql, params![user, time.start, time.end])
    }
}
