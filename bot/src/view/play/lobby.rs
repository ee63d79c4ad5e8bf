//! The message in which a game's players gather: a challenge for two, or a lobby for four.

use crate::view::play::parts;
use sovereign_data::{
    ChallengeId, ChannelId, First, Game, Language, Lobby, Offer, Player, Purpose, Rating, Settings, UserId,
};
use sovereign_render::Scene;
use sovereign_rules::Variant;

use super::status;
use crate::service::policy::time_control::is_quick;
use crate::service::{LobbyCommand, Odds, stays_rated};
use crate::view::action::{LearningAction, LobbyAction};
use crate::view::message::{Button, Message};
use crate::view::outgoing::NewThread;
use crate::view::records::ratings::figure;
use crate::view::rule_page::RulePage;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

pub fn open(id: ChallengeId, lobby: &Lobby, ratings: &[(UserId, Rating)]) -> Message {
    let language = lobby.terms.language;
    let position = lobby.record.game().position();
    let mut lines = if lobby.is_challenge { challenge_lines(lobby, ratings) } else { lobby_lines(lobby) };
    lines.extend((!lobby.terms.assist).then(|| t!(language, "no-assist-terms")));
    lines.extend(lobby.in_thread.then(|| t!(language, "challenge-thread")));
    lines.extend(match Odds::of(position) {
        Some((odds, giver)) if lobby.is_challenge => {
            let is_hosts = (giver == position.turn()) == (lobby.first == First::Me);
            let giver = if is_hosts { Some(lobby.host.user) } else { lobby.invited };
            Some(t!(
                language,
                &format!("odds-{odds}"),
                giver = giver.map_or_else(|| t!(language, "someone"), markup::person)
            ))
        }
        _ if position.is_start() => None,
        _ => {
            Some(t!(language, "challenge-position", side = words::side(language, position, position.turn())))
        }
    });
    lines.push(t!(language, "challenge-lapses", when = markup::countdown(lobby.expires)));
    let mut message = Message::public(words::lines(lines)).with_buttons(buttons(id, lobby));
    message.pings.extend(lobby.invited);
    message.purpose = Some((Purpose::Offer(Offer::Challenge(id)), language));
    if position.is_start() {
        return message;
    }
    parts::attach(message, Scene::new(position), Viewer::new(language, Settings::default(), None))
}

fn challenge_lines(lobby: &Lobby, ratings: &[(UserId, Rating)]) -> Vec<String> {
    let language = lobby.terms.language;
    let challenger = || markup::person(lobby.host.user);
    let invitation = match lobby.invited.map(markup::person) {
        Some(opponent) => t!(language, "challenge-named", challenger = challenger(), opponent = opponent),
        None => t!(language, "challenge-open", challenger = challenger()),
    };
    let first = match (lobby.first, lobby.invited) {
        (First::Me, _) => t!(language, "challenge-first", player = challenger()),
        (First::Opponent, Some(opponent)) => {
            t!(language, "challenge-first", player = markup::person(opponent))
        }
        (First::Opponent, None) => t!(language, "challenge-first-anyone"),
        (First::Random, _) => t!(language, "challenge-first-random"),
    };
    let figures =
        ratings.iter().map(|&(user, rating)| format!("{} {}", markup::person(user), figure(rating)));
    let ratings = (!ratings.is_empty())
        .then(|| t!(language, "challenge-ratings", ratings = words::series(language, figures)));
    vec![invitation, first, terms(language, lobby), ratings.unwrap_or_default()]
}

fn lobby_lines(lobby: &Lobby) -> Vec<String> {
    let language = lobby.terms.language;
    let members = words::series(language, lobby.members().map(|member| markup::person(member.user)));
    let host = markup::person(lobby.host.user);
    let rated = match (lobby.terms.rated, stays_rated(lobby)) {
        (false, _) => "never",
        (true, true) => "still",
        (true, false) if lobby.is_rated_with_computer => "with-three",
        (true, false) => "no-longer",
    };
    vec![
        t!(language, "lobby", members = members, free = lobby.vacancies()),
        terms(language, lobby),
        t!(language, "lobby-start", host = host, level = lobby.level, rated = rated),
    ]
}

pub fn terms(language: Language, Lobby { terms, .. }: &Lobby) -> String {
    t!(
        language,
        "challenge-terms",
        rated = terms.rated.to_string(),
        clock = words::clock(language, terms.clock)
    )
}

fn buttons(id: ChallengeId, lobby: &Lobby) -> Vec<Button> {
    let language = lobby.terms.language;
    let action = |command| LobbyAction::Command(id, command);
    if lobby.is_challenge {
        let accept = Button::primary(t!(language, "button-accept"), action(LobbyCommand::Accept));
        let decline = lobby
            .invited
            .map(|_| Button::plain(t!(language, "button-decline"), action(LobbyCommand::Decline)));
        let withdraw = Button::plain(t!(language, "button-withdraw"), action(LobbyCommand::Withdraw));
        return [accept].into_iter().chain(decline).chain([withdraw]).collect();
    }
    vec![
        Button::primary(t!(language, "button-join"), action(LobbyCommand::Join)),
        Button::plain(t!(language, "button-leave"), action(LobbyCommand::Leave)),
        Button::plain(t!(language, "button-start"), action(LobbyCommand::Start)),
        Button::plain(t!(language, "button-close-lobby"), action(LobbyCommand::Close)),
        Button::plain(t!(language, "button-read-rules"), LearningAction::Rules(RulePage::Royale)),
    ]
}

pub fn closed(lobby: &Lobby, by: UserId, command: LobbyCommand) -> Message {
    let language = lobby.terms.language;
    let host = markup::person(lobby.host.user);
    Message::public(match command {
        LobbyCommand::Leave => t!(language, "lobby-closed"),
        LobbyCommand::Close => t!(language, "lobby-removed", by = markup::person(by)),
        _ if by == lobby.host.user => t!(language, "challenge-withdrawn", challenger = host),
        LobbyCommand::Withdraw => {
            t!(language, "challenge-removed", by = markup::person(by), challenger = host)
        }
        _ => t!(language, "challenge-declined", challenger = host, opponent = markup::person(by)),
    })
}

/// Pings the former players of a game for four, for its rematch.
pub fn inviting(mut message: Message, lobby: &Lobby, players: Vec<UserId>) -> Message {
    if players.is_empty() {
        return message;
    }
    let language = lobby.terms.language;
    let names = words::list(language, players.iter().copied().map(markup::person));
    message.pings.extend(players);
    message.between(
        t!(language, "lobby-rematch", players = names, host = markup::person(lobby.host.user)),
        String::new(),
    )
}

/// Pings members who have asked to hear of open games.
pub fn to_seekers(lobby: &Lobby, seekers: Vec<UserId>) -> Message {
    let language = lobby.terms.language;
    let text = t!(
        language,
        "seekers-ping",
        players = words::list(language, seekers.iter().copied().map(markup::person)),
        host = markup::literal(&lobby.host.name)
    );
    Message { pings: seekers, ..Message::public(text) }
}

/// What is left of the message once its game has begun, perhaps in a thread.
pub fn started(lobby: &Lobby, game: &Game, thread: Option<ChannelId>) -> Message {
    let language = lobby.terms.language;
    let started = match lobby.guests.first() {
        Some(opponent) if lobby.is_challenge => t!(
            language,
            "challenge-accepted",
            challenger = markup::person(lobby.host.user),
            opponent = markup::person(opponent.user)
        ),
        _ => t!(language, "lobby-started", players = status::players(language, game, game.seats.sides())),
    };
    let place = thread.map(|thread| t!(language, "game-elsewhere", channel = markup::channel(thread)));
    Message::public(words::lines([started, place.unwrap_or_default()]))
}

pub fn thread(lobby: &Lobby) -> NewThread {
    NewThread { name: thread_name(lobby), is_brief: is_quick(lobby.terms.clock) }
}

fn thread_name(lobby: &Lobby) -> String {
    let language = lobby.terms.language;
    if lobby.record.start().variant() == Variant::Royale {
        let names = lobby.members().map(|member| markup::isolated(&member.name));
        return t!(language, "royale-of", players = words::series(language, names));
    }
    let opponent = match lobby.guests.first() {
        Some(guest) => markup::isolated(&guest.name),
        None => words::player(language, Player::Computer(lobby.level)),
    };
    t!(language, "versus", one = markup::isolated(&lobby.host.name), two = opponent)
}
