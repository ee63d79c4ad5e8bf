//! Posting a message in a channel, where no reply can carry it.

use serde_json::json;
use serenity::all::ChannelId;
use serenity::http::{LightMethod, Route};
use sovereign_data::{Address, Epoch, Game, MessageId, Obstacle, Reach};

use super::api_error::{ApiError, code};
use super::bot::Bot;
use super::builders::Body;
use super::rest::{self, Ignored, WithId};
use crate::service::{DeliveryResult, SentMessage};
use crate::view::play::{status, trouble};
use crate::view::{Message, Nonce, Post};

pub async fn post(bot: &Bot, post: Post) -> DeliveryResult {
    let failure = match send(bot, &post).await {
        Ok(address) => {
            let id = address.message;
            let sent =
                post.message.purpose.map(|(purpose, language)| SentMessage { purpose, address, language });
            bot.runtime.record(None, Vec::from_iter(sent)).await;
            return DeliveryResult::Done(id);
        }
        Err(failure) => failure,
    };
    let game = post.game.as_deref();
    tracing::warn!(game = game.map(|game| game.id.0), %failure, "cannot post in a channel");
    // The board that was to be edited is out of reach, and the player's next press brings a new one.
    if game.is_some_and(|game| game.table.reach == Reach::Absent) && !failure.may_pass() {
        return DeliveryResult::Done(None);
    }
    let result = DeliveryResult::from(failure);
    // The players hear of an obstacle once, and again with the result. With no common server, no DM can reach them.
    if let (Some(game), DeliveryResult::Blocked(obstacle)) = (game, result)
        && obstacle != Obstacle::NoCommonServer
        && !game.is_between_servers()
        && (game.table.reach != Reach::Blocked(obstacle) || !game.is_live())
    {
        tell_players(bot, game, obstacle).await;
    }
    result
}

/// Discord drops a repeat of a `nonce`, which makes a retry after a lost answer harmless. If the message that it
/// `replaces` cannot be edited, it is posted after all, and without its file if need be.
async fn send(bot: &Bot, post: &Post) -> Result<Address, ApiError> {
    let Post { language, ref replaces, nonce, ref message, .. } = *post;
    let epoch = bot.runtime.epoch();
    let channel_id = ChannelId::new(post.channel.0);
    let can_post = post.game.as_ref().is_none_or(|game| game.table.reach != Reach::Absent);
    let send = async |message: Message| -> Result<Address, ApiError> {
        if let Some(earlier) = replaces {
            match replace(bot, earlier, Body::edit(message.clone(), epoch), can_post).await {
                Err(ApiError::Refused { status: 400..=404, .. }) if can_post => {}
                edited => return edited,
            }
        }
        let body = Body::new_message(message, epoch)
            .with("nonce", json!(spell(nonce, epoch)))
            .with("enforce_nonce", json!(true));
        let sent: WithId<serenity::all::MessageId> =
            bot.api.send(body.into_request(LightMethod::Post, Route::ChannelMessages { channel_id })).await?;
        Ok(Address::by_id(post.channel, MessageId(sent.id.get()), None))
    };
    match (send(message.clone()).await, message.without_file()) {
        (Err(ApiError::Refused { code: code::MISSING_PERMISSIONS, .. }), Some(bare)) => {
            send(bare.with_note(t!(language, "cannot-attach"))).await
        }
        (Err(ApiError::Refused { code: code::UPLOADS_LIMITED, .. }), Some(bare)) => {
            send(bare.with_note(t!(language, "uploads-limited"))).await
        }
        (sent, _) => sent,
    }
}

/// It edits through the interaction only where it must, as that message's token is the sooner gone.
async fn replace(bot: &Bot, earlier: &Address, body: Body, can_post: bool) -> Result<Address, ApiError> {
    let edited: WithId<serenity::all::MessageId> = match (earlier.message, bot.by_token(earlier).await) {
        (id, Some(route)) if id.is_none() || !can_post => {
            bot.api.send_now(body.into_request(LightMethod::Patch, route)).await?
        }
        (Some(id), _) => {
            let route =
                Route::ChannelMessage { channel_id: earlier.channel.0.into(), message_id: id.0.into() };
            bot.api.send(body.into_request(LightMethod::Patch, route)).await?
        }
        (None, _) => {
            return Err(ApiError::Refused { status: 404, code: 0, message: "its id is not known".into() });
        }
    };
    Ok(Address { message: Some(MessageId(edited.id.get())), ..earlier.clone() })
}

/// Discord allows 25 characters. The letter is no digit of the numbers around it, so no two nonces are spelled alike.
fn spell(nonce: Nonce, epoch: Epoch) -> String {
    let (letter, id) = match nonce {
        Nonce::News(id) => ('n', id.0),
        Nonce::ClubPost(id) => ('p', id.0),
        Nonce::Seekers(id) => ('s', id.0),
    };
    format!("{:x}{letter}{id:x}", epoch.0)
}

/// Names the cure by DM. A player whose DMs are closed finds the game marked in `/games`.
async fn tell_players(bot: &Bot, game: &Game, obstacle: Obstacle) {
    send_directly(bot, status::pings(game, game.seats.sides()), trouble::cannot_post(game, obstacle)).await;
}

/// Many users take no DMs, so a failure is no error.
pub async fn send_directly(bot: &Bot, users: Vec<sovereign_data::UserId>, message: Message) {
    for user in users {
        let sent = async {
            let recipient = json!({ "recipient_id": user.to_string() });
            let direct: WithId<ChannelId> =
                bot.api.send(rest::with_json(LightMethod::Post, Route::UserMeDmChannels, &recipient)).await?;
            let body = Body::new_message(message.clone(), bot.runtime.epoch());
            bot.api
                .send::<Ignored>(
                    body.into_request(LightMethod::Post, Route::ChannelMessages { channel_id: direct.id }),
                )
                .await
        };
        if let Err(failure) = sent.await {
            tracing::info!(%failure, "cannot send a DM");
        }
    }
}
