//! Editing and deleting what has gone out of date. It fails quietly.

use std::convert::Infallible;
use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::Builder;
use sovereign_data::{Address, Chore, Job, MessageId};
use tokio::task::JoinSet;

use super::api_error::{self, ApiError};
use super::bot::Bot;
use super::markdown::markdown;
use super::outgoing::{self, clipped};
use crate::view::Message;
use crate::view::play::offers;

const ATTEMPTS: u32 = 4;

type Reached = Result<Option<MessageId>, ApiError>;

pub async fn run(bot: &Arc<Bot>) -> Infallible {
    loop {
        let batch = bot.runtime.next_chores().await.into_iter().map(|chore| {
            let bot = Arc::clone(bot);
            async move {
                let reached = keep_trying(&bot, &chore).await;
                (chore, reached)
            }
        });
        bot.runtime.finish_chores(batch.collect::<JoinSet<_>>().join_all().await).await;
    }
}

async fn keep_trying(bot: &Bot, chore: &Chore) -> Option<MessageId> {
    let reached = api_error::persist(ATTEMPTS, || carry_out(bot, chore)).await;
    reached.inspect_err(|failure| tracing::debug!(%failure, "cannot tidy a message")).ok()?
}

async fn carry_out(bot: &Bot, Chore { address, language, job, .. }: &Chore) -> Reached {
    let sent = match (job, address.token.as_ref().map(|(token, _)| token)) {
        (Job::Shrink(line), _) => return shrink(bot, address, line.clone()).await,
        (&Job::Close(offer, upshot), _) => {
            return shrink(bot, address, Some(offers::closed(*language, offer, upshot))).await;
        }
        (Job::Identify, Some(token)) => {
            api_error::attempt(bot.replies.get_original_interaction_response(token)).await
        }
        (&Job::Reopen(game, _), Some(token)) => {
            let Ok(picker) = bot.runtime.reopened_picker(game, *language).await else { return Ok(None) };
            api_error::attempt(outgoing::edit(picker, bot.runtime.epoch()).execute(&bot.replies, token)).await
        }
        (Job::Delete, Some(token)) => {
            return api_error::attempt(bot.replies.delete_original_interaction_response(token))
                .await
                .map(|()| None);
        }
        _ => return Ok(None),
    };
    sent.map(|message| Some(MessageId(message.id.get())))
}

/// By the interaction's token while that lasts, since a channel's edits count toward Discord's limit.
pub async fn shrink(bot: &Bot, address: &Address, line: Option<String>) -> Reached {
    let mut edit: Value = json!({ "components": [], "attachments": [], "allowed_mentions": { "parse": [] } });
    if let Some(line) = line {
        edit["content"] = clipped(&markdown(&Message::public(line).text), 2000).into();
    }
    let by_token = match (&address.token, address.message.filter(|_| !address.is_first_answer)) {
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
                .map(|_| None)
        }
        (by_token, _) => by_token.transpose().map(|_| None),
    }
}
