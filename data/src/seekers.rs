//! Members who have asked to hear of open challenges and lobbies.

use rusqlite::params;

use crate::{Error, GuildId, Timestamp, Transaction, UserId};

impl Transaction<'_> {
    pub fn set_seeking(&self, guild: GuildId, user: UserId, is_seeking: bool) -> Result<(), Error> {
        let sql = if is_seeking {
            "INSERT OR IGNORE INTO seekers (guild, user) VALUES (?, ?)"
        } else {
            "DELETE FROM seekers WHERE guild = ? AND user = ?"
        };
        self.change(sql, params![guild, user])
    }

    /// A server's seekers who have not been pinged after `since`, the longest ago first.
    pub fn seekers(&self, guild: GuildId, since: Timestamp) -> Result<Vec<UserId>, Error> {
        let sql = "SELECT user FROM seekers WHERE guild = ? AND pinged_at <= ? ORDER BY pinged_at";
        Ok(self.all(sql, params![guild, since], |row| row.get(0))?)
    }

    pub fn note_seeker_pinged(&self, guild: GuildId, user: UserId, now: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE seekers SET pinged_at = ? WHERE guild = ? AND user = ?";
        self.change(sql, params![now, guild, user])
    }
}
