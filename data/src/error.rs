use rusqlite::ErrorCode;

use crate::GameId;

/// Why a transaction failed. It has changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Another program holds the database's lock.
    #[error("the database is locked by another program")]
    Locked,
    /// The disk is full, or takes no writes.
    #[error("the disk is full or cannot be written: {0}")]
    Disk(#[source] Box<dyn std::error::Error + Send + Sync>),
    /// The channel has a live game already.
    #[error("the channel has a live game")]
    ChannelBusy,
    /// The game is no longer at the revision that the change was made for.
    #[error("the game has changed")]
    Stale,
    /// What is stored for one game makes no sense.
    #[error("game {game} is damaged: {cause}")]
    Damaged {
        game: GameId,
        /// What is wrong with it.
        cause: String,
    },
    /// Anything else that SQLite reports.
    #[error(transparent)]
    Other(Box<dyn std::error::Error + Send + Sync>),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => {
                Self::Disk(error.into())
            }
            _ => Self::Other(error.into()),
        }
    }
}

impl Error {
    /// Blames `game` for a value that cannot be read, but not for SQLite's own failures.
    pub(crate) fn in_game(game: GameId) -> impl Fn(rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        move |error| match error {
            FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..) => Self::Damaged { game, cause: error.to_string() },
            other => other.into(),
        }
    }
}

/// Why a database cannot be opened or copied. The file is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Another bot has it open.
    #[error("another bot is running on this database")]
    InUse,
    /// It is some other program's file.
    #[error("the file is not a Sovereign Chess database")]
    Foreign,
    /// A later release wrote it.
    #[error("a newer release wrote it (schema {found}; this one reads up to {known}), so upgrade the bot")]
    TooNew {
        /// The file's schema version.
        found: u32,
        /// The latest that this release knows.
        known: u32,
    },
    /// This process may not write this file or folder, which the database needs.
    #[error("{} is read-only for this user; make it writable, and give it to the user that the bot runs as, who usually owns its folder", .0.display())]
    ReadOnly(std::path::PathBuf),
    /// A migration of ours would have left rows without those that they belong to.
    #[error("its upgrade would have damaged it, and was not made; please report this")]
    BrokenMigration,
    /// SQLite's own check found this.
    #[error("the file is damaged: {0}")]
    Corrupt(String),
    /// The file or its folder cannot be used.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Database(Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            _ => Self::Database(error.into()),
        }
    }
}
