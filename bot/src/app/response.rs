use std::time::Duration;

use sovereign_data::{Finish, GameId};

use super::job::Job;
use crate::service::{Call, Claim, Failure, GameNews, Refusal, Result, Service};
use crate::view::{self, Form, Message, play::news};

/// What an adapter is to send.
pub struct Response {
    pub answer: Answer,
    /// A new message after an update, since edits notify nobody.
    pub follow_up: Option<Message>,
    /// The claim on the news that the last of these messages tells. The adapter reports how that went.
    pub claim: Option<Claim>,
    /// A private message to send after all the rest.
    pub aside: Option<Message>,
}

pub enum Answer {
    /// Nothing is sent, as for an event that has come before.
    Nothing,
    New(Message),
    /// Replaces the message that was clicked.
    Update(Message),
    Form(Form),
    /// The adapter says that the answer will take a while, and has the runtime run this job.
    Later(Job<Message>),
    /// It nearly always takes asking Discord, so the adapter defers its answer, and then calls [`spectate`](super::spectate).
    Spectate(SpectatorRequest),
    /// Likewise, for the caller's games and studies from the one with this index.
    Archive(u32),
}

#[derive(Clone, Copy, Debug)]
pub enum SpectatorRequest {
    Page(u32),
    Game(GameId),
}

impl From<Answer> for Response {
    fn from(answer: Answer) -> Self {
        Self { answer, follow_up: None, claim: None, aside: None }
    }
}

impl Response {
    pub fn new(message: Message) -> Self {
        Answer::New(message).into()
    }

    pub(super) fn update(message: Message) -> Self {
        Answer::Update(message).into()
    }

    pub(super) fn later(job: Job<Message>) -> Self {
        Answer::Later(job).into()
    }

    /// Tells the news, unless it is to be posted elsewhere.
    pub(super) fn announce(call: &Call, news: GameNews) -> Self {
        let message = if news.claim.is_some() { news::message(&news) } else { news::elsewhere(call, &news) };
        Self { claim: news.claim, ..Self::new(message) }
    }

    /// Leaves `remains` of the message that was clicked, and says the rest in a new one.
    pub(super) fn after(self, remains: Message) -> Self {
        let Answer::New(message) = self.answer else { return self };
        Self { answer: Answer::Update(remains), follow_up: Some(message), ..self }
    }

    /// Adds a line below the answer's text.
    pub fn with_note(self, note: String) -> Self {
        let answer = match self.answer {
            Answer::New(message) => Answer::New(message.with_note(note)),
            Answer::Update(message) => Answer::Update(message.with_note(note)),
            other => other,
        };
        Self { answer, ..self }
    }

    /// Draws the boards now, so that sending has only bytes to copy.
    pub fn drawn(self) -> Self {
        let answer = match self.answer {
            Answer::New(message) => Answer::New(message.drawn()),
            Answer::Update(message) => Answer::Update(message.drawn()),
            Answer::Later(job) => Answer::Later(job.map(Message::drawn)),
            other @ (Answer::Nothing | Answer::Form(_) | Answer::Spectate(_) | Answer::Archive(_)) => other,
        };
        Self { answer, follow_up: self.follow_up.map(Message::drawn), ..self }
    }
}

/// What to tell the user of a failure. A fault is also for the operator to know.
pub fn explain(call: &Call, failure: &Failure) -> Message {
    let message = view::failure(call.language, failure);
    match failure {
        Failure::Fault(fault) => tracing::error!(%fault, "a request failed"),
        Failure::Refused(Refusal::ChannelBusy) if call.can_open_thread && call.message.is_none() => {
            return message.with_note(t!(call.language, "thread-tip"));
        }
        Failure::Refused(_) | Failure::Needs(_) => {}
    }
    message
}

/// Says that the channel has no live game, or how its last one ended if that was within a day.
pub(super) fn no_game(service: &Service, call: &Call) -> Result<Message> {
    let is_recent = |finish: Finish| call.now.since(finish.at) < Duration::from_hours(24);
    match service.latest_game(call) {
        Ok(latest) if latest.game.finish.is_some_and(is_recent) => Ok(news::just_ended(call, &latest.game)),
        _ => Err(Refusal::NoGame.into()),
    }
}
