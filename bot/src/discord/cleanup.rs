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
    let request = match (edit, bot.by_token(address).await) {
        (MessageEdit::Shrink(line), _) => return shrink(bot, address, Some(line)).await.map(|()| None),
        (MessageEdit::Delete, _) => {
            return send(bot, address, |route| Request::new(route, LightMethod::Delete)).await.map(|()| None);
        }
        // Only the interaction's token reaches a private message, or one whose id is unknown.
        (_, None) => return Ok(None),
        (MessageEdit::LearnId, Some(route)) => rest::get(route),
        (MessageEdit::Replace(message), Some(route)) => {
            Body::edit(message, bot.runtime.epoch()).into_request(LightMethod::Patch, route)
        }
    };
    let message: WithId<serenity::all::MessageId> = bot.api.send_now(request).await?;
    Ok(Some(MessageId(message.id.get())))
}

/// Takes a message's picture and buttons away, and replaces its words if there is a line to leave.
pub async fn shrink(bot: &Bot, address: &Address, line: Option<String>) -> Result<(), ApiError> {
    let mut body = Body::file_only(None).with("components", json!([]));
    if let Some(line) = line {
        body = body.with("content", json!(clipped(&markdown(&Message::public(line).text), 2000)));
    }
    send(bot, address, |route| body.clone().into_request(LightMethod::Patch, route)).await
}

/// It goes by the interaction's token while that lasts, since a channel's requests count toward Discord's limit.
async fn send(
    bot: &Bot,
    address: &Address,
    request: impl Fn(Route<'_>) -> Request<'_>,
) -> Result<(), ApiError> {
    if let Some(route) = bot.by_token(address).await {
        match bot.api.send_now::<Ignored>(request(route)).await {
            Err(ApiError::Refused { status: 401, .. }) => {}
            done => return done.map(drop),
        }
    }
    let Some(id) = address.message else { return Ok(()) };
    bot.api.throttle.until_idle().await;
    let route = Route::ChannelMessage { channel_id: address.channel.0.into(), message_id: id.0.into() };
    bot.api.send::<Ignored>(request(route)).await?;
    Ok(())
}
