//! Finding a player's games.

use rusqlite::params;

use crate::{Clock, Error, GameId, GuildId, Timestamp, Transaction, UserId};

/// Who is looking, and from where. A game is visible in its own server, or to its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    pub viewer: UserId,
    /// The server that they look from.
    pub guild: Option<GuildId>,
}

/// One player's results against one opponent. Aborted games do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// How many games it counts.
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

/// How one player's games for four have ended. Aborted games do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placings {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
    pub left: u32,
}

impl Transaction<'_> {
    /// The ids of the live games that a user has not left.
    pub fn live_games_of(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        let sql =
            "SELECT game FROM seats WHERE user = ? AND closed_at IS NULL AND departure IS NULL ORDER BY game";
        Ok(self.all(sql, [user], |row| row.get(0))?)
    }

    /// All of a user's games, from the first.
    pub fn games_of(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        Ok(self.all("SELECT game FROM seats WHERE user = ? ORDER BY game", [user], |row| row.get(0))?)
    }

    /// When the user began the game that comes before their latest `newer` ones, if they have played so many.
    pub fn start_of_earlier_game(&self, user: UserId, newer: u32) -> Result<Option<Timestamp>, Error> {
        let sql = "SELECT started_at FROM games
                   WHERE id = (SELECT game FROM seats WHERE user = ? ORDER BY game DESC LIMIT 1 OFFSET ?)";
        Ok(self.optional(sql, params![user, newer], |row| row.get(0))?)
    }

    /// The live game that has waited longest for a user's move. One with no clock and no other person keeps nobody
    /// waiting, and is left out.
    pub fn game_waiting_for(&self, user: UserId) -> Result<Option<GameId>, Error> {
        let sql = "SELECT game FROM seats JOIN games ON games.id = game
                   WHERE user = ?1 AND closed_at IS NULL AND paused_after IS NULL AND side = turn
                     AND (clock != ?2 OR EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user != ?1))
                   ORDER BY turn_started_at LIMIT 1";
        Ok(self.optional(sql, params![user, Clock::None.to_string()], |row| row.get(0))?)
    }

    /// A user's display name in their latest game within `scope`.
    pub fn name_of(&self, user: UserId, scope: Scope) -> Result<Option<String>, Error> {
        let sql = "SELECT name FROM seats JOIN games ON games.id = game WHERE user = ?1
            AND iif(?2 IS NULL, EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user = ?3), guild = ?2)
            ORDER BY game DESC LIMIT 1";
        Ok(self.optional(sql, params![user, scope.guild, scope.viewer], |row| row.get(0))?)
    }
}
