//! Every time that the database stores, and what an outage or a step of the system's clock does to it.

use rusqlite::{named_params, params};

use crate::{Error, Inlet, Shard, Timestamp, Transaction};

enum Kind {
    /// It has happened, or was chosen by the calendar. Nothing moves it.
    Date,
    /// It runs whether or not the bot is up, so only a step of the clock moves it.
    Timer,
    /// A game waits for a player until then. An outage of the game's inlet puts it off too.
    InGame,
    /// The same for a time that counts from the start of the turn, which may lie within the outage.
    InTurn,
    /// A server waits for its members until then. An outage of its shard puts it off too. This SQL gives the server.
    InServer(&'static str),
}

use Kind::{Date, InGame, InServer, InTurn, Timer};

const RUNNING_LEAGUE: &str =
    "kind = 'progress' AND post ->> 'tournament' IN (SELECT id FROM tournaments WHERE phase = 'running')";
const CHOSEN_BY_CALENDAR: &str = "kind = 'next-daily' OR kind = 'progress' AND post ->> 'tournament' IN (SELECT id FROM tournaments WHERE phase = 'sign-up')";

/// A table, a column, its kind, and the rows that are meant. Of several lines for one column, the first that fits holds.
/// A line comes before those of the times that it reads.
const STORED_TIMES: &[(&str, &str, Kind, &str)] = &[
    ("deadlines", "due_at", InGame, "begin_by IS NOT NULL"),
    ("deadlines", "due_at", InTurn, "true"),
    ("games", "turn_started_at", InTurn, "true"),
    ("games", "started_at", InGame, "begin_by IS NOT NULL"),
    ("games", "begin_by", InGame, "begin_by IS NOT NULL"),
    ("games", "ended_at", Date, "true"),
    ("seats", "closed_at", Date, "true"),
    ("seats", "away_until", InGame, "away_until IS NOT NULL"),
    // Whoever was ready before a long outage may have gone, and their clock must not start without them.
    ("seats", "ready_at", Timer, "ready_at IS NOT NULL"),
    ("events", "at", Date, "true"),
    ("times_away", "began_at", InServer("NULL"), "true"),
    ("times_away", "ends_at", InServer("NULL"), "true"),
    ("challenges", "expires_at", Timer, "true"),
    ("drills", "due_at", Timer, "due_at IS NOT NULL"),
    ("requests", "starts_at", Timer, "true"),
    ("requests", "expires_at", Timer, "true"),
    ("vote_offers", "expires_at", Timer, "true"),
    ("tournaments", "period_ends_at", InServer("guild"), "phase = 'running'"),
    ("tournaments", "starts_at", Date, "true"),
    ("tournaments", "edited_at", Timer, "true"),
    ("posts", "due_at", Date, CHOSEN_BY_CALENDAR),
    ("posts", "due_at", InServer("guild"), RUNNING_LEAGUE),
    ("posts", "due_at", Timer, "true"),
    ("announcements", "due_at", Timer, "true"),
    ("announcements", "token_expires_at", Timer, "true"),
    ("messages", "due_at", Timer, "due_at > 0"),
    ("messages", "sent_at", Timer, "true"),
    ("messages", "token_expires_at", Timer, "true"),
    ("interactions", "expires_at", Timer, "true"),
    ("studies", "changed_at", Date, "true"),
    ("links", "expires_at", Timer, "true"),
    ("links", "signs_in_until", Timer, "true"),
    ("drafted_reasons", "expires_at", Timer, "true"),
    ("posting_allowances", "expires_at", Timer, "true"),
    ("unaccepted_challenges", "closed_at", Timer, "true"),
    ("seekers", "pinged_at", Timer, "pinged_at > 0"),
    ("ratings", "rated_at", Date, "true"),
    ("royale_ratings", "rated_at", Date, "true"),
    ("outages", "since", Timer, "true"),
    ("heartbeat", "at", Timer, "true"),
];

const WHOLE_GAP: &str = ":to - :from";
/// A turn loses only the part of an outage that it was there for. That of a player who is away moves with their return.
const GAP_IN_TURN: &str = "iif(
    EXISTS (SELECT 1 FROM seats AS mover WHERE mover.game = games.id AND side = turn AND away_until > :from),
    :to - :from,
    max(0, :to - max(:from, turn_started_at)))";
/// Under a minute is nothing to a game with no clock, so those are spared the write.
const WORTH_GIVING_BACK: &str = "(clock != '-' OR vote_lasts IS NOT NULL OR :to - :from >= 60000)";

impl Transaction<'_> {
    /// Gives back the time for which the bot was down.
    pub fn give_back_downtime(&self, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        self.put_off("true", Some(Shard::WHOLE), from, to)
    }

    /// Gives back the time in which nothing could come by this inlet.
    pub fn give_back_outage(&self, inlet: Inlet, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        let served = match inlet {
            Inlet::Gateway(shard) => format!("needs_gateway AND {}", shard.condition("movers_guild")),
            Inlet::Direct => "NOT needs_gateway".to_owned(),
        };
        self.put_off(&format!("{served} AND {WORTH_GIVING_BACK}"), inlet.shard(), from, to)
    }

    /// Has every running turn begin anew.
    pub fn restart_turns(&self, now: Timestamp) -> Result<(), Error> {
        const RUNNING: &str = "ending IS NULL AND begin_by IS NULL AND turn_started_at < ?1";
        let sql = format!(
            "UPDATE deadlines SET due_at = due_at + ?1 - turn_started_at FROM games WHERE id = game AND {RUNNING}"
        );
        self.execute(&sql, params![now])?;
        self.change(&format!("UPDATE games SET turn_started_at = ?1 WHERE {RUNNING}"), params![now])
    }

    /// Follows a clock that was set from `from` to `to`, either way: all that is still to come moves with it.
    pub fn follow_clock(&self, from: Timestamp, to: Timestamp) -> Result<(), Error> {
        for (table, column, kind, rows) in lines() {
            let sql = match kind {
                Date => continue,
                Timer | InServer(_) => in_table(table, column, &rows),
                InGame | InTurn => in_live_games(table, column, WHOLE_GAP, &rows),
            };
            self.execute(&sql, named_params! { ":from": from, ":to": to })?;
        }
        Ok(())
    }

    fn put_off(
        &self,
        games: &str,
        servers: Option<Shard>,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<(), Error> {
        for (table, column, kind, rows) in lines() {
            let sql = match (kind, servers) {
                (Date | Timer, _) | (InServer(_), None) => continue,
                (InServer(guild), Some(shard)) => {
                    in_table(table, column, &format!("{rows} AND {}", shard.condition(guild)))
                }
                (InGame, _) => in_live_games(table, column, WHOLE_GAP, &format!("{rows} AND {games}")),
                (InTurn, _) => in_live_games(table, column, GAP_IN_TURN, &format!("{rows} AND {games}")),
            };
            self.execute(&sql, named_params! { ":from": from, ":to": to })?;
        }
        Ok(())
    }
}

/// The list, with each line's rows narrowed to those that no earlier line has taken.
fn lines() -> impl Iterator<Item = (&'static str, &'static str, &'static Kind, String)> {
    STORED_TIMES.iter().enumerate().map(|(place, (table, column, kind, own_rows))| {
        let mut rows = format!("({own_rows})");
        for (earlier_table, earlier_column, _, taken) in &STORED_TIMES[..place] {
            if (earlier_table, earlier_column) == (table, column) {
                rows += &format!(" AND NOT ({taken})");
            }
        }
        (*table, *column, kind, rows)
    })
}

fn in_table(table: &str, column: &str, rows: &str) -> String {
    format!("UPDATE {table} SET {column} = {column} + {WHOLE_GAP} WHERE {rows}")
}

/// The index keeps finished games, of which there may be very many, from being read.
fn in_live_games(table: &str, column: &str, gap: &str, rows: &str) -> String {
    const LIVE: &str = "games INDEXED BY live_games";
    let change = format!("SET {column} = {column} + {gap}");
    if table == "games" {
        format!("UPDATE {LIVE} {change} WHERE ending IS NULL AND {rows}")
    } else {
        format!(
            "UPDATE {table} {change} FROM {LIVE} WHERE games.id = {table}.game AND ending IS NULL AND {rows}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;

    /// The names of the whole numbers that are no instants.
    const OTHER_NUMBERS: &str = "
        arbiter attempts best_win blocked by_follow_up challenge challenger channel color_blind computer_level confirms count
        cycles day detail draw_offer ended_by epoch first first_excused from_browser game games guild has_asked_takeback
        has_left has_offered_draw has_seen_solution has_turned_up has_withdrawn id imported_acts in_private_thread
        in_thread interaction is_assisted is_correction is_first_answer is_over is_rated keeps_earlier_rules last_challenge
        last_game last_study last_tournament message move moved_on_page moves_first needs_gateway next_season number
        opened_thread opponent organizer outcome parent_channel paused_after period pings place puzzle puzzle_channel
        puzzle_hour rated rated_with_computer reachable rematch_of reminders results_channel revision round rounds rung
        rung_after season second second_excused shard shards side steps streak subject takeback_consent takeback_request
        takes_challenges thread time_left times_given tournament turn turns user version waited_for winner
        follows has_voted is_closed is_first last_opponent no_shows times_agreed vote_every vote_lasts
        bytes game_revision study assist is_live movers_guild tries was_last_right wins draws losses left_early table_number";

    #[test]
    fn every_whole_number_in_the_schema_is_listed_as_a_time_or_known_to_be_none() {
        let sql = "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                   WHERE tables.type = 'table' AND columns.type = 'INTEGER'";
        let read = |tx: &Transaction| Ok(tx.all(sql, [], |row| row.try_into())?);
        let mut unlisted: Vec<(String, String)> = Store::in_memory().unwrap().read::<_, Error>(read).unwrap();
        unlisted.retain(|(_, column)| OTHER_NUMBERS.split_whitespace().all(|other| other != column));
        assert!(unlisted.len() > 30);
        unlisted
            .retain(|(table, column)| STORED_TIMES.iter().all(|line| (line.0, line.1) != (table, column)));
        assert_eq!(unlisted, [], "say in STORED_TIMES what an outage does to these");
    }
}
