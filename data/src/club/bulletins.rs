//! The change's transaction writes the row, and only its delivery clears it, so a crash loses none.

use std::collections::HashSet;

use rusqlite::{Row, params};

use crate::ChallengeId;
use crate::ChannelId;
use crate::columns::invalid;
use crate::{AnnouncementId, Error, GameId, GuildId, Timestamp, TournamentId, Transaction};

/// What is owed. Each is owed at most once at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Matter {
    /// A look at whether the tournament can start, go on to a round, or end.
    Progress(TournamentId),
    /// Bringing its one message up to date.
    Standings(TournamentId),
    /// Word that its time has come, and too few players.
    Shortage(TournamentId),
    /// The thread for the pairing with this number.
    Thread(TournamentId, u32),
    /// Its winners, with the cross table, or word that it is canceled.
    Podium(TournamentId),
    /// All its games in one file.
    Games(TournamentId),
    /// A line in the channel for results.
    Result(GameId),
    /// Word of the game's ruling with this number.
    Ruling(GameId, u32),
    /// Choosing the server's next daily puzzle.
    NextDaily(GuildId),
    /// The post of that day's, or bringing it up to date.
    Daily(GuildId, u32),
    /// Word that the player of the side with this number is away.
    Away(GameId, u32),
    /// Word that a player has given another time. The number's two digits are those of their sides.
    TimeGiven(GameId, u32),
    /// A reminder by DM, for the game at this revision.
    DirectReminder(GameId, u32),
    /// A ping for the members who have asked to hear of open games.
    Seekers(ChallengeId),
    /// A rematch that was asked for on the page.
    Rematch(ChallengeId),
    /// Word to the player who has no opponent in this round.
    Bye(TournamentId, u32),
    /// Word to the entrant with this number that they have been withdrawn.
    Withdrawn(TournamentId, u32),
    /// A reminder to the organizer that a round waits for nothing but paused games.
    Stalled(TournamentId),
    /// Word that the player of the side with this number is ready to begin a league game.
    Ready(GameId, u32),
    /// Archiving the thread of a finished game.
    Archive(ChannelId),
}

/// One table gives the writer and the reader of a matter's columns.
macro_rules! columns {
    ($($variant:ident($subject:ident $(, $detail:ident)?) = $kind:literal,)*) => {
        impl Matter {
            const KINDS: &[&str] = &[$($kind),*];

            fn columns(self) -> (&'static str, i64, u32) {
                match self {
                    $(Self::$variant($subject $(, $detail)?) => ($kind, $subject.0.cast_signed(), [$($detail,)? 0][0]),)*
                }
            }

            fn read(row: &Row) -> rusqlite::Result<Self> {
                match row.get::<_, String>("kind")?.as_str() {
                    $($kind => Ok(Self::$variant(row.get("subject")? $(, { let $detail = row.get("detail")?; $detail })?)),)*
                    other => Err(invalid(format_args!("there is no bulletin {other}"))),
                }
            }
        }
    };
}

columns! {
    Progress(tournament) = "progress",
    Standings(tournament) = "standings",
    Shortage(tournament) = "shortage",
    Thread(tournament, pairing) = "thread",
    Podium(tournament) = "podium",
    Games(tournament) = "games",
    Result(game) = "result",
    Ruling(game, number) = "ruling",
    NextDaily(guild) = "next-daily",
    Daily(guild, day) = "daily",
    Away(game, side) = "away",
    TimeGiven(game, sides) = "time-given",
    DirectReminder(game, revision) = "direct-reminder",
    Seekers(lobby) = "seekers",
    Rematch(lobby) = "rematch",
    Bye(tournament, round) = "bye",
    Withdrawn(tournament, entrant) = "withdrawn",
    Stalled(tournament) = "stalled",
    Ready(game, side) = "ready",
    Archive(thread) = "archive",
}

/// A matter that has come due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bulletin {
    /// Its id, which no other bulletin ever has.
    pub id: AnnouncementId,
    /// The server.
    pub guild: GuildId,
    /// What is owed.
    pub matter: Matter,
    /// How many tries have failed.
    pub attempts: u32,
    version: u32,
}

impl Transaction<'_> {
    /// Owes a matter from `due` on, or from when it was owed already, if that is sooner.
    pub fn owe_bulletin(&self, guild: GuildId, matter: Matter, due: Timestamp) -> Result<(), Error> {
        let (kind, subject, detail) = matter.columns();
        self.execute(
            "INSERT INTO bulletins (guild, kind, subject, detail, version, attempts, due_at) VALUES (?, ?, ?, ?, 0, 0, ?)
             ON CONFLICT DO UPDATE SET version = version + 1, due_at = min(due_at, excluded.due_at)",
            params![guild, kind, subject, detail, due],
        )?;
        Ok(())
    }

    /// For each server that is owed any by now, the longest owed. Threads come last, as a round may have many.
    pub fn due_bulletins(&self, now: Timestamp) -> Result<Vec<Bulletin>, Error> {
        let mut servers = HashSet::new();
        let mut due = self.all_due_bulletins(now, u32::MAX)?;
        due.sort_by_key(|bulletin| matches!(bulletin.matter, Matter::Thread(..)));
        due.retain(|bulletin| servers.insert(bulletin.guild));
        Ok(due)
    }

    /// Up to `limit` bulletins that are due, the longest owed first. Threads come after the others, as a round
    /// may have many, and standings after those. One that this release cannot read is left where it is.
    #[doc(hidden)]
    pub fn all_due_bulletins(&self, now: Timestamp, limit: u32) -> Result<Vec<Bulletin>, Error> {
        let sql = "SELECT * FROM bulletins WHERE due_at <= ? AND kind IN (SELECT value FROM json_each(?))
                   ORDER BY kind = 'standings', kind = 'thread', due_at, id LIMIT ?";
        let kinds = format!("{:?}", Matter::KINDS);
        let read = self.all(sql, params![now, kinds, limit], |row| Ok(read_bulletin(row).ok()))?;
        Ok(read.into_iter().flatten().collect())
    }

    /// Removes one. If it has been owed anew since it was read, it is due `again` under a new id, so that Discord does not
    /// take its next post for a repeat.
    pub fn clear_bulletin(&self, bulletin: Bulletin, again: Timestamp) -> Result<(), Error> {
        let sql = "DELETE FROM bulletins WHERE id = ? RETURNING version";
        let version: Option<u32> = self.optional(sql, [bulletin.id], |row| row.get(0))?;
        if version.is_some_and(|version| version != bulletin.version) {
            self.owe_bulletin(bulletin.guild, bulletin.matter, again)?;
        }
        Ok(())
    }

    /// Removes a matter, whenever it is due.
    pub fn drop_bulletin(&self, matter: Matter) -> Result<(), Error> {
        Ok(self
            .execute("DELETE FROM bulletins WHERE kind = ? AND subject = ? AND detail = ?", matter.columns())
            .map(drop)?)
    }

    /// Counts a failed try, and sets when the next is due.
    pub fn retry_bulletin(&self, bulletin: Bulletin, due: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE bulletins SET attempts = attempts + 1, due_at = ? WHERE id = ?";
        Ok(self.execute(sql, params![due, bulletin.id]).map(drop)?)
    }

    /// Puts off every thread that a server is owed, and counts no failed try.
    #[doc(hidden)]
    pub fn put_off_threads(&self, guild: GuildId, until: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE bulletins SET due_at = max(due_at, ?) WHERE guild = ? AND kind = 'thread'";
        Ok(self.execute(sql, params![until, guild]).map(drop)?)
    }

    /// Makes the archiving of up to `count` of a server's threads due now, the oldest first. Says whether there were any.
    #[doc(hidden)]
    pub fn archive_early(&self, guild: GuildId, count: u32, now: Timestamp) -> Result<bool, Error> {
        let sql = "UPDATE bulletins SET due_at = min(due_at, ?) WHERE id IN
            (SELECT id FROM bulletins WHERE guild = ? AND kind = 'archive' ORDER BY due_at LIMIT ?)";
        Ok(self.execute(sql, params![now, guild, count])? > 0)
    }

    /// Whether a try at one of a tournament's threads has failed, and it is still owed.
    pub fn has_thread_trouble(&self, tournament: TournamentId) -> Result<bool, Error> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM bulletins WHERE kind = 'thread' AND subject = ? AND attempts > 1)";
        Ok(self.one(sql, [tournament], |row| row.get(0))?)
    }
}

fn read_bulletin(row: &Row) -> rusqlite::Result<Bulletin> {
    Ok(Bulletin {
        id: row.get("id")?,
        guild: row.get("guild")?,
        matter: Matter::read(row)?,
        attempts: row.get("attempts")?,
        version: row.get("version")?,
    })
}
