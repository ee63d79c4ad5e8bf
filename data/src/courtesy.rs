//! What keeps one member from pestering others: blocks, and counts of their challenges and posts.

use rusqlite::params;

use crate::{ChallengeId, Error, GuildId, Timestamp, Transaction, UserId};

impl Transaction<'_> {
    pub fn set_block(&self, user: UserId, other: UserId, is_blocked: bool) -> Result<(), Error> {
        let pair = [user, other];
        if !is_blocked {
            return self.change("DELETE FROM blocks WHERE user = ? AND blocked = ?", pair);
        }
        self.change("REPLACE INTO blocks (user, blocked) VALUES (?, ?)", pair)?;
        self.change("DELETE FROM challenges WHERE opponent = ? AND challenger = ?", pair)?;
        let sql = "DELETE FROM guests WHERE user = ?2 AND challenge IN (SELECT id FROM challenges WHERE challenger = ?1)";
        self.change(sql, pair)
    }

    pub fn blocked_by(&self, user: UserId) -> Result<Vec<UserId>, Error> {
        Ok(self.all("SELECT blocked FROM blocks WHERE user = ?", [user], |row| row.get(0))?)
    }

    pub fn open_challenge_between(
        &self,
        challenger: UserId,
        opponent: UserId,
        now: Timestamp,
    ) -> Result<Option<ChallengeId>, Error> {
        let sql = "SELECT id FROM challenges WHERE challenger = ? AND opponent = ? AND expires_at > ?";
        Ok(self.optional(sql, params![challenger, opponent, now], |row| row.get(0))?)
    }

    /// How many challenges in a row were not accepted, and when the latest closed or will lapse.
    pub fn unaccepted_challenges(
        &self,
        challenger: UserId,
        opponent: UserId,
    ) -> Result<Option<(u32, Timestamp)>, Error> {
        let sql = "SELECT count, closed_at FROM unaccepted_challenges WHERE challenger = ? AND opponent = ?";
        Ok(self.optional(sql, [challenger, opponent], |row| row.try_into())?)
    }

    /// Counts a new challenge, which is unaccepted so far.
    pub fn count_challenge(
        &self,
        challenger: UserId,
        opponent: UserId,
        lapses: Timestamp,
    ) -> Result<(), Error> {
        let sql =
            "INSERT INTO unaccepted_challenges (challenger, opponent, count, closed_at) VALUES (?, ?, 1, ?)
                   ON CONFLICT DO UPDATE SET count = count + 1, closed_at = excluded.closed_at";
        self.change(sql, params![challenger, opponent, lapses])
    }

    pub fn note_challenge_closed(
        &self,
        challenger: UserId,
        opponent: UserId,
        now: Timestamp,
    ) -> Result<(), Error> {
        let sql = "UPDATE unaccepted_challenges SET closed_at = ? WHERE challenger = ? AND opponent = ?";
        self.change(sql, params![now, challenger, opponent])
    }

    /// Forgets the counts between two people, both ways.
    pub fn note_challenge_accepted(&self, one: UserId, other: UserId) -> Result<(), Error> {
        let sql = "DELETE FROM unaccepted_challenges WHERE challenger IN (?1, ?2) AND opponent IN (?1, ?2)";
        self.change(sql, [one, other])
    }

    /// When a member's allowance of posts is whole again.
    pub fn allowance_whole_at(&self, user: UserId, guild: GuildId) -> Result<Option<Timestamp>, Error> {
        let sql = "SELECT expires_at FROM posting_allowances WHERE user = ? AND guild = ?";
        Ok(self.optional(sql, params![user, guild], |row| row.get(0))?)
    }

    pub fn save_allowance(&self, user: UserId, guild: GuildId, whole_at: Timestamp) -> Result<(), Error> {
        let sql = "REPLACE INTO posting_allowances (user, guild, expires_at) VALUES (?, ?, ?)";
        self.change(sql, params![user, guild, whole_at])
    }
}
