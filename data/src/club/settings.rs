use rusqlite::params;

use crate::columns::parsed_if_any;
use crate::{ChannelId, Clock, Error, GuildId, Language, Transaction};

/// What a server has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Club {
    /// For games whose players name none.
    pub clock: Option<Clock>,
    /// Likewise.
    pub language: Option<Language>,
    /// Likewise.
    pub rated: Option<bool>,
    /// Likewise.
    pub in_thread: Option<bool>,
    /// Likewise.
    pub assist: Option<bool>,
    /// Whether its members are kept from playing people in other servers.
    pub is_closed: bool,
    /// Where results are posted.
    pub results: Option<ChannelId>,
    /// Where the daily puzzle is posted, and at which hour in UTC.
    pub puzzle: Option<(ChannelId, u8)>,
}

/// A server's time zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerZone {
    pub name: String,
    /// The daily puzzle's hour in this zone.
    pub puzzle_hour: Option<u8>,
}

impl Transaction<'_> {
    pub fn time_zone(&self, guild: GuildId) -> Result<Option<ServerZone>, Error> {
        let sql = "SELECT zone, puzzle_hour FROM time_zones WHERE guild = ?";
        Ok(self
            .optional(sql, [guild], |row| Ok(ServerZone { name: row.get(0)?, puzzle_hour: row.get(1)? }))?)
    }

    pub fn save_time_zone(&self, guild: GuildId, zone: Option<&ServerZone>) -> Result<(), Error> {
        self.execute("DELETE FROM time_zones WHERE guild = ?", [guild])?;
        if let Some(ServerZone { name, puzzle_hour }) = zone {
            let sql = "INSERT INTO time_zones (guild, zone, puzzle_hour) VALUES (?, ?, ?)";
            self.execute(sql, params![guild, name, puzzle_hour])?;
        }
        Ok(())
    }

    pub fn club(&self, guild: GuildId) -> Result<Club, Error> {
        let stored = self.optional("SELECT * FROM clubs WHERE guild = ?", [guild], |row| {
            Ok(Club {
                clock: parsed_if_any(row, "clock")?,
                language: parsed_if_any(row, "language")?,
                rated: row.get("rated")?,
                in_thread: row.get("in_thread")?,
                assist: row.get("assist")?,
                is_closed: row.get("is_closed")?,
                results: row.get("results_channel")?,
                puzzle: Option::zip(row.get("puzzle_channel")?, row.get("puzzle_hour")?),
            })
        });
        Ok(stored?.unwrap_or_default())
    }

    pub fn save_club(&self, guild: GuildId, club: Club) -> Result<(), Error> {
        let clock = club.clock.map(|clock| clock.to_string());
        let language = club.language.map(|language| language.to_string());
        let (channel, hour) = club.puzzle.unzip();
        self.change(
            "REPLACE INTO clubs (guild, clock, language, rated, in_thread, results_channel, puzzle_channel, puzzle_hour, assist, is_closed)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![guild, clock, language, club.rated, club.in_thread, club.results, channel, hour, club.assist, club.is_closed],
        )
    }
}
