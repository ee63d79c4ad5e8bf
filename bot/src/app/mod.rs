//! Joins the service to the views. Slash commands, buttons and the terminal all end up here.

mod buttons;
mod challenge;
mod computer;
mod game;
mod learning;
mod limits;
mod records;
mod suggest;

use sovereign_data::{Announcement, ChannelId};

use crate::service::{Call, News, Refusal, Service};
use crate::view::{self, Message};
pub use game::BoardOptions;
pub use suggest::Suggestion;

pub struct App {
    pub service: Service,
    limits: limits::Limits,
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
    /// Too slow for an immediate answer. The work needs no database.
    Later {
        is_private: bool,
        work: Box<dyn FnOnce() -> Message + Send>,
    },
    /// The adapter is to fetch a file, and answer privately with what `then` makes of it.
    Download {
        url: String,
        limit: usize,
        then: Continuation<Vec<u8>>,
    },
    /// The adapter is to open a thread, and answer with what `then` does in it.
    Thread {
        name: String,
        then: Continuation<ChannelId>,
    },
}

pub type Continuation<T> = Box<dyn FnOnce(&App, &Call, T) -> Handled + Send>;

impl From<Answer> for Response {
    fn from(answer: Answer) -> Self {
        Self { answer, follow_up: None, tells: None }
    }
}

impl App {
    pub fn new(service: Service) -> Self {
        Self { service, limits: limits::Limits::default() }
    }

    /// Runs a handler, and turns its refusal into a private reply.
    pub fn handle(&self, call: &Call, handler: impl FnOnce(&Self, &Call) -> Handled) -> Response {
        let handled = match self.service.recover(call.now).and_then(|()| handler(self, call)) {
            Err(Refusal::Overdue(game)) => {
                self.service.settle(call, game).and_then(|news| announce(call, &news))
            }
            other => other,
        };
        handled.unwrap_or_else(|refusal| refuse(call, &refusal))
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
pub fn reply(message: Message) -> Handled {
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
