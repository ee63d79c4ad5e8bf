use rusqlite::params;
use sovereign_rules::Record;
use strum::{Display, EnumString, VariantArray};

use crate::columns::{self, parsed};
use crate::{ChallengeId, ChannelId, Error, GameId, Terms, Timestamp, Transaction, UserId, Venue};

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
        let record = (&challenge.record).into();
        Ok(self.one(
            "INSERT INTO challenges (guild, channel, challenger, challenger_name, opponent, first, language, clock,
                                     rated, in_thread, start_fen, acts, expires_at, rematch_of)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                challenge.venue.guild,
                challenge.venue.channel,
                challenge.challenger,
                challenge.challenger_name,
                challenge.opponent,
                challenge.first.to_string(),
                challenge.terms.language.to_string(),
                challenge.terms.clock.to_string(),
                challenge.terms.rated,
                challenge.in_thread,
                columns::start_fen(&record),
                columns::acts(&record),
                challenge.expires,
                challenge.rematch_of,
            ],
            |row| row.get(0),
        )?)
    }

    /// A challenge that is still pending at `now`.
    pub fn challenge(&self, id: ChallengeId, now: Timestamp) -> Result<Option<Challenge>, Error> {
        Ok(self.optional(
            "SELECT * FROM challenges WHERE id = ? AND expires_at > ? AND computer_level IS NULL",
            params![id, now],
            |row| {
                Ok(Challenge {
                    venue: columns::venue(row)?,
                    challenger: row.get("challenger")?,
                    challenger_name: row.get("challenger_name")?,
                    opponent: row.get("opponent")?,
                    first: parsed(row, "first")?,
                    terms: columns::terms(row)?,
                    in_thread: row.get("in_thread")?,
                    record: columns::of_two(&columns::record(row)?)?,
                    expires: row.get("expires_at")?,
                    rematch_of: row.get("rematch_of")?,
                })
            },
        )?)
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
