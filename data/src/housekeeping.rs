//! Rows that are kept for a while.

use std::time::Duration;

use rusqlite::params;

use crate::{Error, InteractionId, Timestamp, Transaction};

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
    pub fn save_outcome(&self, id: InteractionId, made: u64) -> Result<(), Error> {
        let sql = "UPDATE interactions SET outcome = ? WHERE id = ?";
        self.change(sql, params![made.cast_signed(), id])
    }

    /// What [`Transaction::save_outcome`] has stored.
    pub fn outcome(&self, id: InteractionId) -> Result<Option<u64>, Error> {
        let sql = "SELECT outcome FROM interactions WHERE id = ? AND outcome IS NOT NULL";
        Ok(self.optional(sql, [id], |row| row.get(0).map(i64::cast_unsigned))?)
    }

    /// Removes the challenges, links, noted interactions and tokens whose time is up.
    pub fn delete_expired(&self, now: Timestamp) -> Result<(), Error> {
        for table in
            ["challenges", "interactions", "links", "posting_allowances", "drafted_reasons", "vote_offers"]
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
        self.execute(
            "DELETE FROM messages WHERE kind IN ('picker', 'ticket') AND token_expires_at <= ?",
            [now],
        )?;
        // A game's result stays in its channel, and need not be remembered once no earlier board can still be noted.
        self.execute(
            "DELETE FROM messages WHERE kind IN ('board', 'note') AND NOT is_over AND sent_at < ?
                AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject AND ending IS NULL)",
            [now - Duration::from_hours(24)],
        )?;
        for table in ["announcements", "messages"] {
            let sql =
                format!("UPDATE {table} SET token = NULL WHERE token_expires_at <= ? AND token IS NOT NULL");
            self.execute(&sql, [now])?;
        }
        Ok(())
    }
}
