//! The change's transaction writes the row, and only its delivery clears it, so a crash loses none.

use crate::{
    AnnouncementId, ChallengeId, ChannelId, Error, GameId, GuildId, MessageId, RequestId, Revision,
    Timestamp, TournamentId, Transaction, UserId,
};
use rusqlite::types::{Assign, ToSql};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use sovereign_rules::Side;

use crate::columns::{invalid, side_by_number};

/// What a server is owed, each at most once at a time. It is stored as JSON, so its names are part of the schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PostKind {
    /// A look at whether the tournament can start, go on to a round, or end.
    Progress { tournament: TournamentId },
    /// Bringing its one message up to date.
    Standings { tournament: TournamentId },
    /// Word that its time has come, and too few players.
    Shortage { tournament: TournamentId },
    /// The thread for a pairing.
    Thread { tournament: TournamentId, pairing: u32 },
    /// Its winners, with the cross table, or word that it is canceled.
    Podium { tournament: TournamentId },
    /// All its games in one file.
    Games { tournament: TournamentId },
    /// Word to the player who has no opponent in this round.
    Bye { tournament: TournamentId, round: u32 },
    /// Word to an entrant that they have been withdrawn.
    Withdrawn { tournament: TournamentId, entrant: u32 },
    /// A reminder to the organizer that a round waits for nothing but paused games.
    Stalled { tournament: TournamentId },
    /// A line in the channel for results.
    Result { game: GameId },
    /// Word of a ruling.
    Ruling { game: GameId, number: u32 },
    /// Word that a player is away.
    Away {
        game: GameId,
        #[serde(default)]
        table: u8,
        #[serde(with = "side_by_number")]
        side: Side,
    },
    /// Word that a player is ready to begin a league game.
    Ready {
        game: GameId,
        #[serde(with = "side_by_number")]
        side: Side,
    },
    /// Word that a player has given another time.
    TimeGiven {
        game: GameId,
        #[serde(default)]
        table: u8,
        #[serde(with = "side_by_number")]
        giver: Side,
        #[serde(with = "side_by_number")]
        receiver: Side,
    },
    /// A reminder by DM, for the game at this revision.
    DirectReminder { game: GameId, revision: Revision },
    /// Choosing the server's next daily puzzle.
    NextDaily { guild: GuildId },
    /// The post of that day's, or bringing it up to date.
    Daily { guild: GuildId, day: u32 },
    /// A ping for the members who have asked to hear of open games.
    Seekers { lobby: ChallengeId },
    /// A rematch that was asked for on the page.
    Rematch { lobby: ChallengeId },
    /// A look at a request that waits: whether it can be paired, or has lapsed.
    Search { request: RequestId },
    /// Choosing whom to tell that someone is waiting.
    Waiting { request: RequestId },
    /// Telling one of them.
    WaitingPing { request: RequestId, guild: GuildId, user: UserId },
    /// Setting up the table that a request has asked for: a message, and then a thread on that `anchor`.
    Table { game: GameId, request: RequestId, anchor: Option<MessageId> },
    /// Word by DM that a table is gone, and its game goes on.
    TableLost { game: GameId, table: u8 },
    /// Word at the other table that this request is for a rematch.
    RematchWanted { game: GameId, request: RequestId },
    /// Bringing the count on a vote game's post up to date.
    Tally { game: GameId },
    /// Archiving the thread of a finished game.
    Archive { thread: ChannelId },
}

impl ToSql for PostKind {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        serde_json::to_string(self).map_err(invalid)?.to_sql(parameter)
    }
}

/// A post that has come due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuePost {
    /// Its id, which no other post ever has.
    pub id: AnnouncementId,
    pub guild: GuildId,
    pub kind: PostKind,
    /// The tournament that it names, if any.
    pub tournament: Option<TournamentId>,
    /// The game that it names, if any.
    pub game: Option<GameId>,
    /// How many tries have failed.
    pub attempts: u32,
    version: u32,
}

impl Transaction<'_> {
    /// Owes a post from `due` on, or from when it was owed already, if that is sooner.
    pub fn owe_post(&self, guild: GuildId, kind: PostKind, due: Timestamp) -> Result<(), Error> {
        self.change(
            "INSERT INTO posts (guild, post, version, attempts, due_at) VALUES (?, ?, 0, 0, ?)
             ON CONFLICT DO UPDATE SET version = version + 1, due_at = min(due_at, excluded.due_at)",
            params![guild, kind, due],
        )
    }

    /// Up to `limit` posts that are due, the longest owed first. Threads come after the others, as a round
    /// may have many, and standings after those. One that cannot be read is left out.
    pub fn due_posts(&self, now: Timestamp, limit: u32) -> Result<Vec<DuePost>, Error> {
        let sql = "SELECT *, post ->> 'tournament' AS tournament, post ->> 'game' AS game
                   FROM posts WHERE due_at <= ? ORDER BY kind = 'standings', kind = 'thread', due_at, id LIMIT ?";
        let read = self.all(sql, params![now, limit], |row| Ok(read_post(row).ok()))?;
        Ok(read.into_iter().flatten().collect())
    }

    /// Removes one. If it has been owed anew since it was read, it is due `again` under a new id, so that Discord does not
    /// take its next post for a repeat.
    pub fn clear_post(&self, post: DuePost, again: Timestamp) -> Result<(), Error> {
        let sql = "DELETE FROM posts WHERE id = ? RETURNING version";
        let version: Option<u32> = self.optional(sql, [post.id], |row| row.get(0))?;
        if version.is_some_and(|version| version != post.version) {
            self.owe_post(post.guild, post.kind, again)?;
        }
        Ok(())
    }

    /// Removes a post, whenever it is due.
    pub fn drop_post(&self, kind: PostKind) -> Result<(), Error> {
        self.change("DELETE FROM posts WHERE post = ?", [kind])
    }

    /// Counts a failed try, and sets when the next is due.
    pub fn retry_post(&self, post: DuePost, due: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE posts SET attempts = attempts + 1, due_at = ? WHERE id = ?";
        self.change(sql, params![due, post.id])
    }

    /// Puts off every thread that a server is owed, and counts no failed try.
    pub fn put_off_threads(&self, guild: GuildId, until: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE posts SET due_at = max(due_at, ?) WHERE guild = ? AND kind = 'thread'";
        self.change(sql, params![until, guild])
    }

    /// Makes the archiving of up to `count` of a server's threads due now, the oldest first. Says whether there were any.
    pub fn archive_early(&self, guild: GuildId, count: u32, now: Timestamp) -> Result<bool, Error> {
        let sql = "UPDATE posts SET due_at = min(due_at, ?) WHERE id IN
            (SELECT id FROM posts WHERE guild = ? AND kind = 'archive' ORDER BY due_at LIMIT ?)";
        Ok(self.execute(sql, params![now, guild, count])? > 0)
    }
}

fn read_post(row: &Row) -> rusqlite::Result<DuePost> {
    Ok(DuePost {
        id: row.get("id")?,
        guild: row.get("guild")?,
        kind: serde_json::from_str(&row.get::<_, String>("post")?).map_err(invalid)?,
        tournament: row.get("tournament")?,
        game: row.get("game")?,
        attempts: row.get("attempts")?,
        version: row.get("version")?,
    })
}
