//! Opening and archiving a game's thread, and finding out whether the bot is in one.

use std::time::Duration;

use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread};
use serenity::http::{LightMethod, Route};
use sovereign_data::{ChannelId, MessageId};

use super::api_error::{ApiError, code};
use super::bot::Bot;
use super::builders::clipped;
use super::interaction::Interaction;
use super::rest::{self, Ignored, WithId};
use crate::service::Refusal;
use crate::view::NewThread;

/// The check must leave most of the interaction's three seconds for the answer.
const MEMBERSHIP_PATIENCE: Duration = Duration::from_secs(1);

/// What a new thread hangs from.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// The thread gets the message's id, so opening it twice does no harm.
    Message(MessageId),
    /// The thread stands by itself, and is of this kind.
    Channel(ChannelType),
}

pub async fn open_in(
    bot: &Bot,
    channel: ChannelId,
    on: Anchor,
    thread: &NewThread,
) -> Result<ChannelId, ApiError> {
    let lifetime = if thread.is_brief { AutoArchiveDuration::OneDay } else { AutoArchiveDuration::OneWeek };
    let body = CreateThread::new(clipped(&thread.name, 100)).auto_archive_duration(lifetime);
    let channel_id = channel.0.into();
    let (route, body) = match on {
        Anchor::Message(message) => {
            (Route::ChannelMessageThreads { channel_id, message_id: message.0.into() }, body)
        }
        Anchor::Channel(kind) => (Route::ChannelThreads { channel_id }, body.kind(kind)),
    };
    // Discord's waits for a thread last minutes, so they are told and not sat out.
    let opened = bot
        .api
        .send_now::<WithId<serenity::all::ChannelId>>(rest::with_json(LightMethod::Post, route, &json!(body)))
        .await;
    match (opened, on) {
        (Err(ApiError::Refused { code: code::THREAD_EXISTS, .. }), Anchor::Message(message)) => {
            Ok(ChannelId(message.0))
        }
        (opened, _) => Ok(ChannelId(opened?.id.get())),
    }
}

/// Opens a thread for a new game, on the message that was clicked if that is a public one.
pub fn open<'a>(
    bot: &'a Bot,
    interaction: &Interaction,
    thread: &'a NewThread,
) -> impl Future<Output = Result<ChannelId, Refusal>> + use<'a> {
    let call = interaction.call.clone();
    let kind = interaction.access.thread_kind();
    let on = if call.is_message_public { call.message } else { None };
    async move {
        let opened = open_in(
            bot,
            call.venue.channel,
            on.map_or(Anchor::Channel(kind.ok_or(Refusal::NoThread)?), Anchor::Message),
            thread,
        )
        .await;
        match opened.inspect_err(|failure| tracing::warn!(%failure, "cannot open a thread")) {
            Ok(thread) => Ok(thread),
            Err(ApiError::MustWait(wait)) => Err(Refusal::ThreadMustWait(call.now + wait)),
            Err(ApiError::Refused { code: code::TOO_MANY_THREADS, .. }) => {
                drop(bot.runtime.ask(&call, |service, call| service.make_room_for_threads(call)).await);
                Err(Refusal::NoRoomForThread)
            }
            Err(failure) if failure.may_pass() => Err(Refusal::ThreadFailed),
            Err(_) => Err(Refusal::NoThread),
        }
    }
}

pub async fn archive(bot: &Bot, thread: ChannelId) -> Result<(), ApiError> {
    let route = Route::Channel { channel_id: thread.0.into() };
    bot.api.send::<Ignored>(rest::with_json(LightMethod::Patch, route, &json!({ "archived": true }))).await?;
    Ok(())
}

/// Whether the bot is a member of a private thread. If Discord does not say, it assumes so.
pub async fn is_member(bot: &Bot, thread: ChannelId) -> bool {
    if bot.joined.contains_key(&thread) {
        return true;
    }
    let route =
        Route::ChannelThreadMember { channel_id: thread.0.into(), user_id: bot.identity.wait().await.user };
    match tokio::time::timeout(MEMBERSHIP_PATIENCE, bot.api.send::<Ignored>(rest::get(route))).await {
        Ok(Ok(_)) => bot.joined.insert(thread, ()),
        Ok(Err(failure)) => return failure.may_pass(),
        Err(_) => {}
    }
    true
}
