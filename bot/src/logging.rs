//! The log, on stderr.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::Registry;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

/// `listener` also hears what is not shown.
pub fn start(listener: impl Layer<Registry> + Send + Sync) {
    // `RUST_LOG` sets our own level only: at finer levels the libraries print requests, token and all.
    let level = std::env::var("RUST_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(Level::INFO);
    let shown =
        Targets::new().with_default(level.min(Level::WARN)).with_target(env!("CARGO_CRATE_NAME"), level);
    // By default a failed write is reported by a print that panics, as it would on a full disk.
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    tracing_subscriber::registry().with(listener).with(output.with_filter(shown)).init();
}
