//! Opening the database file, or only looking at it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::files::{
    LOCK, beside, close_to_others, companions, folder_of, private_file, replaced_by_restores,
};
use crate::schema::{MIGRATIONS, migrate, schema_version};
use crate::store::{Origin, Readers, Writer, cache_statements};
use crate::{OpenError, Store, Timestamp};

/// What a look at a sound database finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    /// How many games it holds, live or finished.
    pub games: u32,
    /// Whether opening it will migrate it.
    pub is_outdated: bool,
}

/// What a database holds, in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contents {
    /// How many games, live or finished.
    pub games: u32,
    /// When the latest move was made in any.
    pub last_move: Option<Timestamp>,
}

impl Store {
    /// Opens a database for this process alone, creating and migrating it as needed.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        if path.exists() {
            // Before the next line: closing a file drops the locks that this process's SQLite has on it.
            if beside(path, LOCK).exists() {
                lock(path)?;
            }
            require_writable(path)?;
            // Read-only first: even closing a writable connection can change someone else's file.
            let connection = peek(path)?;
            if !needs_recovery(&connection) {
                schema_version(&connection)?;
            }
        }
        let lock = lock(path)?;
        // SQLite gives its own files the database's permissions.
        private_file().open(path)?;
        for file in companions(path).chain(replaced_by_restores(path)).chain([path.to_owned()]) {
            close_to_others(&file);
        }
        let connection = Connection::open(path)?;
        // A database in use has a write-ahead log, and no copy that SQLite makes of it does.
        let origin = match (schema_version(&connection)?, has_log(&connection)?) {
            (0, _) => Origin::New,
            (_, true) => Origin::Kept,
            (_, false) => Origin::Restored,
        };
        let readers = match connection.path() {
            Some("") => None,
            Some(real) => Some(real.into()),
            None => Some(std::path::absolute(path)?),
        };
        let readers = readers.map(|path| Readers { path, idle: Mutex::default() });
        let mut store = Self { readers, writer: prepare(connection)?, origin, _lock: Some(lock) };
        if origin == Origin::Restored {
            store.write(|tx| tx.begin_epoch(Timestamp::now())).map_err(OpenError::Database)?;
        }
        store.connection().pragma_update(None, "journal_mode", "WAL")?;
        Ok(store)
    }

    /// A database that lasts as long as the value.
    pub fn in_memory() -> Result<Self, OpenError> {
        Ok(Self {
            readers: None,
            writer: prepare(Connection::open_in_memory()?)?,
            origin: Origin::New,
            _lock: None,
        })
    }

    /// What the database was when it was opened.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether opening the database would migrate it. What cannot be read is left for [`Store::open`] to explain.
    pub fn is_outdated(path: &Path) -> bool {
        let version = require_writable(path).and_then(|()| schema_version(&peek(path)?));
        version.is_ok_and(|version| (1..MIGRATIONS.len()).contains(&(version as usize)))
    }

    /// Looks at a database that may be in use, and changes nothing.
    pub fn has_games(path: &Path) -> Result<bool, OpenError> {
        Ok(peek(path)?.query_row("SELECT EXISTS (SELECT 1 FROM games)", [], |row| row.get(0))?)
    }

    pub(crate) fn contents(path: &Path) -> Result<Contents, OpenError> {
        let sql = "SELECT (SELECT count(*) FROM games), max(at) FROM events WHERE event != 'end' AND event NOT LIKE 'takeback:%'";
        Ok(peek(path)?
            .query_row(sql, [], |row| Ok(Contents { games: row.get(0)?, last_move: row.get(1)? }))?)
    }

    /// Checks that a database, which another process may be using, is sound and could be opened. It
    /// changes nothing. `None` if opening it would create it.
    pub fn survey(path: &Path) -> Result<Option<Survey>, OpenError> {
        let real = beside(path, "");
        tempfile::tempfile_in(folder_of(&real)).map_err(|error| unwritable(error, folder_of(&real)))?;
        if !path.try_exists()? {
            return Ok(None);
        }
        require_writable(path)?;
        let connection = peek(path)?;
        let version = schema_version(&connection)? as usize;
        if version == 0 {
            return Ok(None);
        }
        check_pages(&connection)?;
        let games = connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        Ok(Some(Survey { games, is_outdated: version < MIGRATIONS.len() }))
    }
}

fn prepare(mut connection: Connection) -> Result<Mutex<Writer>, OpenError> {
    // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere `fullfsync` means nothing.
    connection
        .execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")?;
    migrate(&mut connection, MIGRATIONS)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    cache_statements(&connection)?;
    Ok(Mutex::new(Writer { connection, last_locked_out: None }))
}

/// Asks before anything is read, since a read makes a `-shm` file with the database's own permissions.
fn require_writable(path: &Path) -> Result<(), OpenError> {
    for file in ["", "-wal", "-shm"].map(|suffix| beside(path, suffix)).iter().filter(|file| file.exists()) {
        File::options().write(true).open(file).map_err(|error| unwritable(error, file))?;
    }
    Ok(())
}

/// A connection that only reads, and leaves no file behind.
pub(crate) fn peek(path: &Path) -> Result<Connection, OpenError> {
    let escaped: String = std::path::absolute(path)?
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .map(|byte| format!("%{byte:02x}"))
        .collect();
    let is_at_rest = !beside(path, "-wal").exists() && !beside(path, "-journal").exists();
    let uri = format!("file:{escaped}?immutable={}", u8::from(is_at_rest));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    // SQLite does not say why it cannot open a file. The system does.
    Connection::open_with_flags(uri, flags)
        .map_err(|error| File::open(path).map_or_else(OpenError::Io, |_| error.into()))
}

pub(crate) fn check_pages(connection: &Connection) -> Result<(), OpenError> {
    match connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        damage => Err(OpenError::Corrupt(damage)),
    }
}

fn has_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection.pragma_query_value(None, "journal_mode", |row| Ok(row.get::<_, String>(0)? == "wal"))
}

/// Whether a crash left a journal that only a writable connection can roll back.
fn needs_recovery(connection: &Connection) -> bool {
    let read = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    read.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::ReadOnly))
}

/// The system releases this lock however the process ends.
pub(crate) fn lock(database: &Path) -> Result<File, OpenError> {
    let path = beside(database, LOCK);
    let file = private_file()
        .open(&path)
        .map_err(|error| unwritable(error, if path.exists() { &path } else { folder_of(&path) }))?;
    // A look at the pulse holds the lock for a moment.
    let try_again = |_| {
        std::thread::sleep(Duration::from_millis(100));
        file.try_lock()
    };
    match file.try_lock().or_else(try_again) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn unwritable(error: std::io::Error, path: &Path) -> OpenError {
    match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => OpenError::ReadOnly(path.to_owned()),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_ask_the_drive_itself_to_flush() {
        let asked =
            Store::in_memory().unwrap().connection().pragma_query_value(None, "fullfsync", |row| row.get(0));
        assert_eq!(asked.ok(), Some(true));
    }
}
