//! Joins the service to the views. Slash commands, buttons and the terminal all end up here.

mod buttons;
mod challenge;
mod game;
mod learning;
mod suggest;

use sovereign_data::Announcement;

use crate::service::{Call, News, Refusal, Service};
use crate::view::{self, Message};
pub use game::BoardOptions;
pub use suggest::Suggestion;

pub struct App {
    pub service: Service,
}

pub type Handled = Result<Response, Refusal>;

/// What an adapter is to send.
pub struct Response {
    pub answer: Answer,
    /// A new message after an update, since edits notify nobody.
    pub follow_up: Option<Message>,
    /// The announcement that the last of these messages makes.
    pub tells: Option<Announcement>,
}

pub enum Answer {
    Nothing,
    New(Message),
    /// Replaces the message that was clicked.
    Update(Message),
}

impl From<Answer> for Response {
    fn from(answer: Answer) -> Self {
        Self { answer, follow_up: None, tells: None }
    }
}

impl App {
    pub fn new(service: Service) -> Self {
        Self { service }
    }

    /// Runs a handler, and turns its refusal into a private reply.
    pub fn handle(&self, call: &Call, handler: impl FnOnce(&Self, &Call) -> Handled) -> Response {
        handler(self, call).unwrap_or_else(|refusal| refuse(call, &refusal))
    }
}

pub fn refuse(call: &Call, refusal: &Refusal) -> Response {
    match refusal {
        Refusal::Duplicate => return Answer::Nothing.into(),
        Refusal::Storage(error) => tracing::error!(%error, "the database failed"),
        _ => {}
    }
    Answer::New(view::refusal(call.language, refusal)).into()
}

#[expect(clippy::unnecessary_wraps, reason = "it ends a handler")]
fn reply(message: Message) -> Handled {
    Ok(Answer::New(message).into())
}

#[expect(clippy::unnecessary_wraps, reason = "it ends a handler")]
fn update(message: Message) -> Handled {
    Ok(Answer::Update(message).into())
}

/// Tells the news in the reply, unless it belongs in another channel.
fn announce(call: &Call, news: &News) -> Handled {
    if news.table.game.venue.channel != call.venue.channel {
        return reply(view::news_elsewhere(call.language, news));
    }
    Ok(Response { answer: Answer::New(view::news(news)), follow_up: None, tells: Some(news.announcement) })
}

/// Leaves `remains` of the message that was clicked, and tells the news in a new one.
fn announce_after(call: &Call, news: &News, remains: String) -> Handled {
    let response = announce(call, news)?;
    let Answer::New(message) = response.answer else { return Ok(response) };
    Ok(Response { answer: Answer::Update(Message::public(remains)), follow_up: Some(message), ..response })
}
