//! Finding out whether a message arrived although its request failed, so as not to tell it twice.

use serenity::all::{Channel, ChannelId, Http};

use super::failure;
use super::interaction::Source;

pub async fn reply_arrived(http: &Http, source: &Source) -> bool {
    failure::attempt(http.get_original_interaction_response(&source.token)).await.is_ok()
}

/// A follow-up takes no nonce, and its id was in the lost answer, so this looks at the channel's
/// newest message. Read through the interaction, that needs no Read Message History.
pub async fn follow_up_arrived(http: &Http, source: &Source, text: &str) -> bool {
    let newest = match failure::attempt(http.get_channel(ChannelId::new(source.call.venue.channel.0))).await {
        Ok(Channel::Guild(channel)) => channel.last_message_id,
        Ok(Channel::Private(channel)) => channel.last_message_id,
        _ => None,
    };
    let Some(newest) = newest.filter(|id| id.get() > source.id.get()) else { return false };
    let message = failure::attempt(http.get_followup_message(&source.token, newest)).await;
    message.is_ok_and(|message| message.content.trim() == text.trim())
}
