//! The backups that the bot makes by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use sovereign_data::Store;

use crate::config::BackupSetting;
use crate::finding::Finding;

const KEPT: usize = 7;
/// A database that a restore has replaced lasts as long as a daily backup.
const REPLACED_KEPT_FOR: Duration = Duration::from_hours(KEPT as u64 * 24);
/// How often the bot looks whether the day's backup is there. A failed one is thus tried again.
const ROUND: Duration = Duration::from_mins(15);

#[derive(Clone, Copy)]
pub enum Occasion {
    Day,
    Migration,
}

impl Occasion {
    fn ending(self) -> &'static str {
        match self {
            Self::Day => ".db",
            Self::Migration => "-before-upgrade.db",
        }
    }
}

#[derive(Clone)]
pub struct Backups {
    database: PathBuf,
    folder: PathBuf,
    is_daily: bool,
}

impl Backups {
    pub fn new(database: &Path, setting: &BackupSetting) -> Self {
        let folder = match setting {
            BackupSetting::In(folder) => folder.clone(),
            BackupSetting::Beside | BackupSetting::Off => database.with_added_extension("backups"),
        };
        Self { database: database.to_owned(), folder, is_daily: *setting != BackupSetting::Off }
    }

    pub async fn keep_up(self) {
        loop {
            let backups = self.clone();
            if let Ok(Err(error)) = tokio::task::spawn_blocking(move || backups.do_round()).await {
                tracing::error!("{error:#}");
            }
            tokio::time::sleep(ROUND).await;
        }
    }

    fn do_round(&self) -> Result<()> {
        if self.is_daily && self.lacks_todays() {
            self.make(Occasion::Day)?;
        }
        Store::delete_replaced(&self.database, REPLACED_KEPT_FOR)
            .context("cannot delete a database that a restore replaced")
    }

    /// One of an empty database does not count once there are games, as after a restore on a new machine.
    fn lacks_todays(&self) -> bool {
        let has_games = |path: &Path| Store::has_games(path).unwrap_or(false);
        let todays = self.path(Occasion::Day);
        !todays.exists() || !has_games(&todays) && has_games(&self.database)
    }

    /// A second one on the same day and occasion replaces the first, so restarts cannot push out the earlier days.
    pub fn make(&self, occasion: Occasion) -> Result<()> {
        let path = self.path(occasion);
        let made = self
            .copy_to(&path)
            .with_context(|| format!("cannot back up to {}; check BACKUP_DIR", path.display()))
            .and_then(|()| self.delete_oldest(&path).context("cannot delete an old backup in BACKUP_DIR"));
        // The note is only for the doctor. The caller tells of the failure either way.
        drop(match &made {
            Ok(()) => fs::remove_file(self.failure_note()),
            Err(error) => fs::write(self.failure_note(), format!("{error:#}")),
        });
        made.inspect(|()| tracing::info!("backed up to {}", path.display()))
    }

    pub fn examine(&self) -> Finding {
        let folder = self.folder.display();
        if !self.is_daily {
            return Finding::Well(format!(
                "None is made each day, as BACKUP_DIR is off. One before an upgrade goes to {folder}."
            ));
        }
        if let Ok(failure) = fs::read_to_string(self.failure_note()) {
            return Finding::Wrong(format!(
                "The last backup failed: {failure}. The bot tries again every quarter of an hour, and when it starts."
            ));
        }
        match self.own() {
            Ok(ref own) if let Some(latest) = own.last() => {
                Finding::Well(format!("The latest is {}. Backups kept: {}.", latest.display(), own.len()))
            }
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => Finding::Wrong(format!(
                "Cannot read {folder}: {error}. BACKUP_DIR must name a folder that the bot may write to."
            )),
            _ => Finding::Well(format!("There is none yet in {folder}. The bot makes one when it starts.")),
        }
    }

    /// How the name of each of its own files begins.
    fn prefix(&self) -> String {
        format!("{}-auto-", self.database.file_stem().unwrap_or_default().display())
    }

    fn path(&self, occasion: Occasion) -> PathBuf {
        let today = TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date();
        self.folder.join(self.name(today, occasion))
    }

    fn name(&self, day: Date, occasion: Occasion) -> String {
        format!("{}{day}{}", self.prefix(), occasion.ending())
    }

    /// It lies beside the database, as the folder may be what is wrong.
    fn failure_note(&self) -> PathBuf {
        self.database.with_added_extension("backup-failure")
    }

    fn copy_to(&self, path: &Path) -> Result<()> {
        // Whatever a bot that was killed has left there goes with the next backup.
        let scratch = self.folder.join(format!(".{}unfinished", self.prefix()));
        drop(fs::remove_dir_all(&scratch));
        let mut folders = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(&scratch)?;
        let copy = scratch.join("copy.db");
        Store::backup(&self.database, &copy)?;
        fs::rename(copy, path)?;
        Ok(fs::remove_dir_all(scratch)?)
    }

    /// The files that have exactly a name which it could have given, the oldest first.
    fn own(&self) -> std::io::Result<Vec<PathBuf>> {
        let is_own = |name: &str| {
            let day = name.strip_prefix(&self.prefix()).and_then(|rest| rest.get(..10)?.parse().ok());
            day.is_some_and(|day| {
                [Occasion::Day, Occasion::Migration].iter().any(|&occasion| name == self.name(day, occasion))
            })
        };
        let files = fs::read_dir(&self.folder)?.flatten().filter(|file| file.path().is_file());
        let mut own: Vec<_> = files
            .filter(|file| is_own(&file.file_name().to_string_lossy()))
            .map(|file| file.path())
            .collect();
        own.sort();
        Ok(own)
    }

    /// The new one stays even if a wrong clock has given others later dates.
    fn delete_oldest(&self, new: &Path) -> std::io::Result<()> {
        self.own()?.iter().rev().filter(|path| *path != new).skip(KEPT - 1).try_for_each(fs::remove_file)
    }
}
