//! Telling news by a channel message, where no reply has told it.

use std::sync::Arc;

use serenity::all::{ChannelId, Http, Nonce, UserId};
use sovereign_data::{Announcement, Timestamp};

use super::failure::{self, Failure};
use super::{Bot, outgoing};
use crate::service::{Delivery, News};
use crate::view::{self, Message, Obstacle};

const UNKNOWN_CHANNEL: isize = 10_003;
const MISSING_ACCESS: isize = 50_001;
const CLOSED_DM: isize = 50_007;
const MISSING_PERMISSIONS: isize = 50_013;
const ARCHIVED_THREAD: isize = 50_083;
const LOCKED_THREAD: isize = 160_005;

pub async fn deliver(bot: &Arc<Bot>, http: &Http, news: News) {
    let told = news.clone();
    let drawn = bot.blocking(move |_| {
        let mut message = view::news(&told);
        message.draw();
        Ok(message)
    });
    let delivery = match drawn.await {
        Ok(message) => post(http, &news, message).await,
        Err(_) => Delivery::Failed,
    };
    tracing::info!(game = news.announcement.game.0, topic = %news.announcement.topic, ?delivery, "posted");
    note_delivery(bot, news.announcement, delivery).await;
}

/// Until this is done, a crash would have the news told again.
pub async fn note_delivery(bot: &Arc<Bot>, announcement: Announcement, delivery: Delivery) {
    if let Err(refusal) =
        bot.blocking_at_once(move |app| app.service.delivered(announcement, delivery, Timestamp::now())).await
    {
        tracing::error!(game = announcement.game.0, ?refusal, "cannot note a delivery");
    }
}

async fn post(http: &Http, news: &News, message: Message) -> Delivery {
    let bare = view::without_board(news.table.game.terms.language, &message);
    let Err(failure) = send(http, news, message).await else { return Delivery::Done };
    tracing::warn!(game = news.announcement.game.0, %failure, "cannot post in the game's channel");
    let obstacle = match failure {
        Failure::Refused { code: UNKNOWN_CHANNEL | CLOSED_DM, .. } => return Delivery::Unreachable,
        Failure::Refused { code: ARCHIVED_THREAD | LOCKED_THREAD, .. } => Obstacle::LockedThread,
        Failure::Refused { code: MISSING_PERMISSIONS, .. } => match bare {
            Some(bare) if send(http, news, bare.clone()).await.is_ok() => return Delivery::Done,
            _ => Obstacle::Permissions,
        },
        Failure::Refused { code: MISSING_ACCESS, .. } | Failure::Refused { status: 403, .. } => {
            Obstacle::Permissions
        }
        _ => return Delivery::Failed,
    };
    tell_players(http, news, obstacle).await;
    Delivery::Unreachable
}

async fn send(http: &Http, news: &News, message: Message) -> Result<(), Failure> {
    // Discord drops a repeat of a nonce, which makes a retry after a lost answer harmless.
    let nonce = Nonce::String(format!("news-{}", news.announcement.id));
    let channel = ChannelId::new(news.table.game.venue.channel.0);
    failure::attempt(channel.send_message(http, outgoing::post(message).nonce(nonce).enforce_nonce(true)))
        .await
        .map(drop)
}

/// Names the cure by DM. A player whose DMs are closed finds the game marked in `/games`.
async fn tell_players(http: &Http, news: &News, obstacle: Obstacle) {
    let game = &news.table.game;
    for user in sovereign_rules::Side::ALL.into_iter().filter_map(|side| game.seats[side].player.user()) {
        let message = outgoing::post(view::cannot_post(game, obstacle));
        if let Err(failure) = failure::attempt(UserId::new(user.0).direct_message(http, message)).await {
            tracing::info!(game = game.id.0, %failure, "cannot send a DM");
        }
    }
}
