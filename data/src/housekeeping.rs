//! Rows that are kept for a while, and removing a user's.

use std::time::Duration;

use rusqlite::params;

use crate::{Error, InteractionId, Timestamp, Transaction, UserId};

impl Transaction<'_> {
    /// Notes an interaction until `expires`, and says whether it is new.
    pub fn note_interaction(&self, id: InteractionId, expires: Timestamp) -> Result<bool, Error> {
        Ok(self.execute(
            "INSERT OR IGNORE INTO interactions (id, expires_at) VALUES (?, ?)",
            params![id, expires],
        )? == 1)
    }

    /// Whether an interaction has been noted.
    pub fn knows_interaction(&self, id: InteractionId) -> Result<bool, Error> {
        Ok(self.one("SELECT EXISTS (SELECT 1 FROM interactions WHERE id = ?)", [id], |row| row.get(0))?)
    }

    /// Stores the id of what a noted interaction has made.
    #[doc(hidden)]
    pub fn save_outcome(&self, id: InteractionId, made: u64) -> Result<(), Error> {
        let sql = "UPDATE interactions SET outcome = ? WHERE id = ?";
        Ok(self.execute(sql, params![made.cast_signed(), id]).map(drop)?)
    }

    /// What [`Transaction::save_outcome`] has stored.
    #[doc(hidden)]
    pub fn outcome(&self, id: InteractionId) -> Result<Option<u64>, Error> {
        let sql = "SELECT outcome FROM interactions WHERE id = ? AND outcome IS NOT NULL";
        Ok(self.optional(sql, [id], |row| row.get(0).map(i64::cast_unsigned))?)
    }

    /// Removes the challenges, imports, links, noted interactions and tokens whose time is up.
    pub fn delete_expired(&self, now: Timestamp) -> Result<(), Error> {
        for table in
            ["challenges", "imports", "interactions", "links", "posting_allowances", "drafted_reasons"]
        {
            self.execute(&format!("DELETE FROM {table} WHERE expires_at <= ?"), [now])?;
        }
        self.execute(
            "DELETE FROM unaccepted_challenges WHERE closed_at < ?",
            [now - Duration::from_hours(30 * 24)],
        )?;
        self.execute("DELETE FROM times_away WHERE ends_at < ?", [now - Duration::from_hours(365 * 24)])?;
        self.execute(
            "DELETE FROM watchers WHERE (SELECT ending FROM games WHERE id = game) IS NOT NULL",
            [],
        )?;
        self.execute("DELETE FROM messages WHERE kind = 'picker' AND token_expires_at <= ?", [now])?;
        for table in ["announcements", "messages"] {
            let sql =
                format!("UPDATE {table} SET token = NULL WHERE token_expires_at <= ? AND token IS NOT NULL");
            self.execute(&sql, [now])?;
        }
        Ok(())
    }

    /// Removes all that names a user. Their games stay only where another person played in them.
    pub fn forget_user(&self, user: UserId) -> Result<(), Error> {
        let statements = [
            "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE user = ?1)
               AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user != ?1)",
            "UPDATE seats SET user = NULL, name = '', rating_before = NULL, rating_after = NULL,
                 deviation_before = NULL WHERE user = ?1",
            "UPDATE games SET ended_by = NULL WHERE ended_by = ?1",
            "DELETE FROM challenges WHERE ?1 IN (challenger, opponent)",
            "DELETE FROM imports WHERE user = ?1",
            "DELETE FROM settings WHERE user = ?1",
            "DELETE FROM climbers WHERE user = ?1",
            "DELETE FROM solved_lessons WHERE user = ?1",
            "DELETE FROM ratings WHERE user = ?1",
            "DELETE FROM royale_ratings WHERE user = ?1",
            "DELETE FROM solver_ratings WHERE id = ?1",
            "DELETE FROM solver_streaks WHERE user = ?1",
            "DELETE FROM puzzle_attempts WHERE user = ?1",
            "DELETE FROM daily_solvers WHERE user = ?1",
            "UPDATE tournaments SET organizer = NULL WHERE organizer = ?1",
            "UPDATE entrants SET user = NULL, name = '', has_withdrawn = true WHERE user = ?1",
            "UPDATE rulings SET arbiter = NULL, name = '', reason = NULL WHERE arbiter = ?1",
            "DELETE FROM drafted_reasons WHERE arbiter = ?1",
            "DELETE FROM links WHERE user = ?1",
            "DELETE FROM seekers WHERE user = ?1",
            "DELETE FROM times_away WHERE user = ?1",
            "DELETE FROM watchers WHERE user = ?1",
            "DELETE FROM posting_allowances WHERE user = ?1",
            "DELETE FROM unaccepted_challenges WHERE ?1 IN (challenger, opponent)",
            // A block that someone else has set stays, or being forgotten would be a way around it.
            "DELETE FROM blocks WHERE user = ?1",
            "DELETE FROM guests WHERE user = ?1",
        ];
        for sql in statements {
            self.execute(sql, [user])?;
        }
        Ok(())
    }
}
