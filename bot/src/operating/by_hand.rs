//! `sovereign-chess backup` and `sovereign-chess restore`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;
use sovereign_data::{Contents, OpenError, Store};

use crate::runtime;
use crate::service::policy::zones::zoned;

pub fn back_up(database: &Path, copy: &Path) -> Result<()> {
    require_database(database)?;
    uninterrupted(|| Store::backup(database, copy))?
        .with_context(|| format!("cannot copy {} to {}", database.display(), copy.display()))
}

/// Returns what to tell the operator.
pub fn restore(backup: &Path, database: &Path) -> Result<String> {
    require_database(database)?;
    let database = std::path::absolute(database)?;
    let (from, to) = (backup.display(), database.display());
    match std::fs::File::open(backup) {
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
            bail!("cannot read the backup {from}: {error}. Nothing was changed")
        }
        _ => ensure!(
            backup.is_file(),
            "there is no backup at {from}; give a file's whole path. Nothing was changed"
        ),
    }
    let restored = match uninterrupted(|| Store::restore(backup, &database))? {
        Err(OpenError::InUse) => bail!("a bot is running on {to}; stop it first. Nothing was changed"),
        Err(error @ (OpenError::Foreign | OpenError::Corrupt(_) | OpenError::Database(_))) => {
            bail!("cannot copy the backup {from}: {error}. Nothing was changed")
        }
        other => other.with_context(|| format!("cannot restore {from} to {to}"))?,
    };
    let replaced = restored.replaced.map_or("it could not be read".to_owned(), describe);
    Ok(format!(
        "Restored {from} to {to}. You can start the bot.\n\
         Now:    {}.\n\
         Before: {replaced}.\n\
         The database that it replaced is kept for seven days, as {}. To go back, restore that file.",
        describe(restored.contents),
        restored.kept_as.display()
    ))
}

fn describe(Contents { games, last_move }: Contents) -> String {
    let games = if games == 1 { "1 game".to_owned() } else { format!("{games} games") };
    match last_move {
        Some(time) => {
            format!("{games}, with the last move at {}", zoned(time, &TimeZone::UTC).strftime("%F %T UTC"))
        }
        None => format!("{games}, with no move"),
    }
}

/// With the wrong settings, a restore would otherwise succeed in a folder that no bot uses.
fn require_database(database: &Path) -> Result<()> {
    // A path that cannot be looked at is left to the copy, which says why.
    ensure!(
        database.try_exists().unwrap_or(true),
        "there is no database at {}. DATABASE_PATH says where it is, and --settings names a service's settings. \
         On a new machine, start the bot once and stop it",
        database.display()
    );
    Ok(())
}

/// While we listen for signals they cannot end the process, which would leave a half-written copy behind.
fn uninterrupted<T>(work: impl FnOnce() -> T) -> Result<T> {
    let executor = tokio::runtime::Runtime::new()?;
    let _signals = executor.block_on(async { runtime::stop_requested() })?;
    Ok(work())
}
