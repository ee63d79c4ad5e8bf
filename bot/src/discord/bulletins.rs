//! Delivering what servers are owed: one thing at a time in each, and only while no game's news waits.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use sovereign_data::{Bulletin, ChannelId, GuildId};
use tokio::task::JoinSet;

use super::api_error::{ApiError, code};
use super::bot::Bot;
use super::{post, threads};
use crate::service::Report;
use crate::view::club::bulletins::Dispatch;

const SERVERS_AT_ONCE: usize = 8;
/// A bot that is never idle still lets one through this often.
const LONGEST_YIELD: Duration = Duration::from_secs(1);
const AFTER_A_FAULT: Duration = Duration::from_secs(5);

pub async fn run(bot: &Arc<Bot>) -> Infallible {
    let (mut busy, mut carriers) = (HashSet::new(), JoinSet::new());
    loop {
        tokio::select! {
            Some(Ok(guild)) = carriers.join_next() => drop(busy.remove(&guild)),
            due = bot.runtime.next_bulletins(&busy), if busy.len() < SERVERS_AT_ONCE => {
                for bulletin in due.into_iter().take(SERVERS_AT_ONCE - busy.len()) {
                    busy.insert(bulletin.guild);
                    carriers.spawn(bot.runtime.in_hand.track_future(carry(Arc::clone(bot), bulletin)));
                }
            }
        }
    }
}

async fn carry(bot: Arc<Bot>, bulletin: Bulletin) -> GuildId {
    drop(tokio::time::timeout(LONGEST_YIELD, bot.throttle.until_idle()).await);
    let report = match bot.runtime.prepare_bulletin(bulletin).await {
        Ok(None) => return bulletin.guild,
        Ok(Some((channel, dispatch))) => deliver(&bot, bulletin, channel, dispatch).await,
        Err(failure) => {
            tracing::error!(?failure, "cannot prepare a server's post");
            Report::Failed
        }
    };
    if let Err(failure) = bot.runtime.report_bulletin(bulletin, report).await {
        tracing::error!(?failure, "cannot note a server's post");
        bot.runtime.stopping.run_until_cancelled(tokio::time::sleep(AFTER_A_FAULT)).await;
    }
    bulletin.guild
}

async fn deliver(bot: &Bot, bulletin: Bulletin, channel: ChannelId, dispatch: Dispatch) -> Report {
    let done = match dispatch {
        Dispatch::Message(message, language, replaces) => {
            let sent =
                post::send(bot, (channel, language), &format!("b{:x}", bulletin.id.0), message, replaces)
                    .await;
            sent.map(Report::Posted)
        }
        Dispatch::Thread(on, name) => bot
            .throttle
            .in_turn(threads::open_on(bot, channel, on, &name))
            .await
            .map(|_| Report::ThreadOpened),
    };
    done.unwrap_or_else(|failure| {
        tracing::warn!(%failure, "cannot deliver a server's post or thread");
        match failure {
            ApiError::Refused { code: code::UNKNOWN_CHANNEL, .. } => Report::ChannelGone,
            ApiError::Refused { code: code::UNKNOWN_MESSAGE, .. } => Report::MessageGone,
            _ => Report::Failed,
        }
    })
}
