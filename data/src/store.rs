use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

use crate::Error;

/// How long a caller waits for another program's lock, its wait in our own queue included.
/// Discord allows three seconds for an answer.
const PATIENCE: Duration = Duration::from_millis(1500);

/// An open database. Its calls block. Writes run one at a time, and reads beside them.
pub struct Store {
    /// `None` for a database in memory, which only its one connection can see.
    pub(crate) readers: Option<Readers>,
    pub(crate) writer: Mutex<Writer>,
    pub(crate) origin: Origin,
    pub(crate) _lock: Option<File>,
}

/// What a database was when it was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    /// The one that the bot last ran on.
    Kept,
    /// A backup, put in its place.
    Restored,
}

pub(crate) struct Writer {
    pub connection: Connection,
    /// When a transaction last gave up on a lock.
    pub last_locked_out: Option<Instant>,
}

pub(crate) struct Readers {
    pub path: PathBuf,
    pub idle: Mutex<Vec<Connection>>,
}

/// The queries. What they write takes effect together, or not at all.
pub struct Transaction<'a>(&'a Connection);

impl Store {
    /// Runs `work` on one consistent view of the database. It waits for no write.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        let view = |connection: &mut Connection| {
            let transaction = connection.transaction().map_err(Error::from)?;
            work(&Transaction(&transaction))
        };
        let Some(readers) = &self.readers else { return view(&mut lock(&self.writer).connection) };
        let idle = lock(&readers.idle).pop();
        let mut connection = idle.map_or_else(|| readers.open(), Ok)?;
        let result = view(&mut connection);
        lock(&readers.idle).push(connection);
        result
    }

    /// Runs `work` and, if it succeeds, returns once its changes are on the disk.
    pub fn write<T, E: From<Error>>(&self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        self.transact("PRAGMA synchronous = FULL", work)
    }

    /// As [`Store::write`], without the wait: the changes survive a kill, but not a power cut.
    pub fn write_lazily<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact("PRAGMA synchronous = NORMAL", work)
    }

    pub(crate) fn connection(&mut self) -> &Connection {
        &self.writer.get_mut().unwrap_or_else(PoisonError::into_inner).connection
    }

    fn transact<T, E: From<Error>>(
        &self,
        durability: &str,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let asked = Instant::now();
        let Writer { connection, last_locked_out } = &mut *lock(&self.writer);
        // While a lock lasts, a queue of callers must not each wait it out in turn.
        let is_still_locked = last_locked_out.is_some_and(|at| at.elapsed() < PATIENCE);
        let patience =
            if is_still_locked { Duration::ZERO } else { PATIENCE.saturating_sub(asked.elapsed()) };
        let begun = begin(connection, durability, patience);
        if matches!(begun, Err(Error::Locked)) && !is_still_locked {
            *last_locked_out = Some(Instant::now());
        }
        let transaction = begun?;
        let value = work(&Transaction(&transaction))?;
        transaction.commit().map_err(Error::from)?;
        Ok(value)
    }
}

impl Store {
    /// The database's file. One in memory has none.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.readers.as_ref().map(|readers| readers.path.as_path())
    }
}

impl Readers {
    pub fn open(&self) -> Result<Connection, Error> {
        let connection = Connection::open(&self.path)?;
        connection.busy_timeout(PATIENCE)?;
        // Any write empties a reader's cache, so a large one would only hold memory.
        connection.execute_batch("PRAGMA cache_size = -256")?;
        cache_statements(&connection)?;
        Ok(connection)
    }
}

/// A panic in a transaction rolls it back, which leaves the connection sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn begin<'a>(
    connection: &'a mut Connection,
    durability: &str,
    patience: Duration,
) -> Result<rusqlite::Transaction<'a>, Error> {
    connection.busy_timeout(patience)?;
    connection.execute_batch(durability)?;
    Ok(connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
}

impl Transaction<'_> {
    pub(crate) fn change(&self, sql: &str, params: impl Params) -> Result<(), Error> {
        self.execute(sql, params)?;
        Ok(())
    }

    /// Returns how many rows changed.
    pub(crate) fn execute(&self, sql: &str, params: impl Params) -> rusqlite::Result<usize> {
        self.0.prepare_cached(sql)?.execute(params)
    }

    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        self.0.prepare_cached(sql)?.query_row(params, read)
    }

    pub(crate) fn optional<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Option<T>> {
        self.one(sql, params, read).optional()
    }

    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}

/// Unless its plans are told to stay the same, SQLite compiles a cached statement anew whenever a `LIMIT` is bound.
pub(crate) fn cache_statements(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(96);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(())
}
