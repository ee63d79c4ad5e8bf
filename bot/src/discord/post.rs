//! Telling news by a channel message, where no reply has told it.

use serenity::all::{ChannelId, Nonce, UserId};
use sovereign_data::{Match, Reach};

use super::bot::Bot;
use super::failure::Failure;
use super::outgoing;
use crate::service::{Delivery, Parcel};
use crate::view::Message;
use crate::view::play::trouble::{self, Obstacle};

const UNKNOWN_CHANNEL: isize = 10_003;
const MISSING_ACCESS: isize = 50_001;
const CLOSED_DM: isize = 50_007;
const MISSING_PERMISSIONS: isize = 50_013;
const ARCHIVED_THREAD: isize = 50_083;
const LOCKED_THREAD: isize = 160_005;

pub async fn post(bot: &Bot, parcel: &Parcel, game: &Match, message: Message) -> Delivery {
    let send = async |message| {
        // Discord drops a repeat of a nonce, which makes a retry after a lost answer harmless.
        let nonce = Nonce::String(format!("news-{}", parcel.id().map_or(0, |id| id.0)));
        let post = outgoing::post(message).nonce(nonce).enforce_nonce(true);
        bot.throttle.attempt(ChannelId::new(game.venue.channel.0).send_message(&bot.http, post)).await
    };
    let bare = trouble::without_board(game.terms.language, &message);
    let mut sent = send(message).await;
    if let (Err(Failure::Refused { code: MISSING_PERMISSIONS, .. }), Some(bare)) = (&sent, bare) {
        sent = send(bare).await;
    }
    let Err(failure) = sent else { return Delivery::Done };
    tracing::warn!(game = game.id.0, %failure, "cannot post in the game's channel");
    let obstacle = match failure {
        Failure::Refused { code: UNKNOWN_CHANNEL | CLOSED_DM, .. } => return Delivery::Gone,
        Failure::Refused { code: ARCHIVED_THREAD | LOCKED_THREAD, .. } => Obstacle::LockedThread,
        Failure::Refused { code: MISSING_ACCESS | MISSING_PERMISSIONS, .. }
        | Failure::Refused { status: 403, .. } => Obstacle::Permissions,
        _ if failure.may_pass() => return Delivery::Failed,
        _ => return Delivery::Rejected,
    };
    // The players hear of it once, and again with the result.
    if game.reach != Reach::Blocked || !game.is_live() {
        tell_players(bot, game, obstacle).await;
    }
    Delivery::Blocked
}

/// Names the cure by DM. A player whose DMs are closed finds the game marked in `/games`.
async fn tell_players(bot: &Bot, game: &Match, obstacle: Obstacle) {
    for user in game.seats.users() {
        let told = async {
            let direct = bot.throttle.attempt(UserId::new(user.0).create_dm_channel(&bot.http)).await?;
            let message = outgoing::post(trouble::cannot_post(game, obstacle));
            bot.throttle.attempt(direct.id.send_message(&bot.http, message)).await
        };
        if let Err(failure) = told.await {
            tracing::info!(game = game.id.0, %failure, "cannot send a DM");
        }
    }
}
