//! Staying connected to Discord's gateway. Each shard connects, resumes and backs off by itself.
//!
//! serenity's own client is not used: it spins after some closes, never resumes at the address that Discord
//! names, and does not tell when a line last showed life, which the clocks depend on.

mod backoff;
mod connection;
pub mod identifies;
mod protocol;

use std::sync::Arc;

use anyhow::Result;
use tokio::task::JoinSet;

use self::backoff::{Backoff, Next};
use self::connection::Connection;
use self::identifies::Identifies;
use self::protocol::{Ending, Session};
use super::bot::Bot;
use super::dispatcher::Dispatcher;
use super::rest::Api;

/// Ends once the runtime has stopped. Fails if Discord refuses the bot for good, or cannot be reached at the start.
pub async fn stay_connected(bot: &Arc<Bot>) -> Result<()> {
    let count = identifies::shards_wanted(&bot.api).await?;
    bot.runtime.expect_shards(count);
    let dispatcher = Arc::new(Dispatcher::new(Arc::clone(bot)).await?);
    let identifies = Arc::new(Identifies::default());
    let keep = |index| keep_shard(Arc::clone(&dispatcher), Arc::clone(&identifies), [index, count]);
    let mut shards: JoinSet<_> = (0..count).map(keep).collect();
    while let Some(ended) = shards.join_next().await {
        ended??;
    }
    Ok(())
}

/// Connects as far as Discord's hello, which spends no login.
pub async fn hear_hello(api: &Api) -> Result<(), String> {
    let gateway = identifies::ask_once(api).await.map_err(|failure| failure.to_string())?;
    let (socket, _) = connection::open(&gateway.url).await?;
    connection::close(socket).await;
    Ok(())
}

async fn keep_shard(dispatcher: Arc<Dispatcher>, identifies: Arc<Identifies>, shard: [u32; 2]) -> Result<()> {
    let [index, count] = shard;
    let bot = &dispatcher.bot;
    let mut session: Option<Session> = None;
    let mut backoff = Backoff::default();
    loop {
        let url = match &session {
            Some(session) => session.resume_url.clone(),
            None => identifies.wait_for_turn(&bot.api, count).await?.url,
        };
        let mut connection = Connection { dispatcher: &dispatcher, shard, session, ready_since: None };
        let ending = connection.run(&url).await;
        bot.runtime.shard_lost(index);
        let (cause, can_resume) = match ending {
            Ending::Resume(cause) => (cause, connection.session.is_some()),
            Ending::NewSession(cause) => (cause, false),
            Ending::Final(error) => return Err(error),
            Ending::Left => return Ok(()),
        };
        let next = backoff.after(connection.ready_since.map(|since| since.elapsed()), can_resume);
        tracing::warn!(shard = index, cause, ?next, "lost the gateway");
        let (Next::Resume(wait) | Next::Identify(wait)) = next;
        session = if matches!(next, Next::Resume(_)) { connection.session } else { None };
        tokio::time::sleep(wait).await;
    }
}
