//! Editing and deleting what has gone out of date. It fails quietly.

use serde_json::{Value, json};
use serenity::all::Builder;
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
    let follow_up = if address.is_first_answer { None } else { address.message };
    let by_token = match (&address.token, follow_up) {
        (Some((token, _)), None) => Some(
            api_error::attempt(bot.replies.edit_original_interaction_response(token, &edit, Vec::new()))
                .await,
        ),
        (Some((token, _)), Some(id)) => Some(
            api_error::attempt(bot.replies.edit_followup_message(token, id.0.into(), &edit, Vec::new()))
                .await,
        ),
        (None, _) => None,
    };
    match (by_token, address.message) {
        (None | Some(Err(ApiError::Refused { status: 401, .. })), Some(id)) => {
            bot.throttle.until_idle().await;
            bot.throttle
                .attempt(bot.http.edit_message(address.channel.0.into(), id.0.into(), &edit, Vec::new()))
                .await
                .map(drop)
        }
        (by_token, _) => by_token.transpose().map(drop),
    }
}
