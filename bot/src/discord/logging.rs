//! Logs, and the one thing that serenity tells only its log.

use std::io::IsTerminal;
use std::sync::Arc;

use tokio::sync::Notify;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

/// Starts logging. The result is notified if Discord closes the gateway with 4010, 4011 or 4012.
pub fn start() -> Arc<Notify> {
    // `RUST_LOG` sets our own level only: at finer levels the libraries print requests, token and all.
    let level = std::env::var("RUST_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(Level::INFO);
    let shown =
        Targets::new().with_default(level.min(Level::WARN)).with_target(env!("CARGO_CRATE_NAME"), level);
    // By default a failed write is reported by a print that panics, as it would on a full disk.
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    let refused = Arc::new(Notify::new());
    let watch = FinalClose(Arc::clone(&refused))
        .with_filter(Targets::new().with_target("serenity::gateway", Level::WARN));
    tracing_subscriber::registry().with(output.with_filter(shown)).with(watch).init();
    refused
}

/// Discord forbids reconnecting after these close codes. serenity does so all the same, until the
/// day's identifies are spent and the token is reset, and has no event or error for them.
struct FinalClose(Arc<Notify>);

impl<S: Subscriber> Layer<S> for FinalClose {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let text = format!("{value:?}");
            if ["InvalidShardData", "OverloadedShard", "unclean close 4012"]
                .iter()
                .any(|sign| text.contains(sign))
            {
                self.0.notify_one();
            }
        });
    }
}
