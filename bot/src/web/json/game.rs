//! A game as one holder of a link sees it.

use std::time::Duration;

use serde::Serialize;
use sovereign_data::{Clock, Finish, Match, Reason, Topic};
use sovereign_rules::any::{Record, Side, Turn};
use ts_rs::TS;

use super::frame::Frame;
use super::note::PlainText;
use crate::service::ConditionalLines;
use crate::service::policy::clock;
use crate::service::policy::conditionals::LineId;
use crate::service::{Control, GameCommand, Headline, WatchedGame, available};
use crate::view::play::{conditional, controls, news, offers, status};
use crate::view::words;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    id: u64,
    revision: u64,
    is_live: bool,
    is_paused: bool,
    /// The sides that the holder plays: none for a watcher, and all at one screen.
    own: Vec<u8>,
    frame: Frame,
    seats: Vec<Seat>,
    turns: u32,
    last: Option<MoveEntry>,
    /// What the last turn did, and any check or result.
    news: String,
    offers: Vec<Offer>,
    actions: Vec<&'static str>,
    resign_question: String,
    /// The holder's conditional lines, or `None` while they can have none.
    plans: Option<Vec<String>>,
    /// The id of each of those lines, by which it is removed.
    plan_ids: Vec<LineId>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    name: String,
    /// The time left when this state was made.
    millis_left: Option<u64>,
}

/// A line of the move list.
#[derive(Serialize, TS)]
pub struct MoveEntry {
    act: String,
    shown: String,
    side: u8,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    #[ts(type = r#""draw" | "takeback""#)]
    kind: &'static str,
    made: u64,
    text: String,
    can_answer: bool,
}

impl MoveEntry {
    pub fn new(turn: &Turn) -> Self {
        Self { act: turn.act().to_string(), shown: turn.numbered(), side: turn.side().number() }
    }
}

/// A position, and the moves that were played from it.
#[derive(Serialize, TS)]
pub struct MoveList {
    start: String,
    entries: Vec<MoveEntry>,
}

impl MoveList {
    pub fn new(record: &Record) -> Self {
        Self {
            start: record.start().to_string(),
            entries: record.turns().map(|turn| MoveEntry::new(&turn)).collect(),
        }
    }
}

impl GameState {
    pub fn new(plain: &PlainText, watched: &WatchedGame) -> Self {
        let own = &watched.own;
        let game = &watched.snapshot.game;
        let language = plain.language;
        let in_play: Vec<_> = own
            .iter()
            .copied()
            .filter(|&side| game.is_live() && game.seats[side].departure.is_none())
            .collect();
        let mover = in_play.iter().copied().find(|&side| side == game.turn()).or(in_play.first().copied());
        let seat = |side| Seat {
            name: plain.say(words::player(language, game.seats[side].player)),
            millis_left: millis_left(watched, side),
        };
        let standing = if game.is_live() && game.paused_after.is_none() {
            status::checks(language, game)
        } else {
            status::standing(language, game)
        };
        let wanting = status::players(language, game, watched.wanting_rematch.iter().copied());
        let rematch = (!wanting.is_empty()).then(|| t!(language, "wants-rematch", players = wanting));
        let name = |side| status::player(language, game, side);
        Self {
            id: game.id.0,
            revision: game.revision.0,
            is_live: game.is_live(),
            is_paused: game.paused_after.is_some(),
            own: own.iter().map(|side| side.number()).collect(),
            frame: Frame::new(plain, game.state.position(), game.state.last_turn(), mover, name),
            seats: game.seats.sides().map(seat).collect(),
            turns: game.state.turns(),
            last: game.state.last_turn().map(MoveEntry::new),
            news: plain.say(words::lines([
                news::latest(language, game),
                standing,
                rematch.unwrap_or_default(),
            ])),
            offers: standing_offers(plain, game, &in_play),
            actions: actions(watched),
            resign_question: mover
                .map(|side| plain.say(news::resignation_question(language, game, side)))
                .unwrap_or_default(),
            plan_ids: watched.lines.iter().flat_map(ConditionalLines::ids).collect(),
            plans: watched
                .lines
                .as_ref()
                .map(|plans| plans.lines.iter().map(|line| conditional::line(language, line)).collect()),
        }
    }
}

fn millis_left(WatchedGame { snapshot, .. }: &WatchedGame, side: Side) -> Option<u64> {
    let game = &snapshot.game;
    let has_lost_on_time = |finish: Finish| finish.reason == Reason::Timeout && side == game.turn();
    let left = match &game.seats[side] {
        seat if seat.departure == Some(Reason::Timeout) || game.finish.is_some_and(has_lost_on_time) => {
            Duration::ZERO
        }
        _ if game.is_live() && side == game.turn() => clock::end_of_time(game).since(snapshot.now),
        seat => seat.time_left,
    };
    (game.terms.clock != Clock::None).then_some(left.as_millis() as u64)
}

fn standing_offers(plain: &PlainText, game: &Match, own: &[Side]) -> Vec<Offer> {
    if !game.is_live() {
        return Vec::new();
    }
    let of = |topic, kind, made: fn(&sovereign_data::Seat) -> Option<sovereign_data::Revision>| {
        let (side, made) = game.seats.iter().find_map(|(side, seat)| Some((side, made(seat)?)))?;
        let text = plain.say(offers::sentence(plain.language, game, Headline { topic, side }));
        Some(Offer {
            kind,
            made: made.0,
            text,
            can_answer: offers::undecided(game, topic).any(|side| own.contains(&side)),
        })
    };
    [
        of(Topic::DrawOffer, "draw", |seat| seat.draw_offer),
        of(Topic::TakebackRequest, "takeback", |seat| seat.takeback_request),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The names of the controls to show. Once a rematch is asked for or has begun, its control makes way.
fn actions(WatchedGame { snapshot, own, successor, wanting_rematch, .. }: &WatchedGame) -> Vec<&'static str> {
    let mut controls = available(&snapshot.game, own, snapshot.now);
    if successor.is_some() || own.iter().any(|side| wanting_rematch.contains(side)) {
        controls.retain(|control| *control != Control::Command(GameCommand::Rematch));
    }
    let names = controls.iter().map(|control| controls::name(&snapshot.game, control));
    successor.map(|_| "next-game").into_iter().chain(names).collect()
}
