//! Opening, migrating and copying the database file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{io, sync::Mutex};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::store::{Readers, Writer};
use crate::{OpenError, Store};

/// "SovC", in the file's header.
const APPLICATION_ID: u32 = 0x536f_7643;

/// Each brings the schema to the next version. A released one is never edited.
const MIGRATIONS: &[&str] =
    &[include_str!("../migrations/1-initial.sql"), include_str!("../migrations/2-any-seats.sql")];

impl Store {
    /// Opens a database for this process alone, creating and migrating it as needed.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        // Read-only first: even closing a writable connection can change someone else's file.
        if path.exists() {
            let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            if !needs_recovery(&connection) {
                schema_version(&connection)?;
            }
        }
        let lock = lock(path)?;
        let connection = Connection::open(path)?;
        schema_version(&connection)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        let readers = Readers { path: std::path::absolute(path)?, idle: Mutex::default() };
        Ok(Self { readers: Some(readers), writer: prepare(connection)?, _lock: Some(lock) })
    }

    /// A database that lasts as long as the value.
    pub fn in_memory() -> Result<Self, OpenError> {
        Ok(Self { readers: None, writer: prepare(Connection::open_in_memory()?)?, _lock: None })
    }

    /// Writes a consistent copy of the database at `source`, which may be in use, to a new file.
    pub fn backup(source: &Path, destination: &Path) -> Result<(), OpenError> {
        fs::metadata(source)?;
        let connection = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        if schema_version(&connection)? == 0 {
            return Err(OpenError::Foreign);
        }
        if destination.exists() {
            return Err(
                io::Error::new(io::ErrorKind::AlreadyExists, "the copy would overwrite a file").into()
            );
        }
        // A copy that was cut short must not pass for a backup.
        let partial = with_suffix(destination, ".partial");
        let file = File::create(&partial)?;
        // One read transaction. SQLite's backup API would start over at each of the bot's writes.
        let copied = connection.execute("VACUUM INTO ?", [partial.to_string_lossy()]);
        copied.inspect_err(|_| drop(fs::remove_file(&partial)))?;
        file.sync_all()?;
        Ok(fs::rename(partial, destination)?)
    }
}

fn prepare(mut connection: Connection) -> Result<Mutex<Writer>, OpenError> {
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")?;
    migrate(&mut connection, MIGRATIONS)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(Mutex::new(Writer { connection, last_locked_out: None }))
}

/// Whether a crash left a journal that only a writable connection can roll back.
fn needs_recovery(connection: &Connection) -> bool {
    let read = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    read.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::ReadOnly))
}

/// 0 for an empty database.
fn schema_version(connection: &Connection) -> Result<u32, OpenError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    if (owner, version, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0, 0) {
        return Ok(0);
    }
    let known = MIGRATIONS.len() as u32;
    match u32::try_from(version) {
        Ok(found) if owner == APPLICATION_ID.into() && found > known => {
            Err(OpenError::TooNew { found, known })
        }
        Ok(found) if owner == APPLICATION_ID.into() => Ok(found),
        _ => Err(OpenError::Foreign),
    }
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), OpenError> {
    let done = schema_version(connection)? as usize;
    if done == migrations.len() {
        return Ok(());
    }
    let transaction = connection.transaction()?;
    migrations[done..].iter().try_for_each(|sql| transaction.execute_batch(sql))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

/// The system releases this lock however the process ends.
fn lock(database: &Path) -> Result<File, OpenError> {
    let real = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    let file = File::create(with_suffix(&real, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_applies_whole_or_not_at_all() {
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, MIGRATIONS).unwrap();
        let has_table = |connection: &Connection| connection.table_exists(None, "later").unwrap();

        let failing = [MIGRATIONS, &["CREATE TABLE later (x); nonsense"]].concat();
        assert!(migrate(&mut connection, &failing).is_err());
        assert!(!has_table(&connection));

        migrate(&mut connection, &[MIGRATIONS, &["CREATE TABLE later (x)"]].concat()).unwrap();
        assert!(has_table(&connection));
        assert!(matches!(schema_version(&connection), Err(OpenError::TooNew { .. })));
    }
}
