//! Opening a thread for a game, and finding out whether the bot is in one.

use std::time::Duration;

use serenity::all::{AutoArchiveDuration, CreateThread};
use sovereign_data::{ChannelId, MessageId};

use super::bot::Bot;
use super::exchange::Exchange;
use super::failure::{self, Failure, code};
use super::outgoing::clipped;
use crate::service::Refusal;

/// The interaction's three seconds are running.
const MEMBERSHIP_PATIENCE: Duration = Duration::from_secs(1);

/// A thread on the message that was clicked has that message's id, so opening it twice does no harm.
pub fn open<'a>(
    bot: &'a Bot,
    exchange: &Exchange,
    name: &str,
) -> impl Future<Output = Result<ChannelId, Refusal>> + use<'a> {
    let (call, kind) = (&exchange.visit.call, exchange.place.thread_kind());
    let (channel, on) = (serenity::all::ChannelId::new(call.venue.channel.0), call.message);
    let thread = CreateThread::new(clipped(name, 100)).auto_archive_duration(AutoArchiveDuration::OneWeek);
    async move {
        let kind = kind.ok_or(Refusal::NoThread)?;
        let opened = match on {
            Some(MessageId(message)) => {
                failure::attempt(channel.create_thread_from_message(&bot.http, message, thread)).await
            }
            None => failure::attempt(channel.create_thread(&bot.http, thread.kind(kind))).await,
        };
        match (opened, on) {
            (Ok(thread), _) => Ok(ChannelId(thread.id.get())),
            (Err(Failure::Refused { code: code::THREAD_EXISTS, .. }), Some(message)) => {
                Ok(ChannelId(message.0))
            }
            (Err(failure), _) => {
                tracing::warn!(%failure, "cannot open a thread");
                Err(if failure.may_pass() { Refusal::ThreadFailed } else { Refusal::NoThread })
            }
        }
    }
}

/// In doubt, yes: a failed post will tell.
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
