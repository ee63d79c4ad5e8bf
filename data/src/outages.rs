//! When the bot could take no moves.

use rusqlite::params;

use crate::{Error, Game, GuildId, Timestamp, Transaction};

/// The servers that one of Discord's gateway connections serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) index: u32,
    pub(crate) count: u32,
}

impl Shard {
    /// Every server, as the only shard.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Each of `count` shards, in order.
    pub fn all(count: u32) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| Self { index, count })
    }

    /// Whether the events of a server come by this shard. DMs come by the first.
    pub fn serves(self, guild: Option<GuildId>) -> bool {
        guild.map_or(0, |guild| guild.0 >> 22) % u64::from(self.count) == u64::from(self.index)
    }

    /// The same in SQL, of the server that `guild` gives.
    pub(crate) fn condition(self, guild: &str) -> String {
        format!("(ifnull({guild}, 0) >> 22 & 0x3ffffffffff) % {} = {}", self.count, self.index)
    }
}

/// The way by which a game's next move reaches the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inlet {
    Gateway(Shard),
    /// The page, the terminal and the computer need nothing of Discord's.
    Direct,
}

impl Inlet {
    /// The shard, if this is one.
    pub fn shard(self) -> Option<Shard> {
        if let Self::Gateway(shard) = self { Some(shard) } else { None }
    }

    /// Whether this game's next move is expected this way.
    pub fn serves(self, game: &Game) -> bool {
        match self {
            Self::Gateway(shard) => {
                game.needs_gateway() && shard.serves(game.table_of(game.turn()).venue.guild)
            }
            Self::Direct => !game.needs_gateway(),
        }
    }
}

impl Transaction<'_> {
    /// When the bot was last known to be up.
    pub fn heartbeat(&self) -> Result<Option<Timestamp>, Error> {
        Ok(self.optional("SELECT at FROM heartbeat", [], |row| row.get(0))?)
    }

    /// Records that the bot is up.
    pub fn save_heartbeat(&self, now: Timestamp) -> Result<(), Error> {
        self.change("REPLACE INTO heartbeat (id, at) VALUES (1, ?)", [now])
    }

    /// The shards whose clocks stood still at the last heartbeat, and since when.
    pub fn outages(&self) -> Result<Vec<(Shard, Timestamp)>, Error> {
        Ok(self.all(
            "SELECT shard, shards, since FROM outages WHERE shard BETWEEN 0 AND shards - 1",
            [],
            |row| Ok((Shard { index: row.get(0)?, count: row.get(1)? }, row.get(2)?)),
        )?)
    }

    /// Replaces [`Transaction::outages`].
    pub fn save_outages(&self, outages: &[(Shard, Timestamp)]) -> Result<(), Error> {
        self.execute("DELETE FROM outages WHERE true", [])?;
        for (shard, since) in outages {
            let sql = "INSERT INTO outages (shard, shards, since) VALUES (?, ?, ?)";
            self.execute(sql, params![shard.index, shard.count, since])?;
        }
        Ok(())
    }
}
