use std::fs::File;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

use crate::Error;

/// How long a caller waits for another program's lock, its wait in our own queue included.
/// Discord allows three seconds for an answer.
const PATIENCE: Duration = Duration::from_millis(1500);

/// An open database. Its calls block, and run one at a time.
pub struct Store {
    pub(crate) connection: Mutex<Connection>,
    /// When a transaction last gave up on a lock.
    pub(crate) last_locked_out: Mutex<Option<Instant>>,
    pub(crate) _lock: Option<File>,
}

/// The queries. What they write takes effect together, or not at all.
pub struct Transaction<'a>(&'a Connection);

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Read,
    Durable,
    Lazy,
}

impl Store {
    /// Runs `work` on one consistent view of the database.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        self.transact(Access::Read, work)
    }

    /// Runs `work` and, if it succeeds, returns once its changes are on the disk.
    pub fn write<T, E: From<Error>>(&self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        self.transact(Access::Durable, work)
    }

    /// As [`Store::write`], without the wait: the changes survive a kill, but not a power cut.
    pub fn write_lazily<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(Access::Lazy, work)
    }

    fn transact<T, E: From<Error>>(
        &self,
        access: Access,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let asked = Instant::now();
        // A panic in `work` rolls its transaction back, which leaves the connection sound.
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let mut locked_out = self.last_locked_out.lock().unwrap_or_else(PoisonError::into_inner);
        // While a lock lasts, a queue of callers must not each wait it out in turn.
        let is_still_locked = locked_out.is_some_and(|at| at.elapsed() < PATIENCE);
        let patience =
            if is_still_locked { Duration::ZERO } else { PATIENCE.saturating_sub(asked.elapsed()) };
        let begun = begin(&mut connection, access, patience);
        if matches!(begun, Err(Error::Locked)) && !is_still_locked {
            *locked_out = Some(Instant::now());
        }
        let transaction = begun?;
        let value = work(&Transaction(&transaction))?;
        if access != Access::Read {
            transaction.commit().map_err(Error::from)?;
        }
        Ok(value)
    }
}

fn begin(
    connection: &mut Connection,
    access: Access,
    patience: Duration,
) -> Result<rusqlite::Transaction<'_>, Error> {
    connection.busy_timeout(patience)?;
    match access {
        Access::Read => return Ok(connection.transaction()?),
        Access::Durable => connection.execute_batch("PRAGMA synchronous = FULL")?,
        Access::Lazy => connection.execute_batch("PRAGMA synchronous = NORMAL")?,
    }
    Ok(connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
}

impl Transaction<'_> {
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
