//! The log, on stderr.

use std::io::IsTerminal;

use tracing::Level;

use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

/// The libraries are not heard, since they print payloads and URLs with the tokens in them.
pub fn start() {
    let level = std::env::var("RUST_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(Level::INFO);
    let shown = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // By default a failed write is reported by a print that panics, as it would on a full disk.
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    tracing_subscriber::registry().with(output.with_filter(shown)).init();
}
