//! Whether a bot is at work on a database, as another process sees it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;

use crate::files::{LOCK, beside};
use crate::open::peek;
use crate::{OpenError, Store, Timestamp};

/// What a running bot last stored of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pulse {
    /// When it stored that.
    pub at: Timestamp,
    /// Since when one of its shards has been without Discord.
    pub offline_since: Option<Timestamp>,
}

impl Store {
    /// Returns `None` if no process has the database open. It changes nothing.
    pub fn pulse(path: &Path) -> Result<Option<Pulse>, OpenError> {
        match File::open(beside(path, LOCK)).map(|lock| lock.try_lock_shared()) {
            Ok(Err(TryLockError::WouldBlock)) => {}
            Ok(Ok(())) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) | Ok(Err(TryLockError::Error(error))) => return Err(error.into()),
        }
        let sql = "SELECT coalesce((SELECT at FROM heartbeat), 0), (SELECT min(since) FROM outages)";
        let pulse = peek(path)?
            .query_row(sql, [], |row| Ok(Pulse { at: row.get(0)?, offline_since: row.get(1)? }))?;
        Ok(Some(pulse))
    }
}
