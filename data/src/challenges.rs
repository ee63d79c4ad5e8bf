use rusqlite::params;
use sovereign_rules::Record;
use strum::{Display, EnumString, VariantArray};

use crate::{
    ChallengeId, ChannelId, Error, GameId, Lobby, Member, Terms, Timestamp, Transaction, UserId, Venue,
    columns,
};

/// Who moves first, in the challenger's words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    /// The challenger.
    Me,
    /// Whoever accepts.
    Opponent,
    /// Either, by lot.
    #[default]
    Random,
}

/// An offer of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// Where it was made.
    pub venue: Venue,
    /// Who made it.
    pub challenger: UserId,
    /// Their display name.
    pub challenger_name: String,
    /// Who may accept; `None` for anyone.
    pub opponent: Option<UserId>,
    /// Who moves first.
    pub first: First,
    /// The game's terms.
    pub terms: Terms,
    /// Whether the game opens a thread of its own.
    pub in_thread: bool,
    /// The game goes on from the end of this.
    pub record: Record,
    /// When the offer lapses.
    pub expires: Timestamp,
    /// The game whose Rematch button made it.
    pub rematch_of: Option<GameId>,
}

impl Challenge {
    /// An offer to anyone, on the default terms.
    pub fn new(
        venue: Venue,
        challenger: UserId,
        challenger_name: String,
        record: Record,
        expires: Timestamp,
    ) -> Self {
        let (first, terms) = Default::default();
        Self {
            venue,
            challenger,
            challenger_name,
            opponent: None,
            first,
            terms,
            in_thread: false,
            record,
            expires,
            rematch_of: None,
        }
    }
}

impl Transaction<'_> {
    /// Stores a challenge.
    pub fn create_challenge(&self, challenge: &Challenge) -> Result<ChallengeId, Error> {
        let host = Member { user: challenge.challenger, name: challenge.challenger_name.clone() };
        self.create_lobby(&Lobby {
            first: challenge.first,
            terms: challenge.terms,
            in_thread: challenge.in_thread,
            rematch_of: challenge.rematch_of,
            is_challenge: true,
            invited: challenge.opponent,
            ..Lobby::new(challenge.venue, host, 0, (&challenge.record).into(), challenge.expires)
        })
    }

    /// A challenge that is still pending at `now`.
    pub fn challenge(&self, id: ChallengeId, now: Timestamp) -> Result<Option<Challenge>, Error> {
        let Some(lobby) = self.lobby_or_challenge(id, now)?.filter(|lobby| lobby.is_challenge) else {
            return Ok(None);
        };
        Ok(Some(Challenge {
            venue: lobby.venue,
            challenger: lobby.host.user,
            challenger_name: lobby.host.name,
            opponent: lobby.invited,
            first: lobby.first,
            terms: lobby.terms,
            in_thread: lobby.in_thread,
            record: columns::of_two(&lobby.record)?,
            expires: lobby.expires,
            rematch_of: lobby.rematch_of,
        }))
    }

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
        self.execute("DELETE FROM challenges WHERE id = ?", [id])?;
        Ok(())
    }
}
