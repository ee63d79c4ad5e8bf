//! When the bot could take no moves, and giving that time back.

use rusqlite::params;

use crate::{Error, Timestamp, Transaction, Venue};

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

    /// Whether the events of a venue come by this shard. DMs come by the first.
    pub fn serves(self, venue: Venue) -> bool {
        venue.guild.map_or(0, |guild| guild.0 >> 22) % u64::from(self.count) == u64::from(self.index)
    }
}

impl Transaction<'_> {
    /// When the bot was last known to be up.
    pub fn heartbeat(&self) -> Result<Option<Timestamp>, Error> {
        Ok(self.optional("SELECT at FROM heartbeat", [], |row| row.get(0))?)
    }

    /// Records that the bot is up.
    pub fn save_heartbeat(&self, now: Timestamp) -> Result<(), Error> {
        self.execute("REPLACE INTO heartbeat (id, at) VALUES (1, ?)", [now])?;
        Ok(())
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

    /// Takes the time between `from` and `to` off every running turn, and puts its deadline off.
    pub fn give_back_time(&self, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        self.give_back(Shard::WHOLE, from, to, "true")
    }

    /// The same, in one shard's games. Under a minute is nothing to a game with no clock, so those
    /// are spared the write.
    pub fn give_back_time_in(&self, shard: Shard, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        self.give_back(shard, from, to, "(clock != '-' OR ?2 - ?1 >= 60000)")
    }

    fn give_back(&self, shard: Shard, from: Timestamp, to: Timestamp, only: &str) -> Result<(), Error> {
        const RUNNING: &str =
            "ending IS NULL AND turn_started_at < ?2 AND (ifnull(guild, 0) >> 22 & 0x3ffffffffff) % ?3 = ?4";
        const LOST: &str = "?2 - max(?1, turn_started_at)";
        for sql in [
            format!(
                "UPDATE deadlines SET due_at = due_at + {LOST} FROM games WHERE games.id = game AND {RUNNING} AND {only}"
            ),
            format!(
                "UPDATE games INDEXED BY one_live_game_per_channel
                 SET turn_started_at = turn_started_at + {LOST} WHERE {RUNNING} AND {only}"
            ),
        ] {
            self.execute(&sql, params![from, to, shard.count, shard.index])?;
        }
        Ok(())
    }

    /// Follows a clock that was set from `from` to `to`, either way: all that is still to come moves with it.
    pub fn shift_time(&self, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        for (table, column, rows) in [
            ("games", "turn_started_at", "ending IS NULL"),
            ("deadlines", "due_at", "true"),
            ("announcements", "due_at", "true"),
            ("announcements", "token_expires_at", "true"),
            ("messages", "token_expires_at", "true"),
            ("challenges", "expires_at", "true"),
            ("imports", "expires_at", "true"),
            ("links", "expires_at", "true"),
            ("messages", "run_at", "true"),
            ("messages", "due_at", "due_at > 0"),
            ("interactions", "expires_at", "true"),
            ("outages", "since", "true"),
            ("heartbeat", "at", "true"),
        ] {
            self.execute(
                &format!("UPDATE {table} SET {column} = {column} + ?2 - ?1 WHERE {rows}"),
                [from, to],
            )?;
        }
        Ok(())
    }
}
