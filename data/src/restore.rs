//! Putting a backup in the database's place.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::files::{
    BEFORE_RESTORE, LOCK, SQLITES_OWN, beside, folder_of, private_file, replaced_by_restores, sync_folder,
};
use crate::open::lock;
use crate::{Contents, OpenError, Store};

/// After a crash the latest moves are only in the write-ahead log, so that is kept too.
const KEPT_ENDINGS: [&str; 3] = ["-wal", "-journal", ""];

/// What a restore has done.
pub struct Restored {
    /// What the backup holds.
    pub contents: Contents,
    /// What the database held, unless that could not be read.
    pub replaced: Option<Contents>,
    /// Where that database is kept.
    pub kept_as: PathBuf,
}

impl Store {
    /// Replaces a database that no bot has open with a checked copy of `backup`. Both copies are whole and on the disk
    /// before anything is given up.
    pub fn restore(backup: &Path, database: &Path) -> Result<Restored, OpenError> {
        let database = fs::canonicalize(database)?;
        let folder = folder_of(&database);
        let _lock = lock(&database)?;
        give_to_bot(&beside(&database, LOCK), &database);

        let scratch = tempfile::Builder::new().prefix(".backup-").tempdir_in(folder)?;
        let new = scratch.path().join("new.db");
        Self::backup(backup, &new)?;
        give_to_bot(&new, &database);
        let contents = Self::contents(&new)?;

        let old = scratch.path().join("old.db");
        copy_with_log(&database, &old)?;
        let replaced = Self::contents(&old).ok();
        let kept_as = keep_aside(&old, &database)?;
        sync_folder(folder);

        for file in SQLITES_OWN.map(|suffix| beside(&database, suffix)) {
            if file.exists() {
                fs::remove_file(file)?;
            }
        }
        fs::rename(new, &database)?;
        sync_folder(folder);
        Ok(Restored { contents, replaced, kept_as })
    }

    /// Deletes the databases that restores replaced longer ago than this.
    pub fn delete_replaced(database: &Path, kept_for: Duration) -> io::Result<()> {
        for file in replaced_by_restores(database) {
            if fs::metadata(&file)?.modified()?.elapsed().is_ok_and(|age| age > kept_for) {
                fs::remove_file(file)?;
            }
        }
        Ok(())
    }
}

/// The database may be damaged, so it is copied as it is.
fn copy_with_log(database: &Path, copy: &Path) -> io::Result<()> {
    for ending in KEPT_ENDINGS {
        if beside(database, ending).exists() {
            let mut file = private_file().open(beside(copy, ending))?;
            io::copy(&mut fs::File::open(beside(database, ending))?, &mut file)?;
            file.sync_all()?;
        }
    }
    Ok(())
}

fn keep_aside(copy: &Path, database: &Path) -> io::Result<PathBuf> {
    let kept = (1..=u32::MAX)
        .map(|number| beside(database, &format!("{BEFORE_RESTORE}{number}")))
        .find(|path| KEPT_ENDINGS.iter().all(|ending| !beside(path, ending).exists()))
        .ok_or(io::ErrorKind::AlreadyExists)?;
    for ending in KEPT_ENDINGS {
        if beside(copy, ending).exists() {
            give_to_bot(&beside(copy, ending), database);
            fs::rename(beside(copy, ending), beside(&kept, ending))?;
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
