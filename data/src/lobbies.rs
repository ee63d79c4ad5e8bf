//! Games that wait for their players. A challenge is a lobby of two seats, in the same table.

use rusqlite::params;
use sovereign_rules::Record;

use crate::columns::{self, parsed};
use crate::{ChallengeId, ChannelId, Error, First, GameId, Terms, Timestamp, Transaction, UserId, Venue};

/// Someone who waits in a lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub user: UserId,
    pub name: String,
}

/// An offer of a game that several can join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    /// Where it is open.
    pub venue: Venue,
    /// Who may start the game before it is full.
    pub host: Member,
    /// The others, in the order that they joined.
    pub guests: Vec<Member>,
    /// Whether the host moves first, last, or as the lot falls.
    pub first: First,
    pub terms: Terms,
    /// Whether the game opens a thread of its own.
    pub in_thread: bool,
    /// The computer's level, in any seat that stays empty.
    pub level: u8,
    /// The game goes on from the end of this.
    pub record: Record,
    pub expires: Timestamp,
    /// The game whose Rematch button opened it.
    pub rematch_of: Option<GameId>,
    /// Whether it is a challenge, in which the computer takes no seat and `level` means nothing.
    pub is_challenge: bool,
    /// The only user who may join, if a challenge names one.
    pub invited: Option<UserId>,
    /// Whether a rated game for four stays rated with the computer in one seat.
    pub is_rated_with_computer: bool,
    /// The computer's rung, for a game on the ladder. Such a game starts at once, so this is never stored.
    pub rung: Option<u8>,
}

impl Lobby {
    /// One with only its host in it, on the default terms.
    pub fn new(venue: Venue, host: Member, level: u8, record: Record, expires: Timestamp) -> Self {
        Self {
            venue,
            host,
            guests: Vec::new(),
            first: First::default(),
            terms: Terms::default(),
            in_thread: false,
            level,
            record,
            expires,
            rematch_of: None,
            is_challenge: false,
            invited: None,
            is_rated_with_computer: false,
            rung: None,
        }
    }

    /// The host, and then the guests.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        std::iter::once(&self.host).chain(&self.guests)
    }

    /// How many seats nobody has taken.
    pub fn vacancies(&self) -> usize {
        self.record.game().position().order_of_play().count().saturating_sub(self.members().count())
    }
}

impl Transaction<'_> {
    pub fn create_lobby(&self, lobby: &Lobby) -> Result<ChallengeId, Error> {
        let Lobby { venue, terms, record, .. } = lobby;
        let id = self.one(
            "INSERT INTO challenges (guild, channel, challenger, challenger_name, first, language, clock, rated,
                                     in_thread, start_fen, acts, expires_at, rematch_of, computer_level, opponent, rated_with_computer,
                                     parent_channel, in_private_thread, assist)
            VALUES (?, ?, 0, '', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                venue.guild,
                venue.channel,
                lobby.first.to_string(),
                terms.language.to_string(),
                terms.clock.to_string(),
                terms.rated,
                lobby.in_thread,
                columns::start_fen(record),
                columns::acts(record),
                lobby.expires,
                lobby.rematch_of,
                (!lobby.is_challenge).then_some(lobby.level),
                lobby.invited,
                lobby.is_rated_with_computer,
                venue.thread.map(|thread| thread.parent),
                venue.is_private_thread(),
                terms.assist,
            ],
            |row| row.get(0),
        )?;
        self.save_members(id, lobby)?;
        Ok(id)
    }

    /// Stores who is in a lobby.
    pub fn save_members(&self, id: ChallengeId, Lobby { host, guests, .. }: &Lobby) -> Result<(), Error> {
        let sql = "UPDATE challenges SET challenger = ?, challenger_name = ? WHERE id = ?";
        self.execute(sql, params![host.user, host.name, id])?;
        self.execute("DELETE FROM guests WHERE challenge = ?", [id])?;
        for (place, guest) in (1_u32..).zip(guests) {
            let sql = "INSERT INTO guests (challenge, user, name, place) VALUES (?, ?, ?, ?)";
            self.execute(sql, params![id, guest.user, guest.name, place])?;
        }
        Ok(())
    }

    /// A lobby of any size that is still open at `now`.
    pub fn lobby(&self, id: ChallengeId, now: Timestamp) -> Result<Option<Lobby>, Error> {
        let sql = "SELECT * FROM challenges WHERE id = ? AND expires_at > ?";
        Ok(self.optional(sql, params![id, now], |row| {
            let sql = "SELECT user, name FROM guests WHERE challenge = ? ORDER BY place";
            let level: Option<u8> = row.get("computer_level")?;
            Ok(Lobby {
                venue: columns::venue(row)?,
                host: Member { user: row.get("challenger")?, name: row.get("challenger_name")? },
                guests: self
                    .all(sql, [id], |guest| Ok(Member { user: guest.get(0)?, name: guest.get(1)? }))?,
                first: parsed(row, "first")?,
                terms: columns::terms(row)?,
                in_thread: row.get("in_thread")?,
                level: level.unwrap_or_default(),
                is_challenge: level.is_none(),
                invited: row.get("opponent")?,
                is_rated_with_computer: row.get("rated_with_computer")?,
                rung: None,
                record: columns::record(row)?,
                expires: row.get("expires_at")?,
                rematch_of: row.get("rematch_of")?,
            })
        })?)
    }

    /// How many of the lobbies that a user hosts are open at `now`.
    pub fn count_lobbies(&self, host: UserId, now: Timestamp) -> Result<u32, Error> {
        let sql = "SELECT count(*) FROM challenges WHERE challenger = ? AND expires_at > ? AND computer_level IS NOT NULL";
        Ok(self.one(sql, params![host, now], |row| row.get(0))?)
    }

    /// The lobby for a rematch of `game`, if one is open in `channel` at `now`.
    pub fn lobby_after(
        &self,
        game: GameId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Option<ChallengeId>, Error> {
        let sql = "SELECT id FROM challenges WHERE rematch_of = ? AND channel = ? AND expires_at > ?";
        Ok(self.optional(sql, params![game, channel, now], |row| row.get(0))?)
    }
}
