use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::files::{companions, folder_of, sync_folder};
use crate::open::{check_pages, peek};
use crate::schema::schema_version;
use crate::{OpenError, Store};

impl Store {
    /// Writes a consistent copy of the database at `source`, which may be in use, to a new file. The
    /// copy gets its name only once it has been opened and checked, and a failure leaves nothing.
    pub fn backup(source: &Path, destination: &Path) -> Result<(), OpenError> {
        fs::metadata(source)?;
        let connection = peek(source)?;
        let version = schema_version(&connection)?;
        if version == 0 {
            return Err(OpenError::Foreign);
        }
        // Absolute, or SQLite would take a name that begins with `file:` for a URI.
        let destination = std::path::absolute(destination)?;
        if destination.is_dir() {
            return Err(
                io::Error::new(ErrorKind::AlreadyExists, "that is a folder; name a new file in it").into()
            );
        }
        if destination.symlink_metadata().is_ok() {
            return Err(would_overwrite());
        }
        let folder = fs::canonicalize(folder_of(&destination))
            .map_err(|error| io::Error::new(error.kind(), format!("the copy's folder: {error}")))?;
        let real = folder.join(destination.file_name().unwrap_or_default());
        if companions(source).any(|file| file == real) {
            return Err(
                io::Error::other("the database itself uses that name, and would delete the copy").into()
            );
        }
        // A folder of its own also takes SQLite's journal away with it.
        let scratch = tempfile::Builder::new().prefix(".backup-").tempdir_in(&folder)?;
        let copy = tempfile::NamedTempFile::new_in(&scratch)?;
        // One read transaction. SQLite's backup API would start over at each of the bot's writes.
        connection.execute("VACUUM INTO CAST(? AS TEXT)", [copy.path().as_os_str().as_encoded_bytes()])?;
        copy.as_file().sync_all()?;
        check(copy.path(), version)?;
        copy.persist_noclobber(&destination).map_err(|refused| match refused.error.kind() {
            ErrorKind::AlreadyExists => would_overwrite(),
            _ => refused.error.into(),
        })?;
        sync_folder(&folder);
        Ok(())
    }
}

fn check(copy: &Path, version: u32) -> Result<(), OpenError> {
    let connection = peek(copy)?;
    if schema_version(&connection)? != version {
        return Err(OpenError::Corrupt("the copy is not of the database".into()));
    }
    check_pages(&connection)
}

fn would_overwrite() -> OpenError {
    io::Error::new(ErrorKind::AlreadyExists, "that name is taken, and a backup overwrites nothing").into()
}
