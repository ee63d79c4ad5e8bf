//! What a lesson is. Its words are `lesson-<name>…` in the Fluent files.

use sovereign_rules::{Act, Color, Move, Position, Record, Role, Status, Turn};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The name is stored and is part of buttons' ids, so it must never change.
    pub name: &'static str,
    pub(super) setting: Setting,
    pub goal: Goal,
    /// Every move that meets the goal. For a line, it is the learner's acts and the computer's answers in turn.
    pub(super) solutions: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Fen(&'static str),
    /// These moves from the start.
    After(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Capture,
    Reach(&'static str),
    Control(Color),
    /// Take this army from the opponent.
    Deprive(Color),
    Promote(Role),
    Own(Color),
    Mate,
    /// Play each move of a line, or one that is as good.
    Line,
    /// Play each move of a line as it is written.
    Dictation,
}

fn acts(text: &str) -> impl Iterator<Item = Act> {
    text.split_whitespace().flat_map(str::parse)
}

impl Lesson {
    pub fn has_line(&self) -> bool {
        matches!(self.goal, Goal::Line | Goal::Dictation)
    }

    /// How many times the learner has to act.
    pub fn steps(&self) -> usize {
        if self.has_line() { acts(self.solutions).count().div_ceil(2) } else { 1 }
    }

    /// The game up to a step.
    pub fn record(&self, step: u8) -> Option<Record> {
        let (start, before) = match self.setting {
            Setting::Fen(fen) => (fen.parse().ok()?, ""),
            Setting::After(moves) => (Position::start(), moves),
        };
        Record::replay(start, acts(before).chain(acts(self.solutions).take(2 * usize::from(step)))).ok()
    }

    /// One right answer at a step.
    pub fn solution(&self, step: u8) -> Option<Act> {
        acts(self.solutions).nth(2 * usize::from(step))
    }
}

impl Goal {
    /// No single turn meets the goal of a line.
    pub fn is_met_by(self, turn: &Turn) -> bool {
        let after = turn.after();
        let side = turn.side();
        match self {
            Self::Capture => turn.captured().is_some(),
            Self::Reach(square) => turn.squares().is_some_and(|(_, to)| to.to_string() == square),
            Self::Control(color) => after.controlled(side).contains(color),
            Self::Deprive(color) => after.controller(color).is_none_or(|holder| holder == side),
            Self::Promote(role) => turn.played().and_then(Move::promotion) == Some(role),
            Self::Own(color) => after.owned(side) == Some(color),
            Self::Mate => after.status() == Status::Checkmate,
            Self::Line | Self::Dictation => false,
        }
    }
}
