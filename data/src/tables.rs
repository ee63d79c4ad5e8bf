//! Where a game is shown. An ordinary game has one table, and a game between two servers has two.

use rusqlite::{Row, params};
use strum::{Display, EnumString};

use crate::columns::{self, parsed, parsed_if_any};
use crate::{ChannelId, Error, Game, GameId, Language, Transaction, Venue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    /// Counted from 0, within its game.
    pub number: u8,
    pub venue: Venue,
    /// That of its public messages.
    pub language: Language,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableId {
    pub game: GameId,
    pub number: u8,
}

/// Whether the bot can post at a table on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// As far as it knows.
    Open,
    /// Its last post was refused. A later one may not be.
    Blocked(Obstacle),
    /// It is not in the channel, or the channel is gone.
    Absent,
}

/// Why Discord refuses the bot's posts in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    /// The bot lacks one.
    Permissions,
    /// The channel is a thread that has been locked.
    LockedThread,
    /// One of the server's AutoMod rules matches the message.
    AutoMod,
    /// The channel is a DM with someone who shares no server with the bot.
    NoCommonServer,
}

impl Reach {
    /// What refused the last post, if anything did.
    pub fn obstacle(self) -> Option<Obstacle> {
        if let Self::Blocked(obstacle) = self { Some(obstacle) } else { None }
    }
}

impl Table {
    pub fn new(number: u8, venue: Venue, language: Language) -> Self {
        Self { number, venue, language, reach: Reach::Open }
    }
}

impl Transaction<'_> {
    /// Adds a table to a game, or moves one. Its channel must have no other live game.
    pub fn place_table(
        &self,
        game: GameId,
        Table { number, venue, language, .. }: Table,
    ) -> Result<(), Error> {
        if self.live_game_in(venue.channel)?.is_some_and(|live| live != game) {
            return Err(Error::ChannelBusy);
        }
        let parent = venue.thread.map(|thread| thread.parent);
        self.change(
            "INSERT INTO tables (game, number, guild, channel, parent_channel, in_private_thread, language)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT (game, number) DO UPDATE SET opened_thread = opened_thread AND channel = ?4,
                guild = ?3, channel = ?4, parent_channel = ?5, in_private_thread = ?6, language = ?7",
            params![
                game,
                number,
                venue.guild,
                venue.channel,
                parent,
                venue.is_private_thread(),
                language.to_string()
            ],
        )
    }

    /// Moves the table that a game is seen from, or fills in what was not known of its place.
    pub fn save_venue(&self, game: &mut Game, venue: Venue) -> Result<(), Error> {
        game.table.venue = venue;
        self.place_table(game.id, game.table)
    }

    /// Most moves change nothing here, and then nothing is written.
    pub(crate) fn save_tables(&self, game: &Game) -> Result<(), Error> {
        for table in game.tables() {
            let obstacle = table.reach.obstacle().map(|obstacle| obstacle.to_string());
            self.change(
                "UPDATE tables SET (reachable, obstacle, is_live) = (?3, ?4, ?5)
                WHERE game = ?1 AND number = ?2 AND (reachable, obstacle, is_live) IS NOT (?3, ?4, ?5)",
                params![game.id, table.number, table.reach == Reach::Open, obstacle, game.is_live()],
            )?;
        }
        Ok(())
    }

    pub(crate) fn read_tables(&self, game: GameId) -> rusqlite::Result<Vec<Table>> {
        self.all("SELECT * FROM tables WHERE game = ? ORDER BY number", [game], read_table)
    }

    pub fn live_game_in(&self, channel: ChannelId) -> Result<Option<GameId>, Error> {
        let sql = "SELECT game FROM tables WHERE channel = ? AND is_live";
        Ok(self.optional(sql, [channel], |row| row.get(0))?)
    }

    /// A channel's live game, or else its last one.
    pub fn latest_game_in(&self, channel: ChannelId) -> Result<Option<GameId>, Error> {
        match self.live_game_in(channel)? {
            None => {
                Ok(self.one("SELECT max(game) FROM tables WHERE channel = ?", [channel], |row| row.get(0))?)
            }
            live => Ok(live),
        }
    }

    pub fn note_thread_opened(&self, TableId { game, number }: TableId) -> Result<(), Error> {
        self.change(
            "UPDATE tables SET opened_thread = true WHERE game = ? AND number = ?",
            params![game, number],
        )
    }

    /// Whether the bot opened this thread for a game.
    pub fn is_own_thread(&self, channel: ChannelId) -> Result<bool, Error> {
        let sql = "SELECT opened_thread OR tournament IS NOT NULL FROM tables JOIN games ON id = game
            WHERE channel = ? ORDER BY game LIMIT 1";
        Ok(self.optional(sql, [channel], |row| row.get(0))?.unwrap_or(false))
    }
}

fn read_table(row: &Row) -> rusqlite::Result<Table> {
    let reach = match (row.get("reachable")?, parsed_if_any(row, "obstacle")?) {
        (true, _) => Reach::Open,
        (false, Some(obstacle)) => Reach::Blocked(obstacle),
        (false, None) => Reach::Absent,
    };
    Ok(Table {
        number: row.get("number")?,
        venue: columns::venue(row)?,
        language: parsed(row, "language")?,
        reach,
    })
}
