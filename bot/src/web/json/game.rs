//! A game as one holder of a link sees it.

use std::time::Duration;

use serde::Serialize;
use sovereign_data::{Clock, Finish, Match, Reason, Topic};
use sovereign_rules::any::{Record, Side, Turn, Variant};

use super::frame::Frame;
use super::note::PlainText;
use crate::service::policy::{clock, rights, seating};
use crate::service::{Headline, WatchedGame};
use crate::view::play::{board, conditional, news, offers, status};
use crate::view::words;

#[derive(Serialize)]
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
    /// `None` while the holder can have none.
    plans: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Seat {
    name: String,
    /// As of this state's making.
    millis_left: Option<u64>,
}

/// A line of the move list.
#[derive(Serialize)]
pub struct MoveEntry {
    act: String,
    shown: String,
    side: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Offer {
    kind: &'static str,
    made: u64,
    text: String,
    can_answer: bool,
}

impl MoveEntry {
    pub fn new(turn: &Turn) -> Self {
        Self { act: turn.act().to_string(), shown: turn.numbered(), side: turn.side().number() }
    }

    pub fn all(record: &Record) -> Vec<Self> {
        record.turns().map(|turn| Self::new(&turn)).collect()
    }
}

impl GameState {
    pub fn new(plain: &PlainText, sight: &WatchedGame, own: &[Side]) -> Self {
        let (game, language) = (&sight.snapshot.game, plain.language);
        let in_play: Vec<_> = own
            .iter()
            .copied()
            .filter(|&side| game.is_live() && game.seats[side].departure.is_none())
            .collect();
        let mover = in_play.iter().copied().find(|&side| side == game.turn()).or(in_play.first().copied());
        let seat = |side| Seat {
            name: plain.say(words::player(language, game.seats[side].player)),
            millis_left: millis_left(sight, side),
        };
        let standing = if game.is_live() && game.paused_after.is_none() {
            status::checks(language, game)
        } else {
            status::standing(language, game)
        };
        let wanting = status::players(language, game, sight.wanting_rematch.iter().copied());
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
            actions: actions(sight, own, mover),
            resign_question: mover
                .map(|side| plain.say(news::confirm_resignation(game, side, language).text))
                .unwrap_or_default(),
            plans: sight
                .plans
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
    let of = |topic, kind, made: fn(&sovereign_data::Seat) -> Option<sovereign_data::Revision>| {
        let (side, made) = game
            .seats
            .iter()
            .find_map(|(side, seat)| Some((side, made(seat)?)))
            .filter(|_| game.is_live())?;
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

/// Those that are worth a button. The service judges each again.
fn actions(
    WatchedGame { snapshot, successor, wanting_rematch, .. }: &WatchedGame,
    own: &[Side],
    playing: Option<Side>,
) -> Vec<&'static str> {
    let (game, is_over) = (&snapshot.game, !snapshot.game.is_live());
    let (is_playing, has_turn) = (playing.is_some(), playing == Some(game.turn()));
    let has_asked = own.iter().any(|side| wanting_rematch.contains(side));
    let offered = [
        ("swap", has_turn && board::can_swap(game)),
        ("hint", has_turn && seating::is_solo(game)),
        ("undo", is_playing && game.own_acts() > 0),
        (if game.state.draw_claim().is_some() { "claim-draw" } else { "draw" }, is_playing),
        ("claim", playing.is_some_and(|side| rights::may_claim_win(game, side, snapshot.now))),
        ("abort", is_playing && rights::is_unbegun(game)),
        ("resign", is_playing),
        ("next-game", successor.is_some()),
        ("rematch", is_over && !own.is_empty() && successor.is_none() && !has_asked),
        ("review", is_over && game.state.turns() > 0 && game.variant() == Variant::TwoPlayer),
    ];
    offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(action, _)| action).collect()
}
