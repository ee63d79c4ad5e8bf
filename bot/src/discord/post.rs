//! Telling news by a channel message, where no reply has told it.

use serenity::all::{ChannelId, Nonce, UserId};
use sovereign_data::{Address, Language, Match, MessageId, Obstacle, Reach};

use super::api_error::{ApiError, code};
use super::bot::Bot;
use super::outgoing;
use crate::service::{Delivery, Parcel, SentMessage};
use crate::view::Message;
use crate::view::play::trouble;

pub async fn post(
    bot: &Bot,
    parcel: &Parcel,
    game: &Match,
    message: Message,
    replaces: Option<MessageId>,
) -> Delivery {
    let (channel, language, purpose) = (game.venue.channel, game.terms.language, message.purpose.clone());
    match send(
        bot,
        (channel, language),
        &format!("{:x}", parcel.id().map_or(0, |id| id.0)),
        message,
        replaces,
    )
    .await
    {
        Ok(sent) => {
            let address = Address::by_id(channel, sent, None);
            bot.runtime
                .note_sent(Vec::from_iter(purpose.map(|(purpose, language)| SentMessage {
                    purpose,
                    address,
                    language,
                })))
                .await;
            Delivery::Done
        }
        Err(failure) => after_failure(bot, game, &failure).await,
    }
}

/// Discord drops a repeat of a `nonce`, which makes a retry after a lost answer harmless. If the message that it
/// `replaces` cannot be edited, it is posted after all, and without its file if need be.
pub async fn send(
    bot: &Bot,
    (channel, language): (sovereign_data::ChannelId, Language),
    nonce: &str,
    message: Message,
    replaces: Option<MessageId>,
) -> Result<MessageId, ApiError> {
    let (epoch, channel, bare) = (bot.runtime.epoch(), ChannelId::new(channel.0), message.without_file());
    let send = async |message: Message| {
        if let Some(MessageId(earlier)) = replaces {
            let edit = channel.edit_message(&bot.http, earlier, outgoing::repost(message.clone(), epoch));
            match bot.throttle.attempt(edit).await {
                Err(ApiError::Refused { status: 400..=404, .. }) => {}
                edited => return edited,
            }
        }
        let nonce = Nonce::String(format!("{:x}-{nonce}", epoch.0));
        let post = outgoing::post(message, epoch).nonce(nonce).enforce_nonce(true);
        bot.throttle.attempt(channel.send_message(&bot.http, post)).await
    };
    let sent = match (send(message).await, bare) {
        (Err(ApiError::Refused { code: code::MISSING_PERMISSIONS, .. }), Some(bare)) => {
            send(bare.noting(t!(language, "cannot-attach"))).await
        }
        (Err(ApiError::Refused { code: code::UPLOADS_LIMITED, .. }), Some(bare)) => {
            send(bare.noting(t!(language, "uploads-limited"))).await
        }
        (sent, _) => sent,
    };
    sent.map(|sent| MessageId(sent.id.get()))
}

async fn after_failure(bot: &Bot, game: &Match, failure: &ApiError) -> Delivery {
    tracing::warn!(game = game.id.0, %failure, "cannot post in the game's channel");
    let obstacle = match *failure {
        ApiError::Refused { code: code::UNKNOWN_CHANNEL | code::CLOSED_DM, .. } => return Delivery::Gone,
        // A DM could not tell of this one.
        ApiError::Refused { code: code::NO_COMMON_SERVER, .. } => {
            return Delivery::Blocked(Obstacle::NoCommonServer);
        }
        ApiError::Refused { code: code::ARCHIVED_THREAD | code::LOCKED_THREAD, .. } => Obstacle::LockedThread,
        ApiError::Refused { code: code::AUTOMOD, .. } => Obstacle::AutoMod,
        ApiError::Refused { code: code::MISSING_ACCESS | code::MISSING_PERMISSIONS, .. }
        | ApiError::Refused { status: 403, .. } => Obstacle::Permissions,
        _ if failure.may_pass() => return Delivery::Failed,
        _ => return Delivery::Rejected,
    };
    // The players hear of it once, and again with the result.
    if game.reach != Reach::Blocked(obstacle) || !game.is_live() {
        tell_players(bot, game, obstacle).await;
    }
    Delivery::Blocked(obstacle)
}

/// Names the cure by DM. A player whose DMs are closed finds the game marked in `/games`.
async fn tell_players(bot: &Bot, game: &Match, obstacle: Obstacle) {
    for user in game.seats.users() {
        let told = async {
            let direct = bot.throttle.attempt(UserId::new(user.0).create_dm_channel(&bot.http)).await?;
            let message = outgoing::post(trouble::cannot_post(game, obstacle), bot.runtime.epoch());
            bot.throttle.attempt(direct.id.send_message(&bot.http, message)).await
        };
        if let Err(failure) = told.await {
            tracing::info!(game = game.id.0, %failure, "cannot send a DM");
        }
    }
}
