//! Finding out whether a reply arrived, when its request failed or the bot was killed, so as not to
//! tell its news twice.

use serenity::all::{Channel, MessageInteractionMetadata};
use sovereign_data::{ChannelId, Receipt};

use super::bot::Bot;
use super::failure::{self, Failure};
use crate::service::Delivery;

pub async fn look_for(bot: &Bot, channel: ChannelId, receipt: &Receipt) -> Delivery {
    let found = match receipt.by_follow_up {
        true => has_follow_up(bot, channel, receipt).await,
        false => failure::attempt(bot.replies.get_original_interaction_response(&receipt.token))
            .await
            .map(|_| true),
    };
    match found {
        Ok(true) => Delivery::Done,
        Err(failure) if failure.may_pass() => Delivery::Failed,
        Ok(false) | Err(_) => Delivery::Untold,
    }
}

/// A follow-up takes no nonce, and its id was in the lost answer, so this looks at the channel's
/// newest message. Read through the interaction, that needs no Read Message History.
async fn has_follow_up(bot: &Bot, channel: ChannelId, receipt: &Receipt) -> Result<bool, Failure> {
    let newest = match bot.throttle.attempt(bot.http.get_channel(channel.0.into())).await? {
        Channel::Guild(channel) => channel.last_message_id,
        Channel::Private(channel) => channel.last_message_id,
        _ => None,
    };
    let Some(newest) = newest.filter(|id| id.get() > receipt.interaction.0) else { return Ok(false) };
    let message = failure::attempt(bot.replies.get_followup_message(&receipt.token, newest)).await?;
    Ok(matches!(
        message.interaction_metadata.as_deref(),
        Some(MessageInteractionMetadata::Component(click)) if click.id == receipt.interaction.0
    ))
}
