//! Finding a player's games.

use rusqlite::{Row, named_params, params};

use crate::{Clock, Error, GameId, GuildId, Timestamp, Transaction, UserId, Venue, columns};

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
        let sql = "SELECT game FROM seats JOIN games ON games.id = game
                   WHERE user = ? AND ending IS NULL AND departure IS NULL ORDER BY game";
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
                   WHERE user = ?1 AND ending IS NULL AND paused_after IS NULL AND side = turn
                     AND (clock != ?2 OR EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user != ?1))
                   ORDER BY turn_started_at LIMIT 1";
        Ok(self.optional(sql, params![user, Clock::None.to_string()], |row| row.get(0))?)
    }

    /// A user's display name in their latest game within `scope`.
    pub fn name_of(&self, user: UserId, scope: Scope) -> Result<Option<String>, Error> {
        Ok(self.optional(
            "SELECT name FROM seats JOIN games ON games.id = game
             WHERE user = :user
               AND iif(:guild IS NULL, EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user = :viewer), guild = :guild)
             ORDER BY game DESC LIMIT 1",
            named_params! { ":user": user, ":guild": scope.guild, ":viewer": scope.viewer },
            |row| row.get(0),
        )?)
    }

    /// A user's results in games for four with another person, where [`Transaction::tallies`] looks.
    pub fn placings(&self, user: UserId, scope: Scope) -> Result<Placings, Error> {
        Ok(self.one(
            "SELECT count(*) FILTER (WHERE placing = 'win'), count(*) FILTER (WHERE placing = 'tie'),
                    count(*) FILTER (WHERE placing = 'loss'), count(*) FILTER (WHERE placing = 'left')
             FROM seats AS own JOIN games ON games.id = own.game
             WHERE user = :user
               AND EXISTS (SELECT 1 FROM seats WHERE game = games.id AND side != own.side AND computer_level IS NULL)
               AND iif(:guild IS NULL, EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user = :viewer), guild = :guild)",
            named_params! { ":user": user, ":guild": scope.guild, ":viewer": scope.viewer },
            |row| Ok(Placings { wins: row.get(0)?, ties: row.get(1)?, losses: row.get(2)?, left: row.get(3)? }),
        )?)
    }

    /// A user's two-player results against each person in each place: in the scope's server, or outside one, in the
    /// viewer's own games. `None` stands for everyone who was forgotten. A tournament's game counts only if both have
    /// moved in it.
    pub fn tallies(&self, user: UserId, scope: Scope) -> Result<Vec<(Option<UserId>, Venue, Tally)>, Error> {
        let read = |row: &Row| {
            let tally = Tally { wins: row.get(1)?, draws: row.get(2)?, losses: row.get(3)? };
            Ok((row.get(0)?, columns::venue(row)?, tally))
        };
        Ok(self.all(
        "SELECT other.user, sum(winner IS own.side), sum(winner IS NULL), sum(winner IS other.side),
                    tables.guild, channel, parent_channel, in_private_thread
             FROM seats AS own
             JOIN games ON games.id = own.game
             JOIN tables ON tables.game = own.game AND number = own.table_number
            JOIN seats AS other ON other.game = own.game AND other.side != own.side
             WHERE own.user = :user AND ending != 'aborted' AND other.computer_level IS NULL AND other.vote_every IS NULL AND variant = 'two-player'
               AND (tournament IS NULL OR turns + (swap = 'taken') >= 2)
               AND iif(:guild IS NULL, :viewer IN (own.user, other.user), games.guild = :guild)
             GROUP BY other.user, channel",
        named_params! { ":user": user, ":guild": scope.guild, ":viewer": scope.viewer },
        read,
    )?)
    }
}
