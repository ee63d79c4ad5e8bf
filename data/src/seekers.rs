//! Members who have asked to hear of open challenges and lobbies.

use crate::{ChannelId, Error, GuildId, Language, Timestamp, Transaction, UserId};
use rusqlite::params;

/// A member who also wants to hear of people who are waiting in other servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DistantSeeker {
    pub guild: GuildId,
    pub user: UserId,
    pub channel: ChannelId,
    pub language: Language,
}

fn read_distant(row: &rusqlite::Row) -> rusqlite::Result<DistantSeeker> {
    Ok(DistantSeeker {
        guild: row.get("guild")?,
        user: row.get("user")?,
        channel: row.get("channel")?,
        language: crate::columns::parsed(row, "language")?,
    })
}

impl Transaction<'_> {
    pub fn save_distant_seeker(
        &self,
        DistantSeeker { guild, user, channel, language }: DistantSeeker,
    ) -> Result<(), Error> {
        let sql = "INSERT INTO seekers (guild, user, channel, language) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET channel = ?3, language = ?4";
        self.change(sql, params![guild, user, channel, language.to_string()])
    }

    pub fn distant_seeker(&self, guild: GuildId, user: UserId) -> Result<Option<DistantSeeker>, Error> {
        let sql = "SELECT * FROM seekers WHERE guild = ? AND user = ? AND channel IS NOT NULL";
        Ok(self.optional(sql, params![guild, user], read_distant)?)
    }

    /// Up to `limit` who could play this user, and have not been pinged after `since`.
    pub fn distant_seekers(
        &self,
        other: UserId,
        since: Timestamp,
        limit: u32,
    ) -> Result<Vec<DistantSeeker>, Error> {
        let sql = "SELECT * FROM seekers WHERE channel IS NOT NULL AND pinged_at <= ?2 AND user != ?1
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE user = ?1 AND blocked = seekers.user)
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE user = seekers.user AND blocked = ?1)
            AND NOT EXISTS (SELECT 1 FROM clubs WHERE guild = seekers.guild AND is_closed)
            ORDER BY pinged_at LIMIT ?3";
        Ok(self.all(sql, params![other, since, limit], read_distant)?)
    }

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
