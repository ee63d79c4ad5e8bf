//! The log, on stderr.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::Registry;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

/// Of the libraries, only the warnings of `trusted` modules are shown: others print payloads and URLs,
/// tokens and all. `listener` also hears what is not shown.
pub fn start(listener: impl Layer<Registry> + Send + Sync, trusted: &[&str]) {
    let level = std::env::var("RUST_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(Level::INFO);
    let libraries = trusted.iter().map(|&module| (module, level.min(Level::WARN)));
    let shown = Targets::new().with_targets(libraries).with_target(env!("CARGO_CRATE_NAME"), level);
    // By default a failed write is reported by a print that panics, as it would on a full disk.
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    tracing_subscriber::registry().with(listener).with(output.with_filter(shown)).init();
}
