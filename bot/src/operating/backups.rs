//! The backups that the bot makes by itself, in `BACKUP_DIR`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use sovereign_data::Store;

use crate::config::Config;
use crate::finding::Finding;

const KEPT: usize = 7;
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
}

impl Backups {
    pub fn of(config: &Config) -> Option<Self> {
        Some(Self { database: config.database.clone(), folder: config.backups.clone()? })
    }

    pub async fn make_daily(self) {
        loop {
            if !self.path(Occasion::Day).exists() {
                let backups = self.clone();
                if let Ok(Err(error)) = tokio::task::spawn_blocking(move || backups.make(Occasion::Day)).await
                {
                    tracing::error!("{error:#}");
                }
            }
            tokio::time::sleep(ROUND).await;
        }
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
        fs::create_dir_all(&scratch)?;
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
