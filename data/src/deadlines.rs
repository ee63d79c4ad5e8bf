//! When the scheduler must next look at each game.

use rusqlite::params;

use crate::{Error, GameId, Inlet, Timestamp, Transaction};

impl Transaction<'_> {
    /// Sets or removes a game's one deadline.
    pub fn set_deadline(&self, game: GameId, due: Option<Timestamp>) -> Result<(), Error> {
        match due {
            Some(due) => {
                self.execute("REPLACE INTO deadlines (game, due_at) VALUES (?, ?)", params![game, due])?
            }
            None => self.execute("DELETE FROM deadlines WHERE game = ?", [game])?,
        };
        Ok(())
    }

    /// Up to `limit` games whose deadline has come, the longest overdue first, except behind a stopped inlet.
    pub fn due_games_outside(
        &self,
        stopped: &[Inlet],
        now: Timestamp,
        limit: u32,
    ) -> Result<Vec<GameId>, Error> {
        let sql = "SELECT game FROM deadlines JOIN games ON games.id = game WHERE due_at <= ? AND iif(needs_gateway,
                   (ifnull(movers_guild, 0) >> 22 & 0x3ffffffffff) % ? NOT IN (SELECT value FROM json_each(?)), ?)
                   ORDER BY due_at LIMIT ?";
        let shards = stopped.iter().filter_map(|inlet| inlet.shard());
        let count = shards.clone().next().map_or(1, |shard| shard.count);
        let indexes = format!("{:?}", shards.map(|shard| shard.index).collect::<Vec<_>>());
        let direct_runs = !stopped.contains(&Inlet::Direct);
        Ok(self.all(sql, params![now, count, indexes, direct_runs, limit], |row| row.get(0))?)
    }

    /// Makes every live game against the computer due: after a restart, it is thinking about none.
    pub fn release_computer_games(&self, now: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE deadlines SET due_at = ?
                   WHERE EXISTS (SELECT 1 FROM seats WHERE seats.game = deadlines.game AND computer_level IS NOT NULL)";
        self.change(sql, [now])
    }
}
