//! Removing all that names a user, for good.
//!
//! A backup from before would bring them back. So each erasure also leaves a line in a file beside the database,
//! which no restore replaces: a random id, and a digest of that and the user's id.

use crate::{Error, GameId, Store, Transaction, UserId};
use std::fs;
use std::io::{self, Write};

use rusqlite::params;
use sha2::{Digest, Sha256};

use crate::files::{FORGOTTEN, beside, private_file};

const EMPTY_SEAT: &str =
    "user = NULL, name = '', rating_before = NULL, rating_after = NULL, deviation_before = NULL";

/// Where users' ids are, and what becomes of their rows. With no change named, the rows are deleted. A block that
/// someone else has set stays, or being forgotten would be a way around it.
const TRACES: &[(&str, &str, Option<&str>)] = &[
    ("seats", "user", Some(EMPTY_SEAT)),
    ("games", "ended_by", Some("ended_by = NULL")),
    ("tournaments", "organizer", Some("organizer = NULL")),
    ("entrants", "user", Some("user = NULL, name = '', has_withdrawn = true")),
    ("rulings", "arbiter", Some("arbiter = NULL, name = '', reason = NULL")),
    ("seats", "organizer", Some("organizer = NULL")),
    ("searchers", "last_opponent", Some("last_opponent = NULL")),
    ("rivalries", "opponent", Some("opponent = NULL")),
    ("rivalries", "user", None),
    ("totals", "user", None),
    ("audience", "user", None),
    ("ballots", "user", None),
    ("daily_streaks", "user", None),
    ("drills", "user", None),
    ("own_dailies", "user", None),
    ("regulars", "user", None),
    ("requests", "user", None),
    ("searchers", "user", None),
    ("vote_offers", "opponent", None),
    ("vote_offers", "organizer", None),
    ("blocks", "user", None),
    ("challenges", "challenger", None),
    ("challenges", "opponent", None),
    ("climbers", "user", None),
    ("daily_solvers", "user", None),
    ("drafted_reasons", "arbiter", None),
    ("guests", "user", None),
    ("links", "user", None),
    ("posting_allowances", "user", None),
    ("puzzle_attempts", "user", None),
    ("ratings", "user", None),
    ("royale_ratings", "user", None),
    ("seekers", "user", None),
    ("settings", "user", None),
    ("solved_lessons", "user", None),
    ("solver_ratings", "id", None),
    ("solver_streaks", "user", None),
    ("studies", "user", None),
    ("times_away", "user", None),
    ("unaccepted_challenges", "challenger", None),
    ("unaccepted_challenges", "opponent", None),
    ("watchers", "user", None),
];

/// One use of `/forget`. It can tell whether it was of a user, but does not name them.
pub struct Erasure {
    id: i64,
    digest: String,
}

impl Erasure {
    pub fn of(user: UserId) -> Self {
        let id = fastrand::i64(0..);
        Self { id, digest: digest(id, user) }
    }

    /// Whether it was this user who asked for it.
    pub fn is_of(&self, user: UserId) -> bool {
        self.digest == digest(self.id, user)
    }

    fn read(line: &str) -> Option<Self> {
        let (id, digest) = line.split_once(' ')?;
        Some(Self { id: id.parse().ok()?, digest: digest.to_owned() })
    }
}

fn digest(id: i64, user: UserId) -> String {
    let mut hex = String::new();
    for byte in Sha256::digest(format!("{id} {user}")) {
        hex += &format!("{byte:02x}");
    }
    hex
}

impl Store {
    /// Notes an erasure where no restore undoes it.
    pub fn log_erasure(&self, Erasure { id, digest }: &Erasure) -> io::Result<()> {
        let Some(database) = self.path() else { return Ok(()) };
        let mut log = private_file().append(true).open(beside(database, FORGOTTEN))?;
        // The line break comes first, so that a line which a full disk has cut off spoils no other.
        log.write_all(format!("\n{id} {digest}").as_bytes())?;
        log.sync_all()
    }

    /// All that were ever noted.
    pub fn logged_erasures(&self) -> io::Result<Vec<Erasure>> {
        match self.path().map(|database| beside(database, FORGOTTEN)) {
            Some(log) if log.exists() => {
                Ok(String::from_utf8_lossy(&fs::read(log)?).lines().filter_map(Erasure::read).collect())
            }
            _ => Ok(Vec::new()),
        }
    }
}

impl Transaction<'_> {
    /// Empties a user's seat in a game that they are out of. It is deleted if no other person played in it.
    pub fn forget_in_game(&self, user: UserId, game: GameId) -> Result<(), Error> {
        let sql = "DELETE FROM games WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game = ?1 AND (user != ?2 OR vote_every IS NOT NULL))";
        self.execute(sql, params![game, user])?;
        self.change(
            &format!("UPDATE seats SET {EMPTY_SEAT} WHERE game = ? AND user = ?"),
            params![game, user],
        )
    }

    /// Removes a little of what a user has most of, and says whether there was any. It leaves live games alone.
    pub fn forget_some(&self, user: UserId) -> Result<bool, Error> {
        let sql = "SELECT game FROM seats WHERE user = ? AND (closed_at IS NOT NULL OR departure IS NOT NULL) LIMIT 40";
        let games: Vec<GameId> = self.all(sql, [user], |row| row.get(0))?;
        let mut changes = games.len();
        games.into_iter().try_for_each(|game| self.forget_in_game(user, game))?;
        for sql in [
            "DELETE FROM studies WHERE id IN (SELECT id FROM studies WHERE user = ? LIMIT 10)",
            "DELETE FROM rivalries WHERE rowid IN (SELECT rowid FROM rivalries WHERE user = ? LIMIT 50)",
            "UPDATE rivalries SET opponent = NULL WHERE rowid IN (SELECT rowid FROM rivalries WHERE opponent = ? LIMIT 50)",
        ] {
            changes += self.execute(sql, [user])?;
        }
        Ok(changes > 0)
    }

    /// Removes all that names a user. Their finished games stay only where another person played in them.
    pub fn forget_user(&self, user: UserId) -> Result<(), Error> {
        while self.forget_some(user)? {}
        for (table, column, change) in TRACES {
            let sql = match change {
                Some(change) => format!("UPDATE {table} SET {change} WHERE {column} = ?"),
                None => format!("DELETE FROM {table} WHERE {column} = ?"),
            };
            self.execute(&sql, [user])?;
        }
        Ok(())
    }

    /// Notes that an erasure is carried out in this database, and says whether that is new.
    pub fn note_erasure(&self, erasure: &Erasure) -> Result<bool, Error> {
        Ok(self.execute("INSERT OR IGNORE INTO erasures (id) VALUES (?)", [erasure.id])? == 1)
    }

    /// Everyone of whom anything is stored.
    pub fn all_users(&self) -> Result<Vec<UserId>, Error> {
        let select = |(table, column, _): &(_, _, _)| {
            format!("SELECT {column} FROM {table} WHERE {column} IS NOT NULL")
        };
        let sql = TRACES.iter().map(select).collect::<Vec<_>>().join(" UNION ");
        Ok(self.all(&sql, [], |row| row.get(0))?)
    }
}
