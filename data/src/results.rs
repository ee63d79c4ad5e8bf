//! Each player's results, summed as their games end.

use rusqlite::{Row, named_params, params};

use crate::{Error, GameId, Placings, Scope, Tally, Transaction, UserId, Venue, columns};

/// A player's most played opponents are sought among so many of their largest rivalries.
const RIVALRIES_READ: u32 = 40;

impl Transaction<'_> {
    /// Adds a finished game to its players' sums. With `times` at -1, takes it out again.
    pub(crate) fn count_result(&self, game: GameId, times: i32) -> Result<(), Error> {
        self.execute(
            "INSERT INTO totals SELECT user, kind, guild, ?2 * wins, ?2 * draws, ?2 * losses, ?2 * left_early
             FROM results WHERE game = ?1
             ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                losses = losses + excluded.losses, left_early = left_early + excluded.left_early",
            params![game, times],
        )?;
        self.change(
            "INSERT INTO rivalries
             SELECT user, opponent, guild, channel, parent_channel, in_private_thread, ?2 * wins, ?2 * draws, ?2 * losses
             FROM results WHERE game = ?1 AND kind = 'people'
             ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                losses = losses + excluded.losses",
            params![game, times],
        )
    }

    /// In one server, or with none in all.
    fn total(&self, user: UserId, kind: &str, guild: Option<crate::GuildId>) -> Result<Placings, Error> {
        let sql = "SELECT ifnull(sum(wins), 0), ifnull(sum(draws), 0), ifnull(sum(losses), 0), ifnull(sum(left_early), 0)
            FROM totals WHERE user = ?1 AND kind = ?2 AND guild = ifnull(?3, guild)";
        let (wins, ties, losses, left) = self.one(sql, params![user, kind, guild], |row| row.try_into())?;
        Ok(Placings { wins, ties, losses, left })
    }

    /// A user's two-player results against the computer, wherever they were played.
    pub fn tally_against_computer(&self, user: UserId) -> Result<Tally, Error> {
        self.total(user, "computer", None).map(as_tally)
    }

    /// A user's two-player results against people: in the scope's server, or outside one, in the viewer's own games.
    pub fn tally_against_people(&self, user: UserId, scope: Scope) -> Result<Tally, Error> {
        if sees_totals(user, scope) {
            return self.total(user, "people", scope.guild).map(as_tally);
        }
        let mut sum = Tally::default();
        self.tallies(user, scope)?.into_iter().for_each(|(.., tally)| sum += tally);
        Ok(sum)
    }

    /// The same for games for four with another person.
    pub fn placings(&self, user: UserId, scope: Scope) -> Result<Placings, Error> {
        if sees_totals(user, scope) {
            return self.total(user, "four", scope.guild);
        }
        let sql = "SELECT ifnull(sum(wins), 0), ifnull(sum(draws), 0), ifnull(sum(losses), 0), ifnull(sum(left_early), 0)
            FROM seats AS viewers CROSS JOIN results ON results.game = viewers.game
            WHERE viewers.user = ? AND +results.user = ? AND kind = 'four'";
        let (wins, ties, losses, left) = self.one(sql, [scope.viewer, user], |row| row.try_into())?;
        Ok(Placings { wins, ties, losses, left })
    }

    /// A user's results against their most played opponents in each place, within `scope`. `None` stands for
    /// everyone who was forgotten.
    pub fn tallies(&self, user: UserId, scope: Scope) -> Result<Vec<(Option<UserId>, Venue, Tally)>, Error> {
        let mut opponents = vec![Some(scope.viewer)];
        if sees_totals(user, scope) {
            let sql = "SELECT opponent FROM rivalries WHERE user = ?1 AND guild = ifnull(?2, guild)
                ORDER BY wins + draws + losses DESC LIMIT ?3";
            opponents = self.all(sql, params![user, scope.guild, RIVALRIES_READ], |row| row.get(0))?;
            opponents.sort_unstable();
            opponents.dedup();
        }
        let mut tallies = Vec::new();
        for opponent in opponents {
            let read = |row: &Row| {
                let tally = Tally { wins: row.get(0)?, draws: row.get(1)?, losses: row.get(2)? };
                Ok((opponent, columns::venue(row)?, tally))
            };
            tallies.extend(self.all(
                "SELECT sum(wins), sum(draws), sum(losses), nullif(guild, 0) AS guild, channel, parent_channel, in_private_thread
                 FROM rivalries WHERE user = :user AND opponent IS :opponent AND guild = ifnull(:guild, guild)
                 GROUP BY rivalries.guild, channel HAVING sum(wins + draws + losses) > 0",
                named_params! { ":user": user, ":opponent": opponent, ":guild": scope.guild },
                read,
            )?);
        }
        Ok(tallies)
    }
}

fn sees_totals(user: UserId, scope: Scope) -> bool {
    scope.guild.is_some() || scope.viewer == user
}

fn as_tally(Placings { wins, ties, losses, .. }: Placings) -> Tally {
    Tally { wins, draws: ties, losses }
}
