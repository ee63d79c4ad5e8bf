//! Editing and deleting what has gone out of date. It fails quietly.

use serde_json::{Value, json};
use serenity::all::Builder;
use serenity::http::{Http, LightMethod, Request, Route};
use sovereign_data::{Address, MessageId};

use super::api_error::{self, ApiError};
use super::bot::Bot;
use super::builders::{self, clipped};
use super::markdown::markdown;
use crate::view::{Message, MessageEdit};

/// Returns the message's id if the message is to be remembered further.
pub async fn edit(bot: &Bot, address: &Address, edit: MessageEdit) -> Result<Option<MessageId>, ApiError> {
    let answer = match (edit, &address.token) {
        (MessageEdit::Shrink(line), _) => return shrink(bot, address, line).await.map(|()| None),
        // Only the interaction's token reaches a private message, or one whose id is unknown.
        (_, None) => return Ok(None),
        (MessageEdit::LearnId, Some((token, _))) => {
            api_error::attempt(bot.replies.get_original_interaction_response(token)).await
        }
        (MessageEdit::Replace(message), Some((token, _))) => {
            api_error::attempt(builders::edit(message, bot.runtime.epoch()).execute(&bot.replies, token))
                .await
        }
        (MessageEdit::Delete, Some((token, _))) => {
            return api_error::attempt(bot.replies.delete_original_interaction_response(token))
                .await
                .map(|()| None);
        }
    };
    answer.map(|message| Some(MessageId(message.id.get())))
}

/// It edits by the interaction's token while that lasts, since a channel's edits count toward Discord's limit.
pub async fn shrink(bot: &Bot, address: &Address, line: Option<String>) -> Result<(), ApiError> {
    let mut edit: Value = json!({ "components": [], "attachments": [], "allowed_mentions": { "parse": [] } });
    if let Some(line) = line {
        edit["content"] = clipped(&markdown(&Message::public(line).text), 2000).into();
    }
    let body = edit.to_string().into_bytes();
    let application_id = bot.identity.wait().await.application;
    // serenity's own methods would parse the edited message, which is of no use here.
    let patch = async |http: &Http, route: Route<'_>| {
        http.request(Request::new(route, LightMethod::Patch).body(Some(body.clone()))).await?.bytes().await?;
        Ok(())
    };
    if let Some((token, _)) = &address.token {
        let route = match address.message {
            Some(id) if !address.is_first_answer => {
                Route::WebhookFollowupMessage { application_id, token, message_id: id.0.into() }
            }
            _ => Route::WebhookOriginalInteractionResponse { application_id, token },
        };
        match api_error::attempt(patch(&bot.replies, route)).await {
            Err(ApiError::Refused { status: 401, .. }) => {}
            edited => return edited,
        }
    }
    let Some(id) = address.message else { return Ok(()) };
    bot.throttle.until_idle().await;
    let route = Route::ChannelMessage { channel_id: address.channel.0.into(), message_id: id.0.into() };
    bot.throttle.attempt(patch(&bot.http, route)).await
}
