//! Posting a message in a channel, where no reply can carry it.

use serenity::all::{ChannelId, Nonce, UserId};
use sovereign_data::{Address, Match, MessageId, Obstacle, Reach};

use super::api_error::{ApiError, code};
use super::bot::Bot;
use super::builders;
use crate::service::{DeliveryResult, SentMessage};
use crate::view::play::trouble;
use crate::view::{Message, Post};

pub async fn post(bot: &Bot, post: Post) -> DeliveryResult {
    let failure = match send(bot, &post).await {
        Ok(id) => {
            let address = Address::by_id(post.channel, id, None);
            let sent = post.message.purpose.map(|(purpose, language)| SentMessage {
                purpose,
                address,
                language,
                was_edited: post.replaces == Some(id),
            });
            bot.runtime.record(None, Vec::from_iter(sent)).await;
            return DeliveryResult::Done(Some(id));
        }
        Err(failure) => failure,
    };
    let game = post.game.as_deref();
    tracing::warn!(game = game.map(|game| game.id.0), %failure, "cannot post in a channel");
    let result = DeliveryResult::from(failure);
    // The players hear of an obstacle once, and again with the result. With no common server, no DM can reach them.
    if let (Some(game), DeliveryResult::Blocked(obstacle)) = (game, result)
        && obstacle != Obstacle::NoCommonServer
        && (game.reach != Reach::Blocked(obstacle) || !game.is_live())
    {
        tell_players(bot, game, obstacle).await;
    }
    result
}

/// Discord drops a repeat of a `nonce`, which makes a retry after a lost answer harmless. If the message that it
/// `replaces` cannot be edited, it is posted after all, and without its file if need be.
async fn send(bot: &Bot, post: &Post) -> Result<MessageId, ApiError> {
    let Post { language, replaces, ref nonce, ref message, .. } = *post;
    let epoch = bot.runtime.epoch();
    let channel = ChannelId::new(post.channel.0);
    let send = async |message: Message| {
        if let Some(MessageId(earlier)) = replaces {
            let edit = channel.edit_message(&bot.http, earlier, builders::repost(message.clone(), epoch));
            match bot.throttle.attempt(edit).await {
                Err(ApiError::Refused { status: 400..=404, .. }) => {}
                edited => return edited,
            }
        }
        let nonce = Nonce::String(format!("{:x}-{nonce}", epoch.0));
        let post = builders::post(message, epoch).nonce(nonce).enforce_nonce(true);
        bot.throttle.attempt(channel.send_message(&bot.http, post)).await
    };
    let sent = match (send(message.clone()).await, message.without_file()) {
        (Err(ApiError::Refused { code: code::MISSING_PERMISSIONS, .. }), Some(bare)) => {
            send(bare.with_note(t!(language, "cannot-attach"))).await
        }
        (Err(ApiError::Refused { code: code::UPLOADS_LIMITED, .. }), Some(bare)) => {
            send(bare.with_note(t!(language, "uploads-limited"))).await
        }
        (sent, _) => sent,
    };
    sent.map(|sent| MessageId(sent.id.get()))
}

/// Names the cure by DM. A player whose DMs are closed finds the game marked in `/games`.
async fn tell_players(bot: &Bot, game: &Match, obstacle: Obstacle) {
    send_directly(bot, game.seats.users().collect(), trouble::cannot_post(game, obstacle)).await;
}

/// Many users take no DMs, so a failure is no error.
pub async fn send_directly(bot: &Bot, users: Vec<sovereign_data::UserId>, message: Message) {
    for user in users {
        let sent = async {
            let direct = bot.throttle.attempt(UserId::new(user.0).create_dm_channel(&bot.http)).await?;
            let message = builders::post(message.clone(), bot.runtime.epoch());
            bot.throttle.attempt(direct.id.send_message(&bot.http, message)).await
        };
        if let Err(failure) = sent.await {
            tracing::info!(%failure, "cannot send a DM");
        }
    }
}
