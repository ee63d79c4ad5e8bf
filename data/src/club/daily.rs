use rusqlite::params;

use crate::columns::parsed;
use crate::{ChannelId, Error, GuildId, Language, MessageId, Transaction, UserId};

/// A server's puzzle of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub guild: GuildId,
    /// Days since 1970, in UTC.
    pub day: u32,
    pub puzzle: u32,
    /// Where it is posted.
    pub channel: ChannelId,
    /// In which language.
    pub language: Language,
    /// Its post, once that is made.
    pub message: Option<MessageId>,
}

impl Daily {
    /// One that is still to be posted.
    pub fn new(guild: GuildId, day: u32, puzzle: u32, channel: ChannelId, language: Language) -> Self {
        Self { guild, day, puzzle, channel, language, message: None }
    }
}

impl Transaction<'_> {
    /// The server's last one, up to this day.
    pub fn daily_until(&self, guild: GuildId, day: u32) -> Result<Option<Daily>, Error> {
        let sql = "SELECT * FROM daily_puzzles WHERE guild = ? AND day <= ? ORDER BY day DESC LIMIT 1";
        Ok(self.optional(sql, params![guild, day], |row| {
            let daily = Daily::new(
                guild,
                row.get("day")?,
                row.get("puzzle")?,
                row.get("channel")?,
                parsed(row, "language")?,
            );
            Ok(Daily { message: row.get("message")?, ..daily })
        })?)
    }

    pub fn save_daily(
        &self,
        Daily { guild, day, puzzle, channel, language, message }: Daily,
    ) -> Result<(), Error> {
        let sql = "REPLACE INTO daily_puzzles (guild, day, puzzle, channel, language, message) VALUES (?, ?, ?, ?, ?, ?)";
        self.change(sql, params![guild, day, puzzle, channel, language.to_string(), message])
    }

    /// The ids of all that the server has had, each as often.
    pub fn past_dailies(&self, guild: GuildId) -> Result<Vec<u32>, Error> {
        Ok(self.all("SELECT puzzle FROM daily_puzzles WHERE guild = ?", [guild], |row| row.get(0))?)
    }

    /// Notes a solver, and returns how many of the server's puzzles in a row they have now solved.
    pub fn solve_daily(&self, daily: Daily, user: UserId, name: &str, least: u32) -> Result<u32, Error> {
        Ok(self.one(
            "INSERT INTO daily_solvers (guild, day, user, name, streak)
             VALUES (?1, ?2, ?3, ?4, max(?5, 1 + ifnull((SELECT streak FROM daily_solvers WHERE guild = ?1 AND user = ?3
                 AND day = (SELECT max(day) FROM daily_puzzles WHERE guild = ?1 AND day < ?2)), 0)))
             ON CONFLICT DO UPDATE SET name = ?4 RETURNING streak",
            params![daily.guild, daily.day, user, name, least],
            |row| row.get(0),
        )?)
    }

    pub fn has_solved_daily(&self, daily: Daily, user: UserId) -> Result<bool, Error> {
        let sql = "SELECT count(*) FROM daily_solvers WHERE guild = ? AND day = ? AND user = ?";
        Ok(self.one(sql, params![daily.guild, daily.day, user], |row| row.get(0))?)
    }

    /// The names and streaks of its solvers, the longest first.
    pub fn daily_solvers(&self, daily: Daily) -> Result<Vec<(String, u32)>, Error> {
        let sql =
            "SELECT name, streak FROM daily_solvers WHERE guild = ? AND day = ? ORDER BY streak DESC, name";
        Ok(self.all(sql, params![daily.guild, daily.day], |row| row.try_into())?)
    }
}
