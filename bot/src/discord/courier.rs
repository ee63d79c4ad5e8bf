//! Running the errands for news that no reply is known to have told.

use std::convert::Infallible;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::bot::Bot;
use super::{post, receipt};
use crate::service::{Delivery, Errand};

const ERRANDS_AT_ONCE: usize = 32;

/// Each errand is a task of its own, so that no channel can stall the rest.
pub async fn run(bot: &Arc<Bot>) -> Infallible {
    let hands = Arc::new(Semaphore::new(ERRANDS_AT_ONCE));
    loop {
        drop(hands.acquire().await);
        for errand in bot.runtime.next_errands(hands.available_permits()).await {
            let (hand, own) = (Arc::clone(&hands).acquire_owned().await, Arc::clone(bot));
            bot.runtime.in_hand.spawn(async move {
                carry(&own, errand).await;
                drop(hand);
            });
        }
    }
}

async fn carry(bot: &Bot, errand: Errand) {
    let (parcel, delivery) = match errand {
        Errand::Look(parcel, game, receipt) => {
            let delivery =
                receipt::look_for(bot, &game, parcel.revision().unwrap_or(game.revision), &receipt).await;
            (parcel, delivery)
        }
        Errand::Post(parcel, news) => {
            let news = Arc::new(*news);
            let delivery = match bot.runtime.compose(Arc::clone(&news)).await {
                Ok((message, replaces)) => {
                    post::post(bot, &parcel, &news.snapshot.game, message, replaces).await
                }
                Err(_) => Delivery::Rejected,
            };
            tracing::info!(game = parcel.game.0, ?delivery, "tried a post");
            (parcel, delivery)
        }
    };
    if delivery == Delivery::Done {
        bot.runtime.note_success();
    }
    bot.runtime.delivered(parcel, delivery).await;
}
