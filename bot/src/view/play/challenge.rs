use sovereign_data::{Challenge, ChannelId, First, Offer, Purpose, UserId};
use sovereign_render::Scene;
use sovereign_rules::any::Position;

use super::board;
use crate::service::Invitation;
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::records::ratings::figure;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

pub fn offer(&Invitation { id, ref challenge, ref ratings }: &Invitation) -> Message {
    let (language, challenger) = (challenge.terms.language, markup::person(challenge.challenger));
    let invitation = match challenge.opponent {
        Some(opponent) => {
            t!(
                language,
                "challenge-named",
                challenger = challenger.clone(),
                opponent = markup::person(opponent)
            )
        }
        None => t!(language, "challenge-open", challenger = challenger.clone()),
    };
    let first = match (challenge.first, challenge.opponent) {
        (First::Me, _) => t!(language, "challenge-first", player = challenger),
        (First::Opponent, Some(opponent)) => {
            t!(language, "challenge-first", player = markup::person(opponent))
        }
        (First::Opponent, None) => t!(language, "challenge-first-anyone"),
        (First::Random, _) => t!(language, "challenge-first-random"),
    };
    let lapse = t!(language, "challenge-lapses", when = markup::countdown(challenge.expires));
    let (rated, clock) = (challenge.terms.rated.to_string(), words::clock(language, challenge.terms.clock));
    let mut lines = vec![invitation, first, t!(language, "challenge-terms", rated = rated, clock = clock)];
    let figures =
        ratings.iter().map(|&(user, rating)| format!("{} {}", markup::person(user), figure(rating)));
    lines.extend(
        (!ratings.is_empty())
            .then(|| t!(language, "challenge-ratings", ratings = words::series(language, figures))),
    );
    lines.extend(challenge.in_thread.then(|| t!(language, "challenge-thread")));
    let position = &Position::from(challenge.record.game().position().clone());
    let is_set_up = !position.is_start();
    lines.extend(is_set_up.then(|| t!(language, "challenge-position")));
    let mut message = Message::public(words::lines(lines.into_iter().chain([lapse])));
    if is_set_up {
        message =
            board::attach(message, Scene::new(position), Viewer::new(language, Default::default(), None));
    }
    message.pings.extend(challenge.opponent);
    message.purpose = Some((Purpose::Offer(Offer::Challenge(id)), language));
    message.with_buttons([
        Button::primary(t!(language, "button-accept"), Action::Accept(id)),
        Button::plain(t!(language, "button-decline"), Action::Decline(id)),
        Button::plain(t!(language, "button-withdraw"), Action::Withdraw(id)),
    ])
}

pub fn accepted(challenge: &Challenge, by: UserId, thread: Option<ChannelId>) -> String {
    let language = challenge.terms.language;
    let place = thread.map(|thread| t!(language, "game-elsewhere", channel = markup::channel(thread)));
    let accepted = t!(
        language,
        "challenge-accepted",
        challenger = markup::person(challenge.challenger),
        opponent = markup::person(by)
    );
    words::lines([accepted, place.unwrap_or_default()])
}

pub fn removed(challenge: &Challenge, by: UserId) -> Message {
    let (language, challenger) = (challenge.terms.language, markup::person(challenge.challenger));
    Message::public(if by == challenge.challenger {
        t!(language, "challenge-withdrawn", challenger = challenger)
    } else {
        t!(language, "challenge-declined", challenger = challenger, opponent = markup::person(by))
    })
}
