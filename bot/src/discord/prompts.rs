//! Removing the buttons of an offer that no longer stands.

use serenity::all::{Builder, ChannelId, CreateAllowedMentions, EditInteractionResponse, EditMessage};
use sovereign_data::{MessageId, Offer, Prompt};

use super::bot::Bot;
use super::exchange::Exchange;
use super::failure;
use crate::service::Shown;

/// Finds out which message the answer to an interaction is.
pub async fn note_reply(bot: &Bot, exchange: &Exchange, offer: Offer) {
    let Ok(sent) = failure::attempt(bot.replies.get_original_interaction_response(&exchange.token)).await
    else {
        return;
    };
    let (call, message) = (&exchange.visit.call, MessageId(sent.id.get()));
    let receipt = call.reply.as_ref().and_then(|reply| reply.receipt.clone());
    if !sent.components.is_empty() {
        bot.runtime.note_shown(Shown { offer, channel: call.venue.channel, message, receipt }).await;
    }
}

/// It is tried once. Buttons that stay are refused, and removed, when someone presses them.
pub async fn retract(bot: &Bot, prompt: &Prompt) {
    let nobody = CreateAllowedMentions::new();
    let edited = match &prompt.token {
        Some(token) => {
            let edit = EditInteractionResponse::new().components(Vec::new()).allowed_mentions(nobody);
            failure::attempt(edit.execute(&bot.replies, token)).await
        }
        None => {
            let edit = EditMessage::new().components(Vec::new()).allowed_mentions(nobody);
            let channel = ChannelId::new(prompt.channel.0);
            bot.throttle.attempt(channel.edit_message(&bot.http, prompt.message.0, edit)).await
        }
    };
    if let Err(failure) = edited {
        tracing::info!(%failure, "cannot remove the buttons of an offer that has lapsed");
    }
}
