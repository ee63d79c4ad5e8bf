//! `sovereign-chess health`: whether a bot is serving, for a supervisor or a container.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sovereign_data::{Store, Timestamp};

/// A bot stores a heartbeat every five seconds.
const HUNG_AFTER: Duration = Duration::from_secs(20);
/// A quiet connection shows a sign of life only every 41 seconds, and a lost one is usually back at once.
const OFFLINE_AFTER: Duration = Duration::from_mins(2);

pub fn check(database: &Path) -> Result<String> {
    let whole = std::path::absolute(database)?;
    let shown = whole.display();
    let pulse = Store::pulse(database)
        .with_context(|| format!("cannot tell whether a bot is running on {shown}"))?
        .with_context(|| format!("no bot is running on {shown}; if yours uses another database, name its settings with --settings"))?;
    let silence = Timestamp::now().since(pulse.at);
    ensure!(
        silence < HUNG_AFTER,
        "the bot on {shown} has stored nothing for {} s: it has hung, or the disk is full or the database locked",
        silence.as_secs()
    );
    let offline = pulse.offline_since.map_or(Duration::ZERO, |since| pulse.at.since(since));
    ensure!(
        offline < OFFLINE_AFTER,
        "the bot on {shown} has been without Discord for {} s; its log says why",
        offline.as_secs()
    );
    Ok(format!("A bot is serving on {shown}."))
}
