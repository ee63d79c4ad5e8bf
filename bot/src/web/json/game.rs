//! A game as one holder of a link sees it.

use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sovereign_data::{Clock, Finish, Game, Language, Reason, RemarkKind, Topic};
use sovereign_rules::{Act, Position, Record, Side, Turn};
use ts_rs::TS;

use super::frame::Frame;
use super::note::PlainText;
use super::premoves::Premoves;
use super::steps::{Narrator, Step};
use crate::service::policy::clock;
use crate::service::policy::conditionals::LineId;
use crate::service::policy::ladder::help_costs_step;
use crate::service::{
    ConditionalLines, Control, GameCommand, Headline, LONGEST_LINE, MOST_LINES, WatchedGame, available,
    ready_until,
};
use crate::view::play::{Audience, conditional, controls, effects, ladder, news, offers, remarks, status};
use crate::view::records::ratings;
use crate::view::words;

static SERVER_RUN: LazyLock<u32> = LazyLock::new(|| fastrand::u32(..));

#[expect(clippy::struct_excessive_bools, reason = "each is a field of the JSON")]
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    id: u64,
    revision: u64,
    is_live: bool,
    is_paused: bool,
    /// While a league game waits for its players: when it must have begun, and the sides that are ready now.
    begin_by: Option<i64>,
    ready: Vec<u8>,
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
    /// The moves of each of those lines.
    plan_acts: Vec<Vec<String>>,
    /// How many lines there can be, and how many moves in one.
    plan_limits: [usize; 2],
    /// What the last turn changed.
    step: Option<Step>,
    premoves: Premoves,
    remarks: Vec<ToldRemark>,
    /// Any check, in words.
    checks: String,
    /// The sides that are still playing, from the one to move on.
    order: Vec<u8>,
    is_solo: bool,
    has_assist: bool,
    has_standings: bool,
    /// Whether the reader's moves are ballots.
    is_voter: bool,
    ladder: Option<LadderGame>,
    result: Option<GameResult>,
    /// The sides that have asked for a rematch, and the rematch once it has begun.
    wanting_rematch: Vec<u8>,
    rematch: Option<u64>,
    /// Another game that waits for the holder's move.
    also_waiting: Option<u64>,
    is_shared: bool,
    /// It changes when the server is restarted.
    server_run: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LadderGame {
    stakes: String,
    help_costs_step: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ToldRemark {
    id: u32,
    /// After how many turns it happened.
    turns: u32,
    text: String,
    is_after_end: bool,
}

#[derive(Serialize, TS)]
pub struct GameResult {
    #[ts(type = "Verdict")]
    verdict: &'static str,
    text: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    name: String,
    /// The time left when this state was made.
    millis_left: Option<u64>,
    rating: Option<String>,
    /// What the game has done to that rating.
    rating_change: Option<i32>,
    /// Whether the player has this board open. It is `None` for the computer, and at one screen.
    is_here: Option<bool>,
    /// The end of their time away, in milliseconds since 1970.
    away_until: Option<i64>,
}

/// A line of the move list.
#[derive(Default, Deserialize, Serialize, TS)]
#[serde(default)]
pub struct MoveEntry {
    pub act: String,
    /// The number and the notation together.
    shown: String,
    number: u32,
    notation: String,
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
    pub fn new(language: Language, turn: &Turn) -> Self {
        Self {
            act: turn.act().to_string(),
            shown: words::numbered(language, std::slice::from_ref(turn)).concat(),
            number: turn.before().move_number(),
            notation: words::brief(language, turn),
            side: turn.side().number(),
        }
    }

    pub fn swap(position: &Position) -> Self {
        let word = || Act::Swap.to_string();
        Self {
            act: word(),
            shown: word(),
            number: position.move_number(),
            notation: word(),
            side: position.turn().number(),
        }
    }
}

/// A position, and the moves that were played from it.
#[derive(Serialize, TS)]
pub struct MoveList {
    start: String,
    entries: Vec<MoveEntry>,
}

impl MoveList {
    pub fn new(language: Language, record: &Record) -> Self {
        Self {
            start: record.start().to_string(),
            entries: record.turns().map(|turn| MoveEntry::new(language, &turn)).collect(),
        }
    }
}

/// The moves of a finished exercise, to step through.
#[derive(Serialize, TS)]
pub struct Walkthrough {
    #[serde(flatten)]
    moves: MoveList,
    /// How many of them have led to the position that is shown.
    at: usize,
}

impl Walkthrough {
    /// `later` goes on from the record's end, for as long as it is legal.
    pub fn new(language: Language, mut record: Record, later: impl IntoIterator<Item = Act>) -> Self {
        let at = record.game().turns() as usize;
        let _ = later.into_iter().try_for_each(|act| record.push(act));
        Self { moves: MoveList::new(language, &record), at }
    }
}

impl GameResult {
    fn new(plain: &PlainText, audience: Audience, game: &Game, finish: Finish) -> Self {
        let lines = [
            status::result(audience, game, finish),
            status::placings(audience, game),
            ladder::stakes(plain.language, game),
            status::opening(plain.language, game),
        ];
        Self { verdict: super::verdict(game, audience.reader), text: plain.say(words::lines(lines)) }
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
        let narrator = Narrator { plain, audience: audience(language, own), game };
        let audience = narrator.audience;
        let waiting = mover.filter(|&side| side != game.turn());
        let standing = if game.is_live() && game.paused_after.is_none() {
            status::checks(language, game)
        } else {
            status::standing(language, game)
        };
        let wanting = status::players(language, game, watched.wanting_rematch.iter().copied());
        let rematch = (!wanting.is_empty()).then(|| t!(language, "wants-rematch", players = wanting));
        let name = |side| status::player(audience, game, side);
        Self {
            id: game.id.0,
            revision: game.revision.0,
            is_live: game.is_live(),
            is_paused: game.paused_after.is_some(),
            begin_by: if game.is_live() { game.begin_by.map(|time| time.0) } else { None },
            ready: game
                .seats
                .sides()
                .filter(|&side| {
                    game.seats[side].ready_at.is_some_and(|said| ready_until(said) > watched.snapshot.now)
                })
                .map(Side::number)
                .collect(),
            own: own.iter().map(|side| side.number()).collect(),
            frame: Frame::new(plain, game.state.position(), game.state.last_turn(), mover, name),
            seats: game.seats.sides().map(|side| Seat::new(plain, watched, side)).collect(),
            plan_acts: watched
                .lines
                .iter()
                .flat_map(|plans| &plans.lines)
                .map(|line| line.acts().iter().map(ToString::to_string).collect())
                .collect(),
            plan_limits: [MOST_LINES, LONGEST_LINE],
            step: game.state.last_turn().map(|turn| narrator.step(turn)),
            premoves: waiting
                .map(|side| Premoves::new(plain, game.state.position(), side))
                .unwrap_or_default(),
            remarks: watched
                .remarks
                .iter()
                .map(|&remark| ToldRemark {
                    id: remark.id,
                    turns: remark.turns,
                    is_after_end: remark.kind == RemarkKind::RematchCalledOff,
                    text: plain.say(remarks::remark(audience, game, remark)),
                })
                .collect(),
            checks: plain.say(status::checks(audience, game)),
            order: game.state.position().order_of_play().map(Side::number).collect(),
            is_voter: own.iter().any(|&side| game.seats[side].player.crowd().is_some()),
            has_standings: game.tournament.is_some(),
            has_assist: game.terms.assist || in_play.is_empty(),
            is_solo: game.seats.users().count() == 1
                && game.seats.iter().any(|(_, seat)| seat.player.level().is_some()),
            ladder: game.climb.map(|_| LadderGame {
                stakes: plain.say(ladder::stakes(language, game)),
                help_costs_step: help_costs_step(game),
            }),
            result: game.finish.map(|finish| GameResult::new(plain, audience, game, finish)),
            wanting_rematch: watched.wanting_rematch.iter().map(|side| side.number()).collect(),
            rematch: watched.rematch.map(|id| id.0),
            also_waiting: watched.also_waiting.map(|id| id.0),
            is_shared: watched.is_shared,
            server_run: *SERVER_RUN,
            turns: game.state.turns(),
            last: game.state.last_turn().map(|turn| MoveEntry::new(language, turn)),
            news: plain.say(words::lines([
                effects::latest(language, game),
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

/// Someone who plays just one side is called "you".
pub fn audience(language: Language, own: &[Side]) -> Audience {
    Audience { language, reader: if let &[only] = own { Some(only) } else { None } }
}

impl Seat {
    fn new(plain: &PlainText, watched: &WatchedGame, side: Side) -> Self {
        let game = &watched.snapshot.game;
        let seat = &game.seats[side];
        let change = seat.rating_change;
        Self {
            name: plain.say(status::occupant(plain.language, game, side)),
            millis_left: millis_left(watched, side),
            rating: change
                .map(|change| format!("{:.0}", change.after))
                .or(watched.ratings[side as usize].map(ratings::figure)),
            rating_change: change.map(|change| (change.after.round() - change.before.round()) as i32),
            is_here: (seat.player.user().is_some() && !game.is_at_one_screen())
                .then(|| watched.present.contains(&side)),
            away_until: seat.away_until.map(|until| until.0),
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
        _ if game.is_live() && side == game.turn() => {
            clock::end_of_time(game).since(game.seats[side].away_until.unwrap_or(snapshot.now))
        }
        seat => seat.time_left,
    };
    (game.terms.clock != Clock::None).then_some(left.as_millis() as u64)
}

fn standing_offers(plain: &PlainText, game: &Game, own: &[Side]) -> Vec<Offer> {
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
