//! Editing and deleting what has gone out of date. It fails quietly.

use serde_json::json;
use serenity::http::{LightMethod, Request, Route};
use sovereign_data::{Address, MessageId};

use super::api_error::ApiError;
use super::bot::Bot;
use super::builders::{Body, clipped};
use super::markdown::markdown;
use super::rest::{self, Ignored, WithId};
use crate::view::{Message, MessageEdit};

/// Returns the message's id if the message is to be remembered further.
pub async fn edit(bot: &Bot, address: &Address, edit: MessageEdit) -> Result<Option<MessageId>, ApiError> {
    let request = match (edit, &address.token) {
        (MessageEdit::Shrink(line), _) => return shrink(bot, address, line).await.map(|()| None),
        // Only the interaction's token reaches a private message, or one whose id is unknown.
        (_, None) => return Ok(None),
        (MessageEdit::LearnId, Some((token, _))) => rest::get(bot.original(token).await),
        (MessageEdit::Replace(message), Some((token, _))) => Body::edit(message, bot.runtime.epoch())
            .into_request(LightMethod::Patch, bot.original(token).await),
        (MessageEdit::Delete, Some((token, _))) => {
            bot.api.send_now::<Ignored>(Request::new(bot.original(token).await, LightMethod::Delete)).await?;
            return Ok(None);
        }
    };
    let message: WithId<serenity::all::MessageId> = bot.api.send_now(request).await?;
    Ok(Some(MessageId(message.id.get())))
}

/// It edits by the interaction's token while that lasts, since a channel's edits count toward Discord's limit.
pub async fn shrink(bot: &Bot, address: &Address, line: Option<String>) -> Result<(), ApiError> {
    let mut body = Body::file_only(None).with("components", json!([]));
    if let Some(line) = line {
        body = body.with("content", json!(clipped(&markdown(&Message::public(line).text), 2000)));
    }
    if let Some((token, _)) = &address.token {
        let route = match address.message {
            Some(id) if !address.is_first_answer => bot.follow_up(token, id).await,
            _ => bot.original(token).await,
        };
        match bot.api.send_now::<Ignored>(body.clone().into_request(LightMethod::Patch, route)).await {
            Err(ApiError::Refused { status: 401, .. }) => {}
            Err(failure) => return Err(failure),
            Ok(_) => return Ok(()),
        }
    }
    let Some(id) = address.message else { return Ok(()) };
    bot.api.throttle.until_idle().await;
    let route = Route::ChannelMessage { channel_id: address.channel.0.into(), message_id: id.0.into() };
    bot.api.send::<Ignored>(body.into_request(LightMethod::Patch, route)).await?;
    Ok(())
}
