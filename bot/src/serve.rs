//! Starts the runtime and its adapters. No adapter starts another.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use sovereign_data::{First, Origin, Store};
use sovereign_engine::Level;
use sovereign_rules::Position;

use crate::config::{BackupSetting, Config};
use crate::operating::backups::{Backups, Occasion};
use crate::runtime::{self, Boards, Runtime};
use crate::{discord, logging, terminal, web};

const LOCAL_DATABASE: &str = "sovereign-web.db";
/// How long a task that is under way at the very end may still take.
const LAST_TASKS: Duration = Duration::from_millis(500);
/// How long the gateway's connections have to close.
const GOODBYE: Duration = Duration::from_millis(200);

/// Runs the bot until it is told to stop, or Discord refuses it for good.
pub fn bot(config: &Config) -> Result<()> {
    logging::start();
    config.misspellings.iter().for_each(|misspelling| tracing::warn!("{misspelling}"));
    let api = discord::Api::new(config)?;
    let path = std::path::absolute(&config.database)?;
    let backups = Backups::new(&path, &config.backups);
    let board_url = config.web.as_ref().map(|web| web.url.to_string());
    let store = open_store(&path, &backups)?;
    log_origin(&store, &path);
    let runtime = Runtime::new(store, board_url, Boards::Drawn)
        .with_context(|| format!("cannot use {}", path.display()))?;
    block_on(async {
        let stop = runtime::stop_requested()?;
        // No clock that depends on Discord runs until its shard has connected.
        runtime.expect_shards(1);
        if let Some(settings) = &config.web {
            web::start_public(&runtime, settings).await?;
        }
        runtime.schedule();
        tokio::spawn(backups.keep_up());
        // The gateway outlives the select, so that whoever asks during the shutdown is told to ask again.
        let mut discord = std::pin::pin!(discord::run(&runtime, api, config));
        let refusal = tokio::select! {
            refusal = &mut discord => Some(refusal),
            () = stop => None,
        };
        tracing::info!("finishing the work that is under way");
        runtime.shut_down().await;
        match refusal {
            Some(refusal) => refusal,
            None => {
                drop(tokio::time::timeout(GOODBYE, discord).await);
                Ok(())
            }
        }
    })
}

/// Serves the board with no Discord, until the process is told to stop.
pub fn local_board(port: u16, config: Result<Config>) -> Result<()> {
    logging::start();
    // The board needs no settings, so a fault in the bot's must not keep it from starting.
    let setting = config.map_or(BackupSetting::Beside, |config| config.backups);
    let path = std::path::absolute(LOCAL_DATABASE)?;
    let backups = Backups::new(&path, &setting);
    let runtime = Runtime::new(open_store(&path, &backups)?, None, Boards::Undrawn)?;
    block_on(async {
        let stop = runtime::stop_requested()?;
        let link = web::start_local(&runtime, port).await?;
        runtime.schedule();
        tokio::spawn(backups.keep_up());
        writeln!(io::stdout(), "{link}")?;
        stop.await;
        runtime.shut_down().await;
        Ok(())
    })
}

/// Plays one game in the terminal, on a database in memory.
pub fn terminal(start: Position, computer: Option<Level>, first: First) -> Result<()> {
    let runtime = Runtime::new(Store::in_memory()?, None, Boards::Undrawn)?;
    block_on(async {
        runtime.schedule();
        terminal::play(runtime, start, computer, first).await
    })
}

fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    let executor = tokio::runtime::Runtime::new()?;
    let result = executor.block_on(work);
    executor.shutdown_timeout(LAST_TASKS);
    result
}

fn open_store(path: &Path, backups: &Backups) -> Result<Store> {
    if Store::is_outdated(path) {
        backups
            .make(Occasion::Migration)
            .context("the database was not upgraded, as it has to be backed up first")?;
    }
    Store::open(path).with_context(|| format!("cannot open {}", path.display()))
}

fn log_origin(store: &Store, path: &Path) {
    let shown = path.display();
    match store.origin() {
        Origin::New => tracing::warn!(
            "created a new, empty database at {shown}; if there should be games, check DATABASE_PATH and the working folder"
        ),
        Origin::Restored => {
            tracing::info!("{shown} is a restored backup; buttons for what came after it are stale")
        }
        _ => tracing::info!("opened {shown}"),
    }
}
