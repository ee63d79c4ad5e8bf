//! Reading and writing one game's rows.

use crate::{
    Crowd, Error, Event, Finish, Game, GameId, GuildId, Player, RatingChange, Reason, Revision, Seat, Seats,
    Table, Terms, Timestamp, Transaction, time,
};
use rusqlite::{Row, params};
use sovereign_rules::{Act, Checkpoint, Position, PositionKey, Record, Side, Swap, Turn, Variant};

use crate::columns::{self, invalid, parsed, parsed_if_any};

const SWAP_NAMES: [(Swap, &str); 4] =
    [(Swap::Ahead, "ahead"), (Swap::Open, "open"), (Swap::Taken, "taken"), (Swap::Gone, "gone")];

impl Transaction<'_> {
    /// Starts a game, from the end of `record`, at one table or two. `guild` is the server whose ratings it counts in.
    pub fn create_game(
        &self,
        (table, other_table): (Table, Option<Table>),
        guild: Option<GuildId>,
        terms: Terms,
        record: &Record,
        seats: Seats,
        now: Timestamp,
    ) -> Result<Game, Error> {
        let imported_acts = record.acts().len() as u32;
        let id = self.one(
            "INSERT INTO games (guild, language, clock, rated, assist, start_fen, imported_acts, started_at, variant,
                revision, fen, earlier_keys, turns, swap, turn_started_at, reminders)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', x'', 0, '', 0, 0) RETURNING id",
            params![
                guild,
                terms.language.to_string(),
                terms.clock.to_string(),
                terms.rated,
                terms.assist,
                columns::start_fen(record),
                imported_acts,
                now,
                record.start().variant().to_string(),
            ],
            |row| row.get(0),
        )?;
        let mut game = Game {
            id,
            revision: Revision(0),
            table,
            other_table,
            guild,
            recent: Vec::new(),
            terms,
            state: record.game().clone(),
            seats,
            imported_acts,
            started: now,
            turn_started: now,
            reminders: 0,
            finish: None,
            paused_after: None,
            vote_lasts: None,
            tournament: None,
            begin_by: None,
            climb: None,
            opening: None,
        };
        game.remember_turns(record.turns());
        for table in game.tables() {
            self.place_table(id, table)?;
        }
        let events: Vec<_> = record.acts().iter().copied().map(Event::Act).collect();
        self.save_game(&mut game, &events, now)?;
        Ok(game)
    }

    /// Stores `game` and appends the `events` that brought it there, each raising its revision.
    /// Fails with [`Error::Stale`] unless the stored game is live and at `game`'s revision.
    pub fn save_game(&self, game: &mut Game, events: &[Event], now: Timestamp) -> Result<(), Error> {
        let Checkpoint { position, earlier, turns, swap, .. } = game.state.checkpoint();
        let recent_acts: Vec<_> = game.recent.iter().map(|turn| turn.act().to_string()).collect();
        let revision = Revision(game.revision.0 + events.len() as u64);
        let changed = self.execute(
            "UPDATE games SET revision = ?, fen = ?, recent_fen = ?, recent_acts = ?, earlier_keys = ?, turns = ?,
                swap = ?, turn_started_at = ?, reminders = ?, movers_guild = ?,
                ending = ?, winner = ?, ended_at = ?, ended_by = ?, paused_after = ?,
                needs_gateway = ?, begin_by = ?, rung = ?, is_assisted = ?, rung_after = ?, opening = ?, turn = ?, vote_lasts = ?
             WHERE id = ? AND revision = ? AND ending IS NULL",
            params![
                revision,
                position.to_string(),
                game.recent.first().map(|turn| turn.before().to_string()),
                recent_acts.join(" "),
                earlier.iter().flat_map(|key| key.0.to_le_bytes()).collect::<Vec<_>>(),
                turns,
                SWAP_NAMES.iter().find(|(state, _)| state == swap).map(|(_, name)| name),
                game.turn_started,
                game.reminders,
                game.table_of(game.turn()).venue.guild,
                game.finish.map(|finish| finish.reason.to_string()),
                game.finish.and_then(|finish| finish.winner).map(Side::number),
                game.finish.map(|finish| finish.at),
                game.finish.and_then(|finish| finish.by),
                game.paused_after.map(time::millis),
                game.needs_gateway(),
                game.begin_by,
                game.climb.map(|climb| climb.rung),
                game.climb.is_some_and(|climb| climb.is_assisted),
                game.climb.and_then(|climb| climb.rung_after),
                game.opening,
                game.turn().number(),
                game.vote_lasts.map(time::millis),
                game.id,
                game.revision,
            ],
        )?;
        if changed == 0 {
            return Err(Error::Stale);
        }
        self.append_events(game.id, game.revision, events, now)?;
        game.revision = revision;
        self.save_tables(game)?;
        game.seats.sides().try_for_each(|side| self.save_seat(game, side))?;
        if game.is_live() { Ok(()) } else { self.count_result(game.id, 1) }
    }

    /// Stores a new result of a finished game, with its seats' new changes of rating.
    pub fn save_correction(&self, game: &Game, finish: Finish) -> Result<(), Error> {
        self.count_result(game.id, -1)?;
        let sql = "UPDATE games SET ending = ?, winner = ? WHERE id = ? AND ending IS NOT NULL";
        self.execute(sql, params![finish.reason.to_string(), finish.winner.map(Side::number), game.id])?;
        game.seats.sides().try_for_each(|side| self.save_seat(game, side))?;
        self.count_result(game.id, 1)
    }

    fn save_seat(&self, game: &Game, side: Side) -> Result<(), Error> {
        let seat = &game.seats[side];
        let placing = if game.variant() == Variant::Royale { game.placing(side) } else { None };
        let user = seat.player.user();
        let level = seat.player.level();
        let (before, after) = seat.rating_change.map(|change| (change.before, change.after)).unzip();
        let time_left = time::millis(seat.time_left);
        let number = side.number();
        // Leaving the user alone where it stays spares its index a write on every move.
        let updated = self.execute(
            "UPDATE seats SET time_left = ?, draw_offer = ?, takeback_request = ?, takeback_consent = ?,
                has_offered_draw = ?, has_asked_takeback = ?, rating_before = ?, rating_after = ?,
                              departure = ?, placing = ?,
             moved_on_page = ?, away_until = ?, has_turned_up = ?, ready_at = ?, waited_for = ?
             WHERE game = ? AND side = ? AND user IS ? AND computer_level IS ? AND table_number = ?",
            params![
                time_left,
                seat.draw_offer,
                seat.takeback_request,
                seat.takeback_consent,
                seat.has_offered_draw,
                seat.has_asked_takeback,
                before,
                after,
                seat.departure.map(|reason| reason.to_string()),
                placing.map(|placing| placing.to_string()),
                seat.moved_on_page,
                seat.away_until,
                seat.has_turned_up,
                seat.ready_at,
                time::millis(seat.waited_for),
                game.id,
                number,
                user,
                level,
                seat.table
            ],
        )?;
        if updated == 0 {
            let (every, organizer) =
                seat.player.crowd().map(|crowd| (time::millis(crowd.every), crowd.organizer)).unzip();
            self.execute(
                "REPLACE INTO seats (game, side, user, name, computer_level, table_number, vote_every, organizer, time_left, closed_at)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, (SELECT ended_at FROM games WHERE id = ?1))",
                params![game.id, number, user, seat.name, level, seat.table, every, organizer.flatten()],
            )?;
            return self.save_seat(game, side);
        }
        Ok(())
    }

    /// A game as it is seen from its first table.
    pub fn load_game(&self, id: GameId) -> Result<Option<Game>, Error> {
        let sql = "SELECT * FROM games WHERE id = ?";
        self.optional(sql, [id], |row| self.read_game(id, row)).map_err(Error::in_game(id))
    }

    /// Frees the channel of a game that cannot be read. Its rows are kept, for repair.
    pub fn abort_damaged_game(&self, id: GameId, now: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE games SET ending = ?, ended_at = ? WHERE id = ? AND ending IS NULL";
        self.execute(sql, params![Reason::Aborted.to_string(), now, id])?;
        self.execute("UPDATE tables SET is_live = false WHERE game = ?", [id])?;
        self.set_deadline(id, None)
    }

    fn read_game(&self, id: GameId, row: &Row) -> rusqlite::Result<Game> {
        let seats = self.all("SELECT * FROM seats WHERE game = ? ORDER BY side", [id], read_seat)?;
        let recent = read_recent_turns(row)?;
        let state = sovereign_rules::Game::resume(read_checkpoint(row, recent.last().cloned())?);
        if row.get::<_, String>("variant")? != state.position().variant().to_string() {
            return Err(invalid("its position is of another variant"));
        }
        if seats.len() != state.position().sides().count() {
            return Err(invalid("it does not have a seat for each side"));
        }
        let seats: Seats = seats.into_iter().collect();
        let finish = read_finish(row)?;
        if finish
            .and_then(|finish| finish.winner)
            .is_some_and(|winner| seats.sides().all(|side| side != winner))
        {
            return Err(invalid("its winner has no seat"));
        }
        let mut tables = self.read_tables(id)?.into_iter();
        Ok(Game {
            id,
            revision: row.get("revision")?,
            table: tables.next().ok_or_else(|| invalid("it has no table"))?,
            other_table: tables.next(),
            guild: row.get("guild")?,
            recent,
            terms: columns::terms(row)?,
            vote_lasts: row.get::<_, Option<_>>("vote_lasts")?.map(time::duration),
            state,
            seats,
            imported_acts: row.get("imported_acts")?,
            started: row.get("started_at")?,
            turn_started: row.get("turn_started_at")?,
            reminders: row.get("reminders")?,
            finish,
            paused_after: row.get::<_, Option<i64>>("paused_after")?.map(time::duration),
            tournament: row.get("tournament")?,
            begin_by: row.get("begin_by")?,
            climb: crate::ladder::read_climb(row)?,
            opening: row.get("opening")?,
        })
    }
}

fn read_finish(row: &Row) -> rusqlite::Result<Option<Finish>> {
    let Some(reason) = parsed_if_any(row, "ending")? else { return Ok(None) };
    let winner = row.get::<_, Option<u8>>("winner")?.map(columns::side).transpose()?;
    Ok(Some(Finish { reason, winner, at: row.get("ended_at")?, by: row.get("ended_by")? }))
}

fn read_recent_turns(row: &Row) -> rusqlite::Result<Vec<Turn>> {
    let Some(start) = parsed_if_any::<Position>(row, "recent_fen")? else { return Ok(Vec::new()) };
    let mut turns = Vec::<Turn>::new();
    for act in row.get::<_, String>("recent_acts")?.split(' ') {
        let before = turns.last().map_or(&start, Turn::after);
        turns.push(Turn::of(before, act.parse::<Act>().map_err(invalid)?).map_err(invalid)?);
    }
    Ok(turns)
}

fn read_checkpoint(row: &Row, last_turn: Option<Turn>) -> rusqlite::Result<Checkpoint> {
    let (keys, swap): (Vec<u8>, String) = (row.get("earlier_keys")?, row.get("swap")?);
    Ok(Checkpoint {
        position: parsed(row, "fen")?,
        last_turn,
        earlier: keys.as_chunks().0.iter().map(|&bytes| PositionKey(u64::from_le_bytes(bytes))).collect(),
        turns: row.get("turns")?,
        swap: SWAP_NAMES
            .iter()
            .find(|(_, name)| *name == swap)
            .ok_or_else(|| invalid("its swap state is unknown"))?
            .0,
    })
}

fn read_seat(row: &Row) -> rusqlite::Result<Seat> {
    let player = match (row.get("user")?, row.get("computer_level")?) {
        (Some(user), _) => Player::Person(user),
        (None, Some(level)) => Player::Computer(level),
        (None, None) => match row.get::<_, Option<_>>("vote_every")? {
            Some(every) => {
                Player::Crowd(Crowd { every: time::duration(every), organizer: row.get("organizer")? })
            }
            None => Player::Forgotten,
        },
    };
    let ratings = Option::zip(row.get("rating_before")?, row.get("rating_after")?);
    Ok(Seat {
        player,
        name: row.get("name")?,
        table: row.get("table_number")?,
        time_left: time::duration(row.get("time_left")?),
        draw_offer: row.get("draw_offer")?,
        takeback_request: row.get("takeback_request")?,
        takeback_consent: row.get("takeback_consent")?,
        has_offered_draw: row.get("has_offered_draw")?,
        has_asked_takeback: row.get("has_asked_takeback")?,
        departure: parsed_if_any(row, "departure")?,
        moved_on_page: row.get("moved_on_page")?,
        away_until: row.get("away_until")?,
        waited_for: time::duration(row.get("waited_for")?),
        has_turned_up: row.get("has_turned_up")?,
        ready_at: row.get("ready_at")?,
        rating_change: ratings.map(|(before, after)| RatingChange { before, after }),
    })
}
