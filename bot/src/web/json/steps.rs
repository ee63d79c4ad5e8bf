//! A game turn by turn, so that the page can step through it without asking, and without knowing the rules.

use serde::Serialize;
use sovereign_data::Game;
use sovereign_rules::{Color, Position, Record, Square, Turn};
use ts_rs::TS;

use super::frame::{self, Army, Frame, SideState};
use super::note::PlainText;
use super::{arrow, code};
use crate::view::play::effects::{Tense, effects};
use crate::view::play::{Audience, status, threats};
use crate::view::words;

/// What one turn changed. A field that is left out is empty, or stays as it was.
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub struct Step {
    act: String,
    /// For the list of moves.
    brief: String,
    number: u32,
    side: u8,
    /// The turn in words, and then all that it brought about.
    told: Vec<String>,
    /// Each is a square, and the piece that is now on it.
    changes: Vec<(String, Option<String>)>,
    turn: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checks: Option<Vec<[String; 2]>>,
    /// Only the armies that have changed hands, or are held in another way.
    #[serde(skip_serializing_if = "Option::is_none")]
    armies: Option<Vec<Army>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<Vec<SideState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<Vec<String>>,
}

#[derive(Serialize, TS)]
pub struct Steps {
    revision: u64,
    start: Frame,
    /// The turns after the first so many that were asked to be left out.
    steps: Vec<Step>,
}

/// A game, as it is told to one reader.
pub struct Narrator<'a> {
    pub plain: &'a PlainText,
    pub audience: Audience,
    pub game: &'a Game,
}

impl Narrator<'_> {
    pub fn steps(&self, record: &Record, skipped: usize) -> Steps {
        Steps {
            revision: self.game.revision.0,
            start: Frame::new(self.plain, record.start(), None, None, |side| {
                status::player(self.audience, self.game, side)
            }),
            steps: record.turns().skip(skipped).map(|turn| self.step(&turn)).collect(),
        }
    }

    pub fn step(&self, turn: &Turn) -> Step {
        let language = self.plain.language;
        let (before, after) = (turn.before(), turn.after());
        let is_changed = |&square: &Square| before.board().piece_at(square) != after.board().piece_at(square);
        let changed = (before.board().occupied() | after.board().occupied()).into_iter().filter(is_changed);
        let hold = |position: &Position, color| (position.controller(color), threats::chain(position, color));
        let armies = Color::ALL.into_iter().filter(|&color| hold(before, color) != hold(after, color));
        let armies = armies.map(|color| {
            Army::new(self.plain, after, color, |side| status::player(self.audience, self.game, side))
        });
        let told = [words::turn_label(language, turn)].into_iter().chain(effects(
            self.audience,
            self.game,
            turn,
            Tense::Past,
        ));
        Step {
            act: turn.act().to_string(),
            brief: words::brief(language, turn),
            number: words::move_number(turn),
            side: turn.side().number(),
            told: told.map(|line| self.plain.say(line)).collect(),
            changes: changed
                .map(|square| (square.to_string(), after.board().piece_at(square).map(code)))
                .collect(),
            turn: after.turn().number(),
            last: turn.squares().map(arrow),
            captured: turn.captured().map(code),
            checks: unless_empty(frame::checks(after)),
            armies: unless_empty(armies.collect()),
            sides: if_changed(turn, SideState::all),
            closed: if_changed(turn, frame::closed),
        }
    }
}

fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

fn if_changed<T: PartialEq>(turn: &Turn, read: fn(&Position) -> T) -> Option<T> {
    Some(read(turn.after())).filter(|after| *after != read(turn.before()))
}
