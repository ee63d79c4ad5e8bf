//! The message in which the players of a game for four gather.

use sovereign_data::{ChallengeId, ChannelId, Lobby, Match, Offer, Purpose};
use sovereign_render::Scene;

use super::{board, status};
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::rule_page::RulePage;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

pub fn opened(id: ChallengeId, lobby: &Lobby) -> Message {
    Message {
        purpose: Some((Purpose::Offer(Offer::Challenge(id)), lobby.terms.language)),
        ..waiting(id, lobby)
    }
}

/// The same message, as it is updated.
pub fn waiting(id: ChallengeId, lobby: &Lobby) -> Message {
    let (language, position) = (lobby.terms.language, lobby.record.game().position());
    let members = words::series(language, lobby.members().map(|member| markup::person(member.user)));
    let (rated, clock) = (lobby.terms.rated.to_string(), words::clock(language, lobby.terms.clock));
    let host = markup::person(lobby.host.user);
    let mut lines = vec![
        t!(language, "lobby", members = members, free = lobby.vacancies()),
        t!(language, "challenge-terms", rated = rated.clone(), clock = clock),
        t!(language, "lobby-start", host = host, level = lobby.level, rated = rated),
    ];
    lines.extend(lobby.in_thread.then(|| t!(language, "challenge-thread")));
    lines.extend((!position.is_start()).then(|| t!(language, "challenge-position")));
    lines.push(t!(language, "challenge-lapses", when = markup::countdown(lobby.expires)));
    let mut message = Message::public(words::lines(lines));
    if !position.is_start() {
        message =
            board::attach(message, Scene::new(position), Viewer::new(language, Default::default(), None));
    }
    message.with_buttons([
        Button::primary(t!(language, "button-join"), Action::Join(id)),
        Button::plain(t!(language, "button-leave"), Action::LeaveLobby(id)),
        Button::plain(t!(language, "button-start"), Action::Start(id)),
        Button::plain(t!(language, "button-read-rules"), Action::Rules(RulePage::Royale)),
    ])
}

pub fn closed(lobby: &Lobby) -> Message {
    Message::public(t!(lobby.terms.language, "lobby-closed"))
}

pub fn started(game: &Match, thread: Option<ChannelId>) -> Message {
    let language = game.terms.language;
    let place = thread.map(|thread| t!(language, "game-elsewhere", channel = markup::channel(thread)));
    let started =
        t!(language, "lobby-started", players = status::players(language, game, game.seats.sides()));
    Message::public(words::lines([started, place.unwrap_or_default()]))
}

pub fn thread_name(lobby: &Lobby) -> String {
    let language = lobby.terms.language;
    t!(
        language,
        "royale-of",
        players = words::series(language, lobby.members().map(|member| member.name.clone()))
    )
}
