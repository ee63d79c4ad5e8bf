//! Staying connected to Discord's gateway. Each shard connects, resumes and backs off by itself.
//!
//! serenity's own client is not used: it spins after some closes, never resumes at the address that Discord
//! names, and does not tell when a line last showed life, which the clocks depend on.

mod connection;
pub mod identifies;
mod protocol;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use tokio::task::JoinSet;

use self::connection::Connection;
use self::identifies::Identifies;
use self::protocol::{Ending, Session};
use super::bot::Bot;
use super::dispatcher::Dispatcher;

/// A connection that was ready for this long counts as a success, and the next attempt does not wait.
const STABLE_AFTER: Duration = Duration::from_secs(30);
const LONGEST_WAIT_TO_RESUME: Duration = Duration::from_secs(4);
/// At this pace a shard spends 720 of the day's 1,000 identifies.
const LONGEST_WAIT_TO_IDENTIFY: Duration = Duration::from_mins(2);

/// Ends only when Discord refuses the bot for good, or cannot be reached at the start.
pub async fn stay_connected(bot: &Arc<Bot>) -> Result<()> {
    let count = identifies::shards_wanted(&bot.http).await?;
    bot.runtime.expect_shards(count);
    let dispatcher = Arc::new(Dispatcher::new(Arc::clone(bot)).await?);
    let identifies = Arc::new(Identifies::default());
    let keep = |index| keep_shard(Arc::clone(&dispatcher), Arc::clone(&identifies), [index, count]);
    let mut shards: JoinSet<_> = (0..count).map(keep).collect();
    Err(shards.join_next().await.expect("there is at least one shard")?)
}

async fn keep_shard(dispatcher: Arc<Dispatcher>, identifies: Arc<Identifies>, shard: [u32; 2]) -> Error {
    let [index, count] = shard;
    let bot = &dispatcher.bot;
    let mut session: Option<Session> = None;
    let mut failures = 0;
    loop {
        let url = match &session {
            Some(session) => session.resume_url.clone(),
            None => match identifies.wait_for_turn(&bot.http, count).await {
                Ok(gateway) => gateway.url,
                Err(error) => return error,
            },
        };
        let mut connection = Connection { dispatcher: &dispatcher, shard, session, ready_since: None };
        let ending = connection.run(&url).await;
        bot.runtime.shard_lost(index);
        let (cause, kept_session) = match ending {
            Ending::Resume(cause) => (cause, connection.session),
            Ending::NewSession(cause) => (cause, None),
            Ending::Final(error) => return error,
        };
        session = kept_session;
        if connection.ready_since.as_ref().is_some_and(|since| Instant::elapsed(since) >= STABLE_AFTER) {
            failures = 0;
        }
        let wait = wait_after(failures, session.is_some());
        failures += 1;
        tracing::warn!(shard = index, cause, will_resume = session.is_some(), ?wait, "lost the gateway");
        tokio::time::sleep(wait).await;
    }
}

fn wait_after(earlier_failures: u32, can_resume: bool) -> Duration {
    let longest = if can_resume { LONGEST_WAIT_TO_RESUME } else { LONGEST_WAIT_TO_IDENTIFY };
    super::api_error::backoff(earlier_failures).min(longest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_failed_sessions_leaves_identifies_to_spare() {
        let mut waited = Duration::ZERO;
        let is_same_day = |&failures: &u32| {
            waited += wait_after(failures, false);
            waited < Duration::from_hours(24)
        };
        assert!((0..).take_while(is_same_day).count() < 750);
        assert_eq!(wait_after(1_000, true), LONGEST_WAIT_TO_RESUME);
    }
}
