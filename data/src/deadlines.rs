//! When the scheduler must next look at each game, and when it last looked at all.

use rusqlite::params;

use crate::{Error, GameId, Timestamp, Transaction};

impl Transaction<'_> {
    /// Sets or removes a game's one deadline.
    pub fn set_deadline(&self, game: GameId, due: Option<Timestamp>) -> Result<(), Error> {
        match due {
            Some(due) => self.execute("REPLACE INTO deadlines VALUES (?, ?)", params![game, due])?,
            None => self.execute("DELETE FROM deadlines WHERE game = ?", [game])?,
        };
        Ok(())
    }

    /// Up to `limit` games whose deadline has come, the longest overdue first.
    pub fn due_games(&self, now: Timestamp, limit: u32) -> Result<Vec<GameId>, Error> {
        let sql = "SELECT game FROM deadlines WHERE due_at <= ? ORDER BY due_at LIMIT ?";
        Ok(self.all(sql, params![now, limit], |row| row.get(0))?)
    }

    /// Makes every live game against the computer due: after a restart, it is thinking about none.
    pub fn release_computer_games(&self, now: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE deadlines SET due_at = ?
                   WHERE EXISTS (SELECT 1 FROM seats WHERE seats.game = deadlines.game AND computer_level IS NOT NULL)";
        self.execute(sql, [now])?;
        Ok(())
    }

    /// When the bot was last known to be up.
    pub fn heartbeat(&self) -> Result<Option<Timestamp>, Error> {
        Ok(self.optional("SELECT at FROM heartbeat", [], |row| row.get(0))?)
    }

    /// Records that the bot is up.
    pub fn save_heartbeat(&self, now: Timestamp) -> Result<(), Error> {
        self.execute("REPLACE INTO heartbeat VALUES (1, ?)", [now])?;
        Ok(())
    }

    /// Takes the time between `from` and `to` off every running turn, and puts its deadline off.
    pub fn give_back_time(&self, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        self.execute(
            "UPDATE deadlines SET due_at = due_at + ?2 - max(?1, turn_started_at)
             FROM games WHERE games.id = deadlines.game AND turn_started_at < ?2",
            [from, to],
        )?;
        self.execute(
            "UPDATE games INDEXED BY one_live_game_per_channel
             SET turn_started_at = turn_started_at + ?2 - max(?1, turn_started_at)
             WHERE ending IS NULL AND turn_started_at < ?2",
            [from, to],
        )?;
        Ok(())
    }
}
