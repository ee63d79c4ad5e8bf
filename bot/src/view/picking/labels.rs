//! What the picker's buttons say.

use crate::service::armies_lost;
use sovereign_data::Language;
use sovereign_render::Scene;
use sovereign_rules::{Move, Position, RegimeChange, Role, Square, Status, Turn};

use super::tree::{Node, Step, bearing};
use crate::view::words;

/// A choice in the step `within`. The scene says which way up the board is.
pub fn label(language: Language, position: &Position, scene: &Scene, choice: &Node, within: Step) -> String {
    let is_piece_chosen = matches!(within, Step::Piece(_) | Step::Line(..));
    let going = |from, to| {
        if is_piece_chosen {
            format!("{} {to}", arrow(scene, from, to))
        } else {
            format!("{}→{to}", piece(language, position, from))
        }
    };
    match choice.step {
        Step::Army(color) => {
            words::capitalized(t!(language, "picker-army", color = words::color(language, color)))
        }
        Step::Pawns(color) => {
            format!(
                "♙ {}",
                words::capitalized(t!(language, "picker-pawns", color = words::color(language, color)))
            )
        }
        Step::Piece(square) => piece(language, position, square),
        Step::Line(from, first) => {
            let last = choice.turns().last().and_then(|last| last.destination()).unwrap_or(first);
            format!("{} … {last}", going(from, first))
        }
        Step::Promotion(from, to) => format!("{}…", going(from, to)),
        Step::Defection => t!(language, "picker-defect"),
        Step::Start | Step::Rest(_) => t!(language, "picker-rest"),
        Step::Turn(Move::Normal { promotion: Some(role), .. }) if matches!(within, Step::Promotion(..)) => {
            format!("{} {}", words::figurine(role), words::capitalized(words::role(language, role)))
        }
        Step::Turn(Move::Normal { from, to, promotion }) => {
            going(from, to) + &promotion.map(|role| format!("={}", words::figurine(role))).unwrap_or_default()
        }
        Step::Turn(turn) => words::move_label(language, position, turn),
    }
}

/// "♘ Knight f1", with its army's color unless that is the mover's own.
fn piece(language: Language, position: &Position, square: Square) -> String {
    let Some(piece) = position.board().piece_at(square) else { return square.to_string() };
    let is_own = position.owned(position.turn()) == Some(piece.color);
    let name = if is_own { words::role(language, piece.role) } else { words::piece(language, piece) };
    format!("{} {} {square}", words::figurine(piece.role), words::capitalized(name))
}

fn arrow(scene: &Scene, from: Square, to: Square) -> char {
    let is_jump = scene.board.piece_at(from).is_some_and(|piece| piece.role == Role::Knight);
    let degrees = bearing(scene, from, to);
    let eighth = if is_jump { degrees / 90 * 2 + 1 } else { (degrees + 22) / 45 % 8 };
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][eighth as usize]
}

/// A few words on what a turn brings about.
pub fn consequences(language: Language, turn: &Turn) -> String {
    let mut parts = Vec::new();
    match turn.regime_change() {
        Some(RegimeChange::Coup) => parts.push(t!(language, "brief-coup")),
        Some(RegimeChange::Overthrow) => parts.push(t!(language, "brief-overthrow")),
        None if turn.ends_interregnum() => parts.push(t!(language, "brief-crown")),
        Some(RegimeChange::Defection) | None => {}
    }
    if let Some(victim) = turn.captured() {
        parts.push(t!(language, "brief-capture", victim = words::piece(language, victim)));
    }
    let gained = words::gains(language, turn);
    let lost = words::colors(language, armies_lost(turn, turn.side()));
    parts.extend((!gained.is_empty()).then(|| t!(language, "brief-gain", colors = gained)));
    parts.extend((!lost.is_empty()).then(|| t!(language, "brief-loss", colors = lost)));
    parts.extend(verdict(language, turn));
    parts.extend(turn.is_risky().then(|| t!(language, "brief-risky")));
    words::series(language, parts)
}

pub fn verdict(language: Language, turn: &Turn) -> Option<String> {
    let status = match turn.after().status() {
        Status::Normal | Status::Check if turn.gives_check() => Status::Check,
        Status::Check => Status::Normal,
        status => status,
    };
    (status != Status::Normal).then(|| t!(language, &format!("brief-{status}")))
}
