//! The files that go with a database. They hold tokens and private games, so they are for their owner alone.

use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};

/// What follows the database's name in those of SQLite's own files.
pub(crate) const SQLITES_OWN: [&str; 3] = ["-wal", "-shm", "-journal"];
pub(crate) const LOCK: &str = ".lock";
pub(crate) const FORGOTTEN: &str = ".forgotten";
/// A number follows this, and then perhaps one of SQLite's own endings.
pub(crate) const BEFORE_RESTORE: &str = ".before-restore-";

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// One of the files that go with a database, wherever links lead.
pub(crate) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let real = fs::canonicalize(database).or_else(|_| std::path::absolute(database));
    let mut name = real.unwrap_or_else(|_| database.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Those that the database needs while it is in use, whether or not they are there.
pub(crate) fn companions(database: &Path) -> impl Iterator<Item = PathBuf> {
    SQLITES_OWN.into_iter().chain([LOCK, FORGOTTEN]).map(|suffix| beside(database, suffix))
}

/// The files of the databases that restores have replaced.
pub(crate) fn replaced_by_restores(database: &Path) -> Vec<PathBuf> {
    let start = beside(database, BEFORE_RESTORE);
    let is_replaced = |path: &PathBuf| {
        let name = path.to_string_lossy();
        let name = SQLITES_OWN.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(&name);
        name.strip_prefix(&*start.to_string_lossy()).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let files = fs::read_dir(folder_of(&start)).into_iter().flatten().flatten();
    files.map(|file| file.path()).filter(is_replaced).collect()
}

/// Options for writing a file, which create it for its owner alone.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Only a file's owner can do this, so anyone else leaves it as its owner has chosen.
#[cfg(unix)]
pub(crate) fn close_to_others(file: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if let Ok(metadata) = fs::metadata(file) {
        drop(fs::set_permissions(file, fs::Permissions::from_mode(metadata.permissions().mode() & 0o700)));
    }
}

#[cfg(not(unix))]
pub(crate) fn close_to_others(_: &Path) {}

/// Makes a folder's new names durable. Not every system can, and the files are whole either way.
pub(crate) fn sync_folder(folder: &Path) {
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
}
