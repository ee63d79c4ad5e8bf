//! The queue of people who are looking for an opponent in any server.

use std::time::Duration;

use rusqlite::{Row, named_params, params};

use crate::columns::{self, parsed};
use crate::{
    Clock, Error, GameId, GuildId, Language, Member, RequestId, Timestamp, Transaction, UserId, Venue,
};

#[derive(Clone, Debug, PartialEq)]
pub struct GameRequest {
    pub id: RequestId,
    pub asker: Member,
    pub clock: Clock,
    /// If it is set, only that game's other player will do.
    pub rematch_of: Option<GameId>,
    pub rating: f64,
    /// Whether it is at the head of the queue.
    pub is_first: bool,
    /// Before then it is not paired.
    pub starts: Timestamp,
    pub expires: Timestamp,
    pub home: Home,
    /// The game that has come of it.
    pub game: Option<GameId>,
}

/// Where someone wants their table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub venue: Venue,
    /// Whether the table is to be a new thread there.
    pub in_thread: bool,
    pub language: Language,
}

/// What the queue remembers of someone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Searcher {
    pub last_opponent: Option<UserId>,
    /// How many games in a row they have not turned up for.
    pub no_shows: u32,
}

const ANY_OPPONENT: GameId = GameId(0);

impl Transaction<'_> {
    /// Stores a request in place of any that its user has for the same, and gives it a new id.
    pub fn create_request(&self, request: &mut GameRequest) -> Result<(), Error> {
        let GameRequest { asker, home: Home { venue, in_thread, language }, .. } = &request;
        request.id = self.one(
            "REPLACE INTO requests (user, name, clock, rematch_of, rating, is_first, starts_at, expires_at, guild, channel,
                parent_channel, in_private_thread, in_thread, language, game) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                asker.user, asker.name, request.clock.to_string(), request.rematch_of.unwrap_or(ANY_OPPONENT), request.rating,
                request.is_first, request.starts, request.expires, venue.guild, venue.channel, venue.thread.map(|thread| thread.parent),
                venue.is_private_thread(), in_thread, language.to_string(), request.game
            ],
            |row| row.get(0),
        )?;
        Ok(())
    }

    pub fn request(&self, id: RequestId) -> Result<Option<GameRequest>, Error> {
        Ok(self.optional("SELECT * FROM requests WHERE id = ?", [id], read_request)?)
    }

    /// The one that a user is waiting with.
    pub fn request_of(
        &self,
        user: UserId,
        rematch_of: Option<GameId>,
        now: Timestamp,
    ) -> Result<Option<GameRequest>, Error> {
        let sql =
            "SELECT * FROM requests WHERE user = ? AND rematch_of = ? AND game IS NULL AND expires_at > ?";
        Ok(self.optional(sql, params![user, rematch_of.unwrap_or(ANY_OPPONENT), now], read_request)?)
    }

    /// Those that a live game has come of.
    pub fn requests_in(&self, game: GameId) -> Result<Vec<GameRequest>, Error> {
        Ok(self.all("SELECT * FROM requests WHERE game = ?", [game], read_request)?)
    }

    pub fn save_game_of_request(&self, id: RequestId, game: GameId) -> Result<(), Error> {
        self.change("UPDATE requests SET game = ? WHERE id = ?", params![game, id])
    }

    pub fn delete_request(&self, id: RequestId) -> Result<(), Error> {
        self.change("DELETE FROM requests WHERE id = ?", [id])
    }

    /// Takes a server out of the queues.
    pub fn delete_requests_from(&self, guild: GuildId) -> Result<(), Error> {
        self.change("DELETE FROM vote_offers WHERE guild = ? AND opponent IS NULL", [guild])?;
        self.change("DELETE FROM requests WHERE guild = ? AND game IS NULL", [guild])
    }

    /// Those who could be paired with a request: the two nearest in rating on either side, at the head of the queue and behind.
    pub fn nearest_requests(&self, request: &GameRequest, now: Timestamp) -> Result<Vec<GameRequest>, Error> {
        // Requests are not stored in the order of their arrival, so one that waits may have begun just after `now`.
        const OVERTAKING: Duration = Duration::from_secs(30);
        let mut found = Vec::new();
        for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
            let sql = format!(
                "SELECT * FROM requests WHERE game IS NULL AND rematch_of = :rematch AND clock = :clock AND is_first = :first
                    AND rating {side} :rating AND user != :user AND starts_at <= :begun AND expires_at > :now
                    AND NOT EXISTS (SELECT 1 FROM blocks WHERE user = :user AND blocked = requests.user)
                    AND NOT EXISTS (SELECT 1 FROM blocks WHERE user = requests.user AND blocked = :user)
                ORDER BY rating {order} LIMIT 2"
            );
            for is_first in [true, false] {
                let wanted = named_params! {
                    ":rematch": request.rematch_of.unwrap_or(ANY_OPPONENT), ":clock": request.clock.to_string(), ":first": is_first,
                    ":rating": request.rating, ":user": request.asker.user, ":now": now, ":begun": now + OVERTAKING,
                };
                found.extend(self.all(&sql, wanted, read_request)?);
            }
        }
        Ok(found)
    }

    /// How many are waiting for any opponent, with this clock.
    pub fn count_requests(&self, clock: Clock) -> Result<u32, Error> {
        let sql = "SELECT count(*) FROM requests WHERE game IS NULL AND rematch_of = 0 AND clock = ?";
        Ok(self.one(sql, [clock.to_string()], |row| row.get(0))?)
    }

    pub fn searcher(&self, user: UserId) -> Result<Option<Searcher>, Error> {
        let read = |row: &Row| {
            Ok(Searcher { last_opponent: row.get("last_opponent")?, no_shows: row.get("no_shows")? })
        };
        Ok(self.optional("SELECT * FROM searchers WHERE user = ?", [user], read)?)
    }

    pub fn save_searcher(
        &self,
        user: UserId,
        Searcher { last_opponent, no_shows }: Searcher,
    ) -> Result<(), Error> {
        self.change(
            "REPLACE INTO searchers (user, last_opponent, no_shows) VALUES (?, ?, ?)",
            params![user, last_opponent, no_shows],
        )
    }
}

fn read_request(row: &Row) -> rusqlite::Result<GameRequest> {
    Ok(GameRequest {
        id: row.get("id")?,
        asker: Member { user: row.get("user")?, name: row.get("name")? },
        clock: parsed(row, "clock")?,
        rematch_of: Some(row.get("rematch_of")?).filter(|&game| game != ANY_OPPONENT),
        rating: row.get("rating")?,
        is_first: row.get("is_first")?,
        starts: row.get("starts_at")?,
        expires: row.get("expires_at")?,
        home: Home {
            venue: columns::venue(row)?,
            in_thread: row.get("in_thread")?,
            language: parsed(row, "language")?,
        },
        game: row.get("game")?,
    })
}
