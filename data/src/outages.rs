//! When the bot could take no moves, and giving that time back.

use rusqlite::params;

use crate::Match;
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

/// The way by which a game's next move reaches the bot.
#[doc(hidden)]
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
    pub fn serves(self, game: &Match) -> bool {
        match self {
            Self::Gateway(shard) => game.needs_gateway() && shard.serves(game.venue),
            Self::Direct => !game.needs_gateway(),
        }
    }
}

/// Under a minute is nothing to a game with no clock, so those are spared the write.
const WORTH_GIVING_BACK: &str = "(clock != '-' OR ?2 - ?1 >= 60000)";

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

    /// Gives that time back in one shard's games. A game with no clock gets it only from a minute up.
    pub fn give_back_time_in(&self, shard: Shard, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        self.give_back(shard, from, to, WORTH_GIVING_BACK)
    }

    /// Gives that time back in the games whose next move comes by this inlet.
    #[doc(hidden)]
    pub fn give_back_time_at(&self, inlet: Inlet, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        let (shard, games) = match inlet {
            Inlet::Gateway(shard) => (shard, "needs_gateway"),
            Inlet::Direct => (Shard::WHOLE, "NOT needs_gateway"),
        };
        self.give_back(shard, from, to, &format!("{games} AND {WORTH_GIVING_BACK}"))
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
        // A tournament's start and the daily puzzle's hour were chosen by the calendar, and stay where they are.
        const UNDATED: &str = "kind != 'next-daily' AND NOT (kind = 'progress'
                               AND subject IN (SELECT id FROM tournaments WHERE phase = 'sign-up'))";
        for (table, column, rows) in [
            ("bulletins", "due_at", UNDATED),
            ("games", "turn_started_at", "ending IS NULL"),
            ("deadlines", "due_at", "true"),
            ("games", "begin_by", "ending IS NULL"),
            ("tournaments", "period_ends_at", "phase = 'running'"),
            ("tournaments", "edited_at", "true"),
            ("seats", "ready_at", "ready_at IS NOT NULL"),
            ("announcements", "due_at", "true"),
            ("announcements", "token_expires_at", "true"),
            ("messages", "token_expires_at", "true"),
            ("challenges", "expires_at", "true"),
            ("imports", "expires_at", "true"),
            ("links", "expires_at", "true"),
            ("messages", "run_at", "true"),
            ("unaccepted_challenges", "closed_at", "true"),
            ("posting_allowances", "expires_at", "true"),
            ("seats", "away_until", "away_until > ?1"),
            ("times_away", "began_at", "ends_at > ?1"),
            ("times_away", "ends_at", "ends_at > ?1"),
            ("messages", "sent_at", "true"),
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
