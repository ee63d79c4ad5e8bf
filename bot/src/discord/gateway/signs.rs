//! What serenity tells only its log: that a shard is alive, is resuming, or must never reconnect.

use std::cell::OnceCell;
use std::fmt::Debug;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::Registry;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Connected,
    HeartbeatAnswered,
    Resuming,
    /// The shard needs a new session.
    SessionOver,
    /// Discord forbids reconnecting after 4010, 4011 and 4012. serenity would do so all the same,
    /// until the day's identifies are spent and the token is reset.
    Forbidden,
}

/// The parts of serenity that tell of the connection, and print no payload.
pub const SOURCES: [&str; 3] = [
    "serenity::gateway::shard",
    "serenity::gateway::bridge::shard_runner",
    "serenity::gateway::bridge::shard_queuer",
];
const OPENINGS: [(&str, Sign); 8] = [
    ("Received Ready", Sign::Connected),
    ("Resumed", Sign::Connected),
    ("Received heartbeat ack", Sign::HeartbeatAnswered),
    ("Attempting to resume", Sign::Resuming),
    ("Requesting restart", Sign::SessionOver),
    ("Sent invalid shard data", Sign::Forbidden),
    ("Shard has too many guilds", Sign::Forbidden),
    ("Unknown unclean close 4012", Sign::Forbidden),
];

thread_local! {
    static WATCHER: OnceCell<UnboundedSender<Sign>> = const { OnceCell::new() };
}

/// The signs of the shard that runs on this thread.
pub(super) fn watch_this_thread() -> UnboundedReceiver<Sign> {
    let (sender, signs) = unbounded_channel();
    drop(WATCHER.with(|watcher| watcher.set(sender)));
    signs
}

pub fn listener() -> impl Layer<Registry> + Send + Sync {
    Listener.with_filter(filter_fn(|source| source.is_event() && SOURCES.contains(&source.target())))
}

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, line: &dyn Debug| {
            if let Some(sign) = read(&format!("{line:?}")) {
                WATCHER.with(|watcher| watcher.get().map(|watcher| watcher.send(sign)));
            }
        });
    }
}

/// Only the opening counts, after the shard's name: the rest of a line may quote a user.
fn read(line: &str) -> Option<Sign> {
    let (_, said) = line.strip_prefix('[')?.split_once("] ")?;
    OPENINGS.iter().find(|(opening, _)| said.starts_with(opening)).map(|&(_, sign)| sign)
}
