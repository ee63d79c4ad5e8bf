//! `sovereign-chess backup` and `sovereign-chess restore`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sovereign_data::{OpenError, Store};

use crate::runtime;

pub fn back_up(database: &Path, copy: &Path) -> Result<()> {
    // A path that cannot be looked at is left to the copy, which says why.
    ensure!(
        database.try_exists().unwrap_or(true),
        "there is no database at {}; DATABASE_PATH says where it is",
        database.display()
    );
    uninterrupted(|| Store::backup(database, copy))?
        .with_context(|| format!("cannot copy {} to {}", database.display(), copy.display()))
}

/// Returns what to tell the operator.
pub fn restore(backup: &Path, database: &Path) -> Result<String> {
    let database = std::path::absolute(database)?;
    let (from, to) = (backup.display(), database.display());
    ensure!(backup.is_file(), "there is no backup at {from}, and nothing was changed");
    let kept = match uninterrupted(|| Store::restore(backup, &database))? {
        Err(OpenError::InUse) => bail!("a bot is running on {to}; stop it first. Nothing was changed"),
        other => other.with_context(|| format!("cannot restore {from} to {to}"))?,
    };
    let old = kept.map(|path| {
        format!(
            "\nThe database that it replaced is kept as {}. To go back, restore that file.",
            path.display()
        )
    });
    Ok(format!("{to} now holds {from}. You can start the bot.{}", old.unwrap_or_default()))
}

/// While we listen for signals they cannot end the process, which would leave a half-written copy behind.
fn uninterrupted<T>(work: impl FnOnce() -> T) -> Result<T> {
    let executor = tokio::runtime::Runtime::new()?;
    let _signals = executor.block_on(async { runtime::stop_requested() })?;
    Ok(work())
}
