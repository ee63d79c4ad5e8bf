//! Vote games: their ballots, their audience, and those that wait for an opponent.

use std::fmt;
use std::str::FromStr;

use rusqlite::{Row, params};
use sovereign_rules::Act;

use crate::columns::{self, parsed};
use crate::{
    Crowd, Error, GameId, GuildId, Language, Member, TableId, Timestamp, Transaction, UserId, Venue,
    VoteOfferId, time,
};

/// What can be voted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A move, or the swap.
    Act(Act),
    Draw,
    Resign,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(act) => act.fmt(f),
            Self::Draw => f.write_str("draw"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl FromStr for Choice {
    type Err = <Act as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "draw" => Ok(Self::Draw),
            "resign" => Ok(Self::Resign),
            act => act.parse().map(Self::Act),
        }
    }
}

/// Who has taken part at one table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turnout {
    pub voters: u32,
    /// The names of the few who voted most often for the move that was played, and how often.
    pub most_agreed: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VoteOffer {
    pub id: VoteOfferId,
    pub crowd: Crowd,
    /// With none, it is for another server.
    pub opponent: Option<UserId>,
    pub venue: Venue,
    pub language: Language,
    pub expires: Timestamp,
}

impl Transaction<'_> {
    /// Takes the place of the user's earlier ballot.
    pub fn cast_ballot(&self, game: GameId, user: UserId, choice: Choice) -> Result<(), Error> {
        let choice = choice.to_string();
        self.change("INSERT OR IGNORE INTO candidates (game, choice) VALUES (?, ?)", params![game, choice])?;
        self.change(
            "REPLACE INTO ballots (game, user, choice) VALUES (?, ?, ?)",
            params![game, user, choice],
        )?;
        self.change(
            "UPDATE audience SET has_voted = true WHERE game = ? AND user = ? AND NOT has_voted",
            params![game, user],
        )
    }

    /// The choices that have votes, with most first, and among equals the one that was put forward first.
    pub fn vote_counts(&self, game: GameId) -> Result<Vec<(Choice, u32)>, Error> {
        let sql = "SELECT choice, (SELECT count(*) FROM ballots WHERE game = ?1 AND choice = candidates.choice) AS votes
            FROM candidates WHERE game = ?1 AND votes > 0 ORDER BY votes DESC, id";
        Ok(self.all(sql, [game], |row| Ok((parsed(row, "choice")?, row.get("votes")?)))?)
    }

    /// Credits those who voted for the winner, and clears the way for the next vote.
    pub fn close_ballots(&self, game: GameId, winner: Option<Choice>) -> Result<(), Error> {
        let sql = "UPDATE audience SET times_agreed = times_agreed + 1
            WHERE game = ?1 AND user IN (SELECT user FROM ballots WHERE game = ?1 AND choice = ?2)";
        self.change(sql, params![game, winner.map(|choice| choice.to_string())])?;
        self.change("DELETE FROM ballots WHERE game = ?", [game])?;
        self.change("DELETE FROM candidates WHERE game = ?", [game])
    }

    /// Notes the candidates that a game's post shows, and says whether they differ from those before.
    pub fn note_pictured(&self, game: GameId, candidates: &str) -> Result<bool, Error> {
        let sql = "UPDATE games SET pictured = ?2 WHERE id = ?1 AND pictured IS NOT ?2";
        Ok(self.execute(sql, params![game, candidates])? > 0)
    }

    /// Whoever has voted stays at that table.
    pub fn join_audience(&self, TableId { game, number }: TableId, member: &Member) -> Result<(), Error> {
        let sql = "INSERT INTO audience (game, user, table_number, name) VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET table_number = excluded.table_number WHERE NOT has_voted";
        self.change(sql, params![game, member.user, number, member.name])
    }

    /// The table at which a user is in a game's audience.
    pub fn table_in_audience(&self, game: GameId, user: UserId) -> Result<Option<u8>, Error> {
        let sql = "SELECT table_number FROM audience WHERE game = ? AND user = ?";
        Ok(self.optional(sql, params![game, user], |row| row.get(0))?)
    }

    /// Says whether a member of the audience follows the game now.
    pub fn toggle_following(&self, game: GameId, user: UserId) -> Result<bool, Error> {
        let sql = "UPDATE audience SET follows = NOT follows WHERE game = ? AND user = ? RETURNING follows";
        Ok(self.one(sql, params![game, user], |row| row.get(0))?)
    }

    /// Up to `limit`, those who have taken most part first.
    pub fn followers(&self, TableId { game, number }: TableId, limit: u32) -> Result<Vec<UserId>, Error> {
        let sql = "SELECT user FROM audience WHERE game = ? AND table_number = ? AND follows ORDER BY times_agreed DESC, user LIMIT ?";
        Ok(self.all(sql, params![game, number, limit], |row| row.get(0))?)
    }

    pub fn turnout(&self, TableId { game, number }: TableId) -> Result<Turnout, Error> {
        const VOTERS: &str = "FROM audience WHERE game = ? AND table_number = ? AND has_voted";
        let best = format!(
            "SELECT name, times_agreed {VOTERS} AND times_agreed > 0 ORDER BY times_agreed DESC, user LIMIT 3"
        );
        Ok(Turnout {
            voters: self
                .one(&format!("SELECT count(*) {VOTERS}"), params![game, number], |row| row.get(0))?,
            most_agreed: self.all(&best, params![game, number], |row| row.try_into())?,
        })
    }

    pub fn live_vote_games(&self, guild: GuildId) -> Result<Vec<GameId>, Error> {
        let sql = "SELECT game FROM tables WHERE guild = ? AND is_live
            AND EXISTS (SELECT 1 FROM seats WHERE game = tables.game AND vote_every IS NOT NULL)";
        Ok(self.all(sql, [guild], |row| row.get(0))?)
    }

    /// A channel has one at a time.
    pub fn save_vote_offer(
        &self,
        VoteOffer { id, crowd, opponent, venue, language, expires }: VoteOffer,
    ) -> Result<(), Error> {
        self.change(
            "REPLACE INTO vote_offers (id, organizer, opponent, vote_every, language, guild, channel, parent_channel,
                in_private_thread, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                id, crowd.organizer, opponent, time::millis(crowd.every), language.to_string(), venue.guild, venue.channel,
                venue.thread.map(|thread| thread.parent), venue.is_private_thread(), expires
            ],
        )
    }

    pub fn vote_offer(&self, id: VoteOfferId, now: Timestamp) -> Result<Option<VoteOffer>, Error> {
        Ok(self.optional(
            "SELECT * FROM vote_offers WHERE id = ? AND expires_at > ?",
            params![id, now],
            read_offer,
        )?)
    }

    /// The other server that has waited longest for a game at this pace, and whose channel is free.
    pub fn matching_vote_offer(&self, own: VoteOffer, now: Timestamp) -> Result<Option<VoteOffer>, Error> {
        let sql = "SELECT * FROM vote_offers WHERE opponent IS NULL AND vote_every = ? AND guild != ? AND expires_at > ?
            AND NOT EXISTS (SELECT 1 FROM tables WHERE channel = vote_offers.channel AND is_live) ORDER BY expires_at LIMIT 1";
        Ok(self.optional(sql, params![time::millis(own.crowd.every), own.venue.guild, now], read_offer)?)
    }

    pub fn delete_vote_offer(&self, VoteOffer { venue, .. }: VoteOffer) -> Result<(), Error> {
        self.change("DELETE FROM vote_offers WHERE channel = ?", [venue.channel])
    }
}

fn read_offer(row: &Row) -> rusqlite::Result<VoteOffer> {
    Ok(VoteOffer {
        id: row.get("id")?,
        crowd: Crowd { every: time::duration(row.get("vote_every")?), organizer: row.get("organizer")? },
        opponent: row.get("opponent")?,
        venue: columns::venue(row)?,
        language: parsed(row, "language")?,
        expires: row.get("expires_at")?,
    })
}
