//! What tests ask of the bot's database, and how they move its time.

use std::path::PathBuf;
use std::time::Duration;

use sovereign_rules::Position;

use super::{Sent, World};

/// Every column that holds an instant.
const TIMES: &str = "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND (columns.name GLOB '*_at' OR columns.name GLOB '*_until' OR columns.name IN ('at', 'since', 'begin_by'))";

impl World {
    /// Makes all that is stored older, as if the bot had been up all that time.
    pub fn let_pass(&self, time: Duration) {
        self.settle();
        self.age(time.as_millis() as i64, "heartbeat");
    }

    /// The same for a bot that is not running, and was down all that time.
    pub fn stay_down(&self, time: Duration) {
        self.age(time.as_millis() as i64, "");
    }

    /// The same, as if the system's clock had been set back.
    pub fn set_clock_back(&self, time: Duration) {
        self.age(-(time.as_millis() as i64), "");
    }

    fn age(&self, millis: i64, spared_table: &str) {
        let database = self.database();
        let mut listing = database.prepare(TIMES).unwrap();
        let mut sql = String::from("BEGIN IMMEDIATE;");
        for time in listing.query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
            let (table, column) = time.unwrap();
            if table != spared_table {
                sql += &format!("UPDATE {table} SET {column} = {column} - {millis} WHERE {column} > 0;");
            }
        }
        database.execute_batch(&(sql + "COMMIT")).unwrap();
    }

    /// Spares the wait for a server's posts of one kind, or with `*` for all.
    pub fn make_posts_due(&self, kind: &str) {
        self.execute(&format!("UPDATE posts SET due_at = 0 WHERE kind GLOB '{kind}' AND due_at > 0"));
    }

    /// `rows` is a table, with any condition.
    pub fn count(&self, rows: &str) -> u32 {
        self.query(&format!("SELECT count(*) FROM {rows}"))
    }

    #[track_caller]
    pub fn wait_for_count(&self, rows: &str, count: u32) {
        self.wait_for_sql(&format!("SELECT count(*) = {count} FROM {rows}"));
    }

    /// A column of the first game.
    pub fn of_game<T: rusqlite::types::FromSql>(&self, column: &str) -> T {
        self.query(&format!("SELECT {column} FROM games ORDER BY id"))
    }

    /// Waits until the first game meets a condition.
    #[track_caller]
    pub fn wait_for_game(&self, condition: &str) {
        self.wait_for_sql(&format!("SELECT {condition} FROM games ORDER BY id"));
    }

    pub fn position(&self, game: u64) -> Position {
        self.query::<String>(&format!("SELECT fen FROM games WHERE id = {game}")).parse().unwrap()
    }

    /// Every seat's time in milliseconds, between commas.
    pub fn clocks(&self) -> String {
        self.query("SELECT group_concat(time_left) FROM seats")
    }

    /// How many results all ratings for two rest on.
    pub fn rated_results(&self) -> u32 {
        self.query("SELECT sum(games) FROM ratings")
    }

    /// Of the tournaments' pairings, between commas.
    pub fn decisions(&self) -> String {
        self.query("SELECT group_concat(decision) FROM pairings")
    }

    pub fn schema_version(&self) -> u32 {
        self.query("PRAGMA user_version")
    }

    #[track_caller]
    pub fn assert_intact(&self) {
        assert_eq!(self.query::<String>("PRAGMA integrity_check"), "ok");
    }

    /// Waits until the bot has noted every delivery.
    #[track_caller]
    pub fn settle(&self) {
        self.wait_for_sql("SELECT count(*) = 0 FROM announcements");
    }

    #[track_caller]
    pub fn wait_for_sql(&self, condition: &str) {
        let database = self.database();
        self.discord.wait_for(condition, |_| {
            database.query_row(condition, [], |row| row.get::<_, bool>(0)).unwrap().then_some(())
        });
    }

    pub fn database_path(&self) -> PathBuf {
        self.folder.path().join("sovereign-chess.db")
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database_path()).unwrap()
    }

    pub fn query<T: rusqlite::types::FromSql>(&self, sql: &str) -> T {
        self.database().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    pub fn execute(&self, sql: &str) {
        self.database().execute_batch(sql).unwrap();
    }

    /// Holds the database's lock for a while, as another program might.
    pub fn lock_for(&self, time: std::time::Duration) {
        let other_program = self.database();
        other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
        std::thread::sleep(time);
    }

    /// The first post that says this, with no wait between edits of the standings.
    #[track_caller]
    pub fn standings_saying(&self, text: &str) -> Sent {
        self.discord.wait_for(text, |state| {
            self.make_posts_due("standings");
            Some(state.posts.remove(state.posts.iter().position(|post| post.text().contains(text))?))
        })
    }

    /// Lets everyone post as if they had posted nothing yet.
    pub fn renew_allowances(&self) {
        self.execute("DELETE FROM posting_allowances");
    }

    /// Every row of every table, as SQL.
    pub fn dump(&self) -> String {
        let database = self.database();
        let column = |sql: &str| -> Vec<String> {
            database
                .prepare(sql)
                .unwrap()
                .query_map([], |row| row.get(0))
                .unwrap()
                .map(Result::unwrap)
                .collect()
        };
        let rows = column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
            .into_iter()
            .flat_map(|table| {
                let values =
                    column(&format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"))
                        .join(" || ',' || ");
                column(&format!("SELECT 'INSERT INTO {table} VALUES(' || {values} || ');' FROM {table}"))
            });
        rows.collect::<Vec<_>>().join("\n")
    }
}
