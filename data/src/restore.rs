//! Putting a backup in the database's place.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::open::{beside, folder_of, lock};
use crate::{OpenError, Store};

impl Store {
    /// Replaces a database that no bot has open with a checked copy of `backup`. Returns where the one
    /// that it replaced is kept. That one may be damaged, so it is never opened.
    pub fn restore(backup: &Path, database: &Path) -> Result<PathBuf, OpenError> {
        let database = fs::canonicalize(database)?;
        let folder = folder_of(&database);
        let _lock = lock(&database)?;
        give_to_bot(&beside(&database, ".lock"), &database);

        let scratch = tempfile::Builder::new().prefix(".backup-").tempdir_in(folder)?;
        let copy = scratch.path().join("copy.db");
        Self::backup(backup, &copy)?;
        give_to_bot(&copy, &database);

        let kept = keep_aside(&database)?;
        for file in ["-wal", "-shm", "-journal"].map(|suffix| beside(&database, suffix)) {
            if file.exists() {
                fs::remove_file(file)?;
            }
        }
        fs::rename(copy, &database)?;
        Ok(kept)
    }
}

/// After a crash the latest moves are only in the write-ahead log, so that is kept too.
fn keep_aside(database: &Path) -> io::Result<PathBuf> {
    let kept = (1..=u32::MAX)
        .map(|number| beside(database, &format!(".before-restore-{number}")))
        .find(|path| !path.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    for suffix in ["", "-wal", "-journal"] {
        if beside(database, suffix).exists() {
            fs::copy(beside(database, suffix), beside(&kept, suffix))?;
        }
    }
    Ok(kept)
}

/// Root restores for a service that runs as another user: the database's owner or, if root has copied
/// that file there, its folder's. Nobody but root can give a file away, or needs to.
#[cfg(unix)]
fn give_to_bot(file: &Path, database: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    let mut owned = [database, folder_of(database)].into_iter().flat_map(fs::metadata);
    if let Some(owner) = owned.find(|owned| owned.uid() != 0) {
        drop(lchown(file, Some(owner.uid()), Some(owner.gid())));
    }
}

#[cfg(not(unix))]
fn give_to_bot(_: &Path, _: &Path) {}
