//! Reading and writing a tournament's rows.

use rusqlite::{Row, params};

use super::{Entrant, Pairing, Tournament};
use crate::columns::{self, invalid, parsed, parsed_if_any};
use crate::{ChannelId, Error, Game, GameId, GuildId, Phase, TournamentId, Transaction, UserId, time};

impl Transaction<'_> {
    /// Stores a new one, and gives it its id.
    pub fn create_tournament(&self, new: &mut Tournament) -> Result<(), Error> {
        let terms = new.terms;
        let before = Tournament::new(new.guild, new.channel, new.format, new.terms);
        new.id = self.one(
            "INSERT INTO tournaments (guild, channel, name, format, language, clock, rated, assist, phase)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, '') RETURNING id",
            params![
                new.guild,
                new.channel,
                new.name,
                new.format.to_string(),
                terms.language.to_string(),
                terms.clock.to_string(),
                terms.rated,
                terms.assist
            ],
            |row| row.get(0),
        )?;
        self.save_tournament(&before, new)
    }

    /// Stores what has changed from `before`, which is as it was read in this transaction.
    pub fn save_tournament(&self, before: &Tournament, after: &Tournament) -> Result<(), Error> {
        let id = after.id;
        self.execute(
            "UPDATE tournaments SET message = ?, organizer = ?, rounds = ?, starts_at = ?, phase = ?, period = ?,
                 period_ends_at = ?, cycles = ?, season = ?, next_season = ?, thread_trouble = ?, edited_at = ?
             WHERE id = ?",
params![after.message, after.organizer, after.rounds, after.starts, after.phase.to_string(), after.period.map(time::millis), after.period_ends, after.cycles, after.season, after.next_season, after.thread_trouble.map(|trouble| trouble.to_string()), after.edited, id], )?;
        self.execute(
            "DELETE FROM entrants WHERE tournament = ? AND number >= ?",
            params![id, after.entrants.len() as u32],
        )?;
        for (number, entrant) in changed(&before.entrants, &after.entrants) {
            self.execute(
                "REPLACE INTO entrants (tournament, number, user, name, has_withdrawn) VALUES (?, ?, ?, ?, ?)",
                params![id, number, entrant.user, entrant.name, entrant.has_withdrawn],
            )?;
        }
        for (number, &Pairing { round, first, second, thread, game, decision, is_excused, .. }) in
            changed(&before.pairings, &after.pairings)
        {
            let second = second.map(|second| second as u32);
            let decision = decision.map(|decision| decision.to_string());
            self.execute(
                "REPLACE INTO pairings (tournament, number, round, first, second, thread, game, decision,
                     first_excused, second_excused)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    number,
                    round,
                    first as u32,
                    second,
                    thread,
                    game,
                    decision,
                    is_excused[0],
                    is_excused[1]
                ],
            )?;
        }
        Ok(())
    }

    /// One by its id.
    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, Error> {
        let entrants =
            self.all("SELECT * FROM entrants WHERE tournament = ? ORDER BY number", [id], |row| {
                Ok(Entrant {
                    user: row.get("user")?,
                    name: row.get("name")?,
                    has_withdrawn: row.get("has_withdrawn")?,
                })
            })?;
        let sql = "SELECT pairings.*, paused_after IS NOT NULL AND begin_by IS NULL AS is_paused, begin_by,
                (SELECT max(away_until) FROM seats WHERE seats.game = live.id) AS away_until
            FROM pairings LEFT JOIN games AS live ON live.id = pairings.game AND decision IS NULL
            WHERE pairings.tournament = ? ORDER BY number";
        let pairings = self.all(sql, [id], |row| read_pairing(row, entrants.len()))?;
        Ok(self.optional("SELECT * FROM tournaments WHERE id = ?", [id], |row| {
            Ok(Tournament {
                id,
                message: row.get("message")?,
                organizer: row.get("organizer")?,
                name: row.get("name")?,
                rounds: row.get("rounds")?,
                starts: row.get("starts_at")?,
                phase: parsed(row, "phase")?,
                entrants,
                pairings,
                keeps_earlier_rules: row.get("keeps_earlier_rules")?,
                period: row.get::<_, Option<i64>>("period")?.map(time::duration),
                period_ends: row.get("period_ends_at")?,
                cycles: row.get("cycles")?,
                season: row.get("season")?,
                next_season: row.get("next_season")?,
                thread_trouble: parsed_if_any(row, "thread_trouble")?,
                edited: row.get("edited_at")?,
                ..Tournament::new(
                    row.get("guild")?,
                    row.get("channel")?,
                    parsed(row, "format")?,
                    columns::terms(row)?,
                )
            })
        })?)
    }

    /// How many of a server's have not ended.
    pub fn open_tournaments(&self, guild: GuildId) -> Result<u32, Error> {
        let sql = "SELECT count(*) FROM tournaments WHERE guild = ? AND phase IN ('sign-up', 'running')";
        Ok(self.one(sql, [guild], |row| row.get(0))?)
    }

    /// Those that a user has entered.
    pub fn tournaments_of(&self, user: UserId) -> Result<Vec<TournamentId>, Error> {
        Ok(self.all("SELECT tournament FROM entrants WHERE user = ?", [user], |row| row.get(0))?)
    }

    /// Makes a game one of a tournament's.
    pub fn enter_game(&self, game: &mut Game, tournament: TournamentId) -> Result<(), Error> {
        game.tournament = Some(tournament);
        self.change("UPDATE games SET tournament = ? WHERE id = ?", params![tournament, game.id])
    }

    /// Whether a channel is the thread of a pairing that is still to be decided.
    pub fn is_pairing_thread(&self, channel: ChannelId) -> Result<bool, Error> {
        let sql = "SELECT EXISTS (SELECT 1 FROM pairings WHERE thread = ? AND decision IS NULL)";
        Ok(self.one(sql, [channel], |row| row.get(0))?)
    }

    /// A server's latest tournaments that were not canceled. Those that are running come first.
    pub fn tournaments_in(&self, guild: GuildId, limit: u32) -> Result<Vec<TournamentId>, Error> {
        let sql = "SELECT id FROM tournaments WHERE guild = ? AND phase != 'canceled'
            ORDER BY phase != 'running', id DESC LIMIT ?";
        Ok(self.all(sql, params![guild, limit], |row| row.get(0))?)
    }

    /// The latest tournaments in one phase that a user has entered, in one server or in all.
    pub fn entered_tournaments(
        &self,
        user: UserId,
        guild: Option<GuildId>,
        phase: Phase,
        limit: u32,
    ) -> Result<Vec<TournamentId>, Error> {
        let sql = "SELECT id FROM entrants JOIN tournaments ON id = tournament
            WHERE user = ? AND guild = ifnull(?, guild) AND phase = ? ORDER BY id DESC LIMIT ?";
        Ok(self.all(sql, params![user, guild, phase.to_string(), limit], |row| row.get(0))?)
    }

    /// The live game, named by its id or its channel, that a user has not yet turned up for.
    pub fn game_missing(
        &self,
        user: UserId,
        game: Option<GameId>,
        channel: ChannelId,
    ) -> Result<Option<GameId>, Error> {
        let sql = "SELECT game FROM seats INDEXED BY missing_players JOIN tables USING (game)
            WHERE user = ? AND NOT has_turned_up AND is_live AND (game = ? OR channel = ?)";
        Ok(self.optional(sql, params![user, game, channel], |row| row.get(0))?)
    }
}

fn changed<'a, T: PartialEq>(before: &'a [T], after: &'a [T]) -> impl Iterator<Item = (u32, &'a T)> {
    (0..).zip(after).filter(|&(number, new)| before.get(number as usize) != Some(new))
}

fn read_pairing(row: &Row, entrants: usize) -> rusqlite::Result<Pairing> {
    let entrant = |number: u32| {
        Some(number as usize)
            .filter(|&number| number < entrants)
            .ok_or_else(|| invalid("a pairing names no entrant"))
    };
    Ok(Pairing {
        round: row.get("round")?,
        first: entrant(row.get("first")?)?,
        second: row.get::<_, Option<u32>>("second")?.map(entrant).transpose()?,
        thread: row.get("thread")?,
        game: row.get("game")?,
        is_paused: row.get("is_paused")?,
        begin_by: row.get("begin_by")?,
        away_until: row.get("away_until")?,
        is_excused: [row.get("first_excused")?, row.get("second_excused")?],
        decision: parsed_if_any(row, "decision")?,
    })
}
