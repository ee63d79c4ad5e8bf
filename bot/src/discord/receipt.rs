//! Finding out whether a reply arrived, when its request failed or the bot was killed, so as not to
//! tell its news twice.

use serde::Deserialize;
use serenity::all::InteractionId;
use serenity::http::Route;
use sovereign_data::{Address, ChannelId, Game, MessageId, Purpose, Receipt, Revision};

use super::api_error::ApiError;
use super::bot::Bot;
use super::rest::{self, Ignored, WithId};
use crate::service::{DeliveryResult, SentMessage};

#[derive(Deserialize)]
struct Message {
    id: serenity::all::MessageId,
    #[serde(default)]
    attachments: Vec<Ignored>,
    interaction_metadata: Option<WithId<InteractionId>>,
}

#[derive(Deserialize)]
struct Channel {
    last_message_id: Option<serenity::all::MessageId>,
}

pub async fn look_for(bot: &Bot, game: &Game, revision: Revision, receipt: &Receipt) -> DeliveryResult {
    let channel = game.table.venue.channel;
    let found = if receipt.by_follow_up {
        follow_up(bot, channel, receipt).await
    } else {
        bot.api.send_now(rest::get(bot.original(&receipt.token).await)).await.map(Some)
    };
    match found {
        Ok(Some(message)) => {
            if !message.attachments.is_empty() {
                let purpose = Purpose::Board(game.id, revision);
                let address = Address::by_id(channel, MessageId(message.id.get()), Some(receipt));
                bot.runtime
                    .record(None, vec![SentMessage { purpose, address, language: game.table.language }])
                    .await;
            }
            DeliveryResult::Done(None)
        }
        Err(failure) if failure.may_pass() => DeliveryResult::Failed,
        Ok(None) | Err(_) => DeliveryResult::Untold,
    }
}

/// A follow-up takes no nonce, and its id was in the lost answer, so this looks at the channel's
/// newest message. Read through the interaction, that needs no Read Message History.
async fn follow_up(bot: &Bot, channel: ChannelId, receipt: &Receipt) -> Result<Option<Message>, ApiError> {
    let channel: Channel = bot.api.send(rest::get(Route::Channel { channel_id: channel.0.into() })).await?;
    let Some(newest) = channel.last_message_id.filter(|id| id.get() > receipt.interaction.0) else {
        return Ok(None);
    };
    let route = bot.follow_up(&receipt.token, MessageId(newest.get())).await;
    let message: Message = bot.api.send_now(rest::get(route)).await?;
    let is_ours =
        message.interaction_metadata.as_ref().is_some_and(|click| click.id == receipt.interaction.0);
    Ok(is_ours.then_some(message))
}
