//! The one loop that sends what the outbox owes.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use super::api_error::ApiError;
use super::bot::Bot;
use super::layout::{Layout, Member};
use super::{cleanup, post, receipt, threads};
use crate::service::DeliveryResult;
use crate::service::SeekerSearch;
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
        drop(tokio::time::timeout(LONGEST_YIELD, bot.api.throttle.until_idle()).await);
    }
    match outgoing {
        Outgoing::Direct(users, message) => {
            post::send_directly(bot, users, message).await;
            DeliveryResult::Done(None)
        }
        Outgoing::PostIfVisible(message, guild, played_in) => {
            let is_visible = async {
                let layout = Layout::fetch(&bot.api, guild, &[message.channel, played_in]).await?;
                layout.shows_to_readers_of(&bot.api, played_in, message.channel).await
            };
            match is_visible.await {
                Ok(true) => post::post(bot, message).await,
                Ok(false) => DeliveryResult::Done(None),
                Err(failure) => failure.into(),
            }
        }
        Outgoing::PingSeekers(search) => ping_seekers(bot, *search)
            .await
            .map_or_else(DeliveryResult::from, |()| DeliveryResult::Done(None)),
        Outgoing::Post(message) => post::post(bot, message).await,
        Outgoing::FindReply(game, revision, receipt) => {
            receipt::look_for(bot, &game, revision, &receipt).await
        }
        Outgoing::Archive(thread) => threads::archive(bot, thread)
            .await
            .map_or_else(DeliveryResult::from, |()| DeliveryResult::Done(None)),
        Outgoing::Thread { channel, on, thread } => {
            bot.api.throttle.take_turn().await;
            let opened = threads::open_in(bot, channel, threads::Anchor::Message(on), &thread).await;
            match opened.inspect_err(|failure| tracing::warn!(%failure, "cannot open a pairing's thread")) {
                Ok(_) => DeliveryResult::Done(None),
                Err(ApiError::MustWait(wait)) => DeliveryResult::MustWait(wait),
                Err(failure) => failure.into(),
            }
        }
        Outgoing::Edit(address, edit) => {
            let edited = cleanup::edit(bot, &address, edit).await;
            let edited = edited.inspect_err(|failure| tracing::debug!(%failure, "cannot clean up a message"));
            edited.map_or_else(DeliveryResult::from, DeliveryResult::Done)
        }
    }
}

/// Those who are chosen count as pinged, so a post that fails is not tried again with the next ten.
async fn ping_seekers(bot: &Bot, search: SeekerSearch) -> Result<(), ApiError> {
    let channel = search.lobby.venue.channel;
    let layout = Layout::fetch(&bot.api, search.guild, &[channel]).await?;
    let mut viewers = Vec::new();
    for &user in &search.candidates {
        match Member::fetch(&bot.api, search.guild, user).await? {
            Some(member) if layout.shows(channel, &member) => viewers.push(user),
            Some(_) => {}
            None => bot.runtime.note_members_left(search.guild, vec![user]).await,
        }
        if viewers.len() == SeekerSearch::MOST_PINGS {
            break;
        }
    }
    if let Some(ping) = bot.runtime.choose_seekers(search, viewers).await {
        post::post(bot, ping).await;
    }
    Ok(())
}
