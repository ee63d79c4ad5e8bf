use rusqlite::params;
use strum::{Display, EnumString, VariantArray};

use crate::{ChallengeId, ChannelId, Error, GameId, Timestamp, Transaction, UserId};

/// Who moves first, in the challenger's words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    Me,
    Opponent,
    /// Either, by lot.
    #[default]
    Random,
}

impl Transaction<'_> {
    /// A user's challenge to a rematch of `game`, if one is pending in `channel` at `now`.
    pub fn rematch_by(
        &self,
        challenger: UserId,
        game: GameId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Option<ChallengeId>, Error> {
        let sql = "SELECT id FROM challenges WHERE challenger = ? AND rematch_of = ? AND channel = ? AND expires_at > ?";
        Ok(self.optional(sql, params![challenger, game, channel, now], |row| row.get(0))?)
    }

    /// Up to `limit` challenges by or to a user, and lobbies that they are in, that are pending at `now`, the latest first.
    pub fn challenges_of(&self, user: UserId, now: Timestamp, limit: u32) -> Result<Vec<ChallengeId>, Error> {
        let sql = "SELECT id FROM challenges
                   WHERE (?1 IN (challenger, opponent) OR id IN (SELECT challenge FROM guests WHERE user = ?1))
                     AND expires_at > ?2 ORDER BY id DESC LIMIT ?3";
        Ok(self.all(sql, params![user, now, limit], |row| row.get(0))?)
    }

    /// How many of a user's challenges are pending at `now`.
    pub fn count_challenges(&self, challenger: UserId, now: Timestamp) -> Result<u32, Error> {
        let sql = "SELECT count(*) FROM challenges WHERE challenger = ? AND expires_at > ? AND computer_level IS NULL";
        Ok(self.one(sql, params![challenger, now], |row| row.get(0))?)
    }

    /// Removes a challenge that was answered or withdrawn.
    pub fn delete_challenge(&self, id: ChallengeId) -> Result<(), Error> {
        self.change("DELETE FROM challenges WHERE id = ?", [id])
    }
}
