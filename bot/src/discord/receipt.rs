//! Finding out whether a reply arrived, when its request failed or the bot was killed, so as not to
//! tell its news twice.

use serenity::all::{Channel, Message, MessageInteractionMetadata};
use sovereign_data::{Address, ChannelId, Match, MessageId, Purpose, Receipt, Revision};

use super::api_error::{self, ApiError};
use super::bot::Bot;
use crate::service::{DeliveryResult, SentMessage};

pub async fn look_for(bot: &Bot, game: &Match, revision: Revision, receipt: &Receipt) -> DeliveryResult {
    let channel = game.venue.channel;
    let found = match receipt.by_follow_up {
        true => follow_up(bot, channel, receipt).await,
        false => {
            api_error::attempt(bot.replies.get_original_interaction_response(&receipt.token)).await.map(Some)
        }
    };
    match found {
        Ok(Some(message)) => {
            if !message.attachments.is_empty() {
                let is_last = !game.is_live() && revision == game.revision;
                let purpose = if is_last {
                    Purpose::LastBoard(game.id)
                } else {
                    Purpose::Board(game.id, revision, None)
                };
                let address = Address::by_id(channel, MessageId(message.id.get()), Some(receipt));
                bot.runtime
                    .record(
                        None,
                        vec![SentMessage {
                            purpose,
                            address,
                            language: game.terms.language,
                            was_edited: false,
                        }],
                    )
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
    let newest = match bot.throttle.attempt(bot.http.get_channel(channel.0.into())).await? {
        Channel::Guild(channel) => channel.last_message_id,
        Channel::Private(channel) => channel.last_message_id,
        _ => None,
    };
    let Some(newest) = newest.filter(|id| id.get() > receipt.interaction.0) else { return Ok(None) };
    let message = api_error::attempt(bot.replies.get_followup_message(&receipt.token, newest)).await?;
    let is_ours = matches!(
        message.interaction_metadata.as_deref(),
        Some(MessageInteractionMetadata::Component(click)) if click.id == receipt.interaction.0
    );
    Ok(is_ours.then_some(message))
}
