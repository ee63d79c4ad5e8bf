//! Sending an interaction's answer, and reporting what became of the news in it.

use std::time::Duration;

use serenity::all::{Builder, CreateInteractionResponse, CreateInteractionResponseMessage};

use super::bot::Bot;
use super::exchange::Exchange;
use super::failure::{self, Failure};
use super::outgoing;
use crate::app::{self, Answer, Response};
use crate::service::{self, Delivery};
use crate::view::Message;

/// Discord takes no first answer after three seconds, so there is little point in waiting longer.
const ANSWER_PATIENCE: Duration = Duration::from_secs(5);

pub async fn now(bot: &Bot, exchange: &Exchange, response: Response) -> Result<(), Failure> {
    let Response { answer, follow_up, tells } = response;
    let mut sent = match answer {
        Answer::Nothing => return Ok(()),
        Answer::New(message) => {
            let is_private = message.is_private;
            let new = CreateInteractionResponse::Message(outgoing::response(message).ephemeral(is_private));
            first(bot, exchange, new).await
        }
        Answer::Update(message) => {
            first(bot, exchange, CreateInteractionResponse::UpdateMessage(outgoing::response(message))).await
        }
    };
    let is_news_sent = follow_up.is_none() || sent.is_ok();
    if let Some(message) = follow_up.filter(|_| sent.is_ok()) {
        let request = outgoing::follow_up(message).execute(&bot.http, (None, &exchange.token));
        sent = failure::attempt(request).await.map(drop);
    }
    if let Some(parcel) = tells {
        let delivery = match sent {
            Ok(()) => Delivery::Done,
            Err(Failure::Unsure(_)) if is_news_sent => Delivery::InDoubt,
            Err(_) => Delivery::Untold,
        };
        bot.runtime.delivered(parcel, delivery).await;
    }
    sent.inspect(|()| bot.runtime.note_success())
}

/// Says that the answer will take a while, and then fills it in.
pub async fn later(
    bot: &Bot,
    exchange: &Exchange,
    is_private: bool,
    work: impl Future<Output = service::Result<Message>>,
) -> Result<(), Failure> {
    let flags = CreateInteractionResponseMessage::new().ephemeral(is_private);
    first(bot, exchange, CreateInteractionResponse::Defer(flags)).await?;
    let message = work.await.unwrap_or_else(|failure| app::explain(exchange.visit.call.language, &failure));
    failure::attempt(outgoing::edit(message).execute(&bot.http, &exchange.token)).await.map(drop)
}

async fn first(bot: &Bot, exchange: &Exchange, response: CreateInteractionResponse) -> Result<(), Failure> {
    failure::attempt_within(ANSWER_PATIENCE, response.execute(&bot.http, (exchange.id, &exchange.token)))
        .await
}
