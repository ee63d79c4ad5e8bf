//! What is posted for a server unasked.

use sovereign_data::{ChannelId, Daily, Language, Match, MessageId, Phase, Settings, Tournament};
use sovereign_engine::Puzzle;
use sovereign_render::Scene;
use sovereign_rules::any::Position;

use super::cross_table::cross_table;
use super::{arbiter, tournament};
use crate::service::policy::tournament::rounds;
use crate::service::policy::tournament::standings::{Points, standings};
use crate::service::{ClubPost, PuzzleStage};
use crate::view::action::ClubAction;
use crate::view::learning::puzzles;
use crate::view::message::{Button, Message};
use crate::view::play::{board, status};
use crate::view::records::record;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Ties could put a whole field on the podium.
const MOST_ON_PODIUM: usize = 12;
/// As many mentions as leave room in a message.
const MOST_PINGED: usize = 64;
const STREAKS_SHOWN: usize = 5;

/// What an adapter is to do in a channel.
pub enum Dispatch {
    /// In place of an earlier one, if that still stands.
    Message(Message, Language, Option<MessageId>),
    /// On this message, with this name.
    Thread(MessageId, String),
}

pub fn dispatch(post: ClubPost) -> (ChannelId, Dispatch) {
    let language = match &post {
        ClubPost::Standings(event, _)
        | ClubPost::Shortage(event)
        | ClubPost::Pairing(event, _)
        | ClubPost::Podium(event)
        | ClubPost::Games(event, _) => event.terms.language,
        ClubPost::Result(_, game) | ClubPost::Ruling(game, _) => game.terms.language,
        ClubPost::Daily(posed, ..) => posed.language,
    };
    let (channel, message, replaces) = match post {
        ClubPost::Standings(event, has_trouble) => {
            let trouble = has_trouble.then(|| t!(language, "tournament-thread-trouble"));
            (event.channel, tournament::message(&event).noting(trouble.unwrap_or_default()), event.message)
        }
        ClubPost::Shortage(event) => (event.channel, shortage(&event), None),
        ClubPost::Pairing(event, number) => match event.pairings[number].thread {
            Some(thread) => {
                let name = pairing(&event, number, tournament::plain_name);
                return (event.channel, Dispatch::Thread(MessageId(thread.0), name));
            }
            None => (event.channel, Message::public(pairing(&event, number, tournament::name)), None),
        },
        ClubPost::Podium(event) if event.phase == Phase::Canceled => {
            (event.channel, called_off(&event), None)
        }
        ClubPost::Podium(event) => (event.channel, podium(&event), None),
        ClubPost::Games(event, records) => {
            let count = records.len();
            let text = records.into_iter().map(record::pgn).collect::<Vec<_>>().join("\n");
            let message = Message::public(t!(
                language,
                "tournament-games",
                count = count,
                title = tournament::title(language, &event)
            ));
            let name = format!("tournament-{}.pgn", event.id);
            (event.channel, message.with_file(name, t!(language, "alt-export"), text.into_bytes()), None)
        }
        ClubPost::Result(channel, game) => (channel, result(&game), None),
        ClubPost::Ruling(game, ruled) => (game.venue.channel, arbiter::announcement(&game, &ruled), None),
        ClubPost::Daily(posed, puzzle, solvers) => {
            (posed.channel, daily(posed, puzzle, &solvers), posed.message)
        }
    };
    (channel, Dispatch::Message(message, language, replaces))
}

fn pairing(event: &Tournament, number: usize, name: fn(Language, &Tournament, usize) -> String) -> String {
    let (language, pairing) = (event.terms.language, event.pairings[number]);
    let [one, two] = [pairing.first, pairing.second.unwrap_or(pairing.first)]
        .map(|entrant| name(language, event, entrant));
    t!(language, "pairing", round = pairing.round, one = one, two = two)
}

fn shortage(event: &Tournament) -> Message {
    let (language, needed) = (event.terms.language, *rounds::sizes(event.format).start());
    let organizer = event.organizer.map(markup::person).unwrap_or_default();
    let (title, joined) = (tournament::title(language, event), event.entrants.len());
    let text = t!(
        language,
        "tournament-shortage",
        organizer = organizer,
        title = title,
        joined = joined,
        needed = needed
    );
    Message { pings: event.organizer.into_iter().collect(), ..Message::public(text) }
}

fn called_off(event: &Tournament) -> Message {
    let (language, playing) = (event.terms.language, event.entrants.iter().filter(|one| !one.has_withdrawn));
    let pings: Vec<_> = playing.filter_map(|entrant| entrant.user).take(MOST_PINGED).collect();
    let players = pings.iter().copied().map(markup::person).collect::<Vec<_>>().join(" ");
    let text =
        t!(language, "tournament-called-off", title = tournament::title(language, event), players = players);
    Message { pings, ..Message::public(text) }
}

fn podium(event: &Tournament) -> Message {
    let language = event.terms.language;
    let best: Vec<_> = standings(event)
        .into_iter()
        .filter(|standing| standing.place <= MEDALS.len() && standing.points > Points(0))
        .take(MOST_ON_PODIUM)
        .collect();
    let lines = best.iter().map(|standing| {
        let player =
            event.entrants[standing.entrant].user.map_or_else(|| t!(language, "forgotten"), markup::person);
        format!("{} {player} <b>{}</b>", MEDALS[standing.place - 1], standing.points)
    });
    let is_early = (event.round() < rounds::planned(event)).to_string();
    let heading = t!(
        language,
        "tournament-over",
        title = tournament::title(language, event),
        rounds = event.round(),
        is_early = is_early
    );
    let mut message = Message::public(words::lines([heading].into_iter().chain(lines)));
    message.pings = best.iter().filter_map(|standing| event.entrants[standing.entrant].user).collect();
    message.with_file(
        "cross-table.txt".into(),
        t!(language, "alt-cross-table"),
        cross_table(event).into_bytes(),
    )
}

/// With no link, as the channel may be a hidden one.
fn result(game: &Match) -> Message {
    let language = game.terms.language;
    let told = game.finish.map(|finish| status::result(language, game, finish)).unwrap_or_default();
    Message::public(words::lines([
        format!("<code>#{}</code> {told}", game.id),
        status::rating_changes(language.into(), game),
    ]))
}

fn daily(Daily { language, day, .. }: Daily, puzzle: &'static Puzzle, solvers: &[(String, u32)]) -> Message {
    let streak = |(name, streak): &(String, u32)| format!("{} 🔥{streak}", markup::literal(name));
    let streaks = words::series(language, solvers.iter().take(STREAKS_SHOWN).map(streak));
    let text = words::lines([
        t!(language, "daily-heading"),
        puzzles::task(language, PuzzleStage { puzzle, step: 0 }),
        t!(language, "daily-solvers", count = solvers.len(), streaks = streaks),
    ]);
    let position = Position::from(puzzle.position.clone());
    let viewer = Viewer::new(language, Settings::default(), Some(position.turn()));
    board::attach(Message::public(text), Scene::new(&position), viewer)
        .with_buttons([Button::primary(t!(language, "button-solve"), ClubAction::Daily(day))])
}
