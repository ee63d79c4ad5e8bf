//! Opening a thread for a game, and finding out whether the bot is in one.

use std::time::Duration;

use serenity::all::{AutoArchiveDuration, CreateThread};
use sovereign_data::{ChannelId, MessageId};

use super::api_error::{self, ApiError, code};
use super::bot::Bot;
use super::builders::clipped;
use super::interaction::Interaction;
use crate::service::Refusal;

/// The check must leave most of the interaction's three seconds for the answer.
const MEMBERSHIP_PATIENCE: Duration = Duration::from_secs(1);

fn named(name: &str) -> CreateThread<'static> {
    CreateThread::new(clipped(name, 100)).auto_archive_duration(AutoArchiveDuration::OneWeek)
}

/// A thread on a message has that message's id, so opening it twice does no harm.
pub async fn open_on(
    bot: &Bot,
    channel: ChannelId,
    on: MessageId,
    name: &str,
) -> Result<ChannelId, ApiError> {
    let request =
        serenity::all::ChannelId::new(channel.0).create_thread_from_message(&bot.http, on.0, named(name));
    match api_error::attempt(request).await {
        Ok(thread) => Ok(ChannelId(thread.id.get())),
        Err(ApiError::Refused { code: code::THREAD_EXISTS, .. }) => Ok(ChannelId(on.0)),
        Err(failure) => Err(failure),
    }
}

/// Opens a thread for a new game, on the message that was clicked if that is a public one.
pub fn open<'a>(
    bot: &'a Bot,
    interaction: &Interaction,
    name: &'a str,
) -> impl Future<Output = Result<ChannelId, Refusal>> + use<'a> {
    let call = &interaction.call;
    let kind = interaction.access.thread_kind();
    let channel = call.venue.channel;
    let on = if interaction.is_message_private { None } else { call.message };
    async move {
        let kind = kind.ok_or(Refusal::NoThread)?;
        let opened = match on {
            Some(message) => open_on(bot, channel, message, name).await,
            None => {
                let request =
                    serenity::all::ChannelId::new(channel.0).create_thread(&bot.http, named(name).kind(kind));
                api_error::attempt(request).await.map(|thread| ChannelId(thread.id.get()))
            }
        };
        opened.map_err(|failure| {
            tracing::warn!(%failure, "cannot open a thread");
            if failure.may_pass() { Refusal::ThreadFailed } else { Refusal::NoThread }
        })
    }
}

/// Whether the bot is a member of a private thread. If Discord does not say, it assumes so.
pub async fn is_member(bot: &Bot, thread: ChannelId) -> bool {
    if bot.joined.contains_key(&thread) {
        return true;
    }
    let request = bot.http.get_thread_channel_member(thread.0.into(), bot.identity.wait().await.user, false);
    match tokio::time::timeout(MEMBERSHIP_PATIENCE, bot.throttle.attempt(request)).await {
        Ok(Ok(_)) => bot.joined.insert(thread, ()),
        Ok(Err(failure)) => return failure.may_pass(),
        Err(_) => {}
    }
    true
}
