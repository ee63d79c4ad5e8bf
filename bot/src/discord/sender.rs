//! The one loop that sends what the outbox owes.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use super::bot::Bot;
use super::{cleanup, post, receipt, threads};
use crate::service::DeliveryResult;
use crate::view::{Outgoing, Post};

/// A server's posts give way to games' news, but no longer than this.
const LONGEST_YIELD: Duration = Duration::from_secs(1);

/// Each item is a task of its own, so that no channel can stall the rest.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    loop {
        for claim in bot.runtime.next_claims().await {
            let own = Arc::clone(bot);
            bot.runtime
                .unfinished
                .spawn(async move { own.runtime.deliver(claim, |outgoing| send(&own, outgoing)).await });
        }
    }
}

async fn send(bot: &Bot, outgoing: Outgoing) -> DeliveryResult {
    if matches!(outgoing, Outgoing::Post(Post { game: None, .. }) | Outgoing::Thread { .. }) {
        drop(tokio::time::timeout(LONGEST_YIELD, bot.throttle.until_idle()).await);
    }
    match outgoing {
        Outgoing::Post(message) => post::post(bot, message).await,
        Outgoing::FindReply(game, revision, receipt) => {
            receipt::look_for(bot, &game, revision, &receipt).await
        }
        Outgoing::Thread { channel, on, name } => {
            let opened = bot.throttle.in_turn(threads::open_on(bot, channel, on, &name)).await;
            let opened =
                opened.inspect_err(|failure| tracing::warn!(%failure, "cannot open a pairing's thread"));
            opened.map_or_else(DeliveryResult::from, |_| DeliveryResult::Done(None))
        }
        Outgoing::Edit(address, edit) => {
            let edited = cleanup::edit(bot, &address, edit).await;
            let edited = edited.inspect_err(|failure| tracing::debug!(%failure, "cannot clean up a message"));
            edited.map_or_else(DeliveryResult::from, DeliveryResult::Done)
        }
    }
}
