//! The reason for a move, and the answer to a bad one, in words.

use sovereign_data::Language;
use sovereign_rules::{Color, Move, Position, Role, Square, Status, Turn};

use crate::service::{Refutation, armies_lost};
use crate::view::play::threats;
use crate::view::words;

/// The answer to a bad turn. Returns `None` if it neither wins anything nor gives check.
pub fn punishment(language: Language, Refutation { reply, mate_in, .. }: &Refutation) -> Option<String> {
    let answer = words::turn_label(language, reply);
    match (mate_in.is_some() || reply.gains().next().is_some(), reply.captured()) {
        (false, Some(_)) => Some(t!(language, "punishment", answer = answer)),
        (false, None) if !reply.gives_check() => None,
        _ => {
            Some(t!(language, "punishment-explained", answer = answer, why = why(language, reply, *mate_in)))
        }
    }
}

/// Says which armies a turn lets go of. It is empty if there are none.
pub fn given_up(language: Language, turn: &Turn) -> String {
    let colors = words::colors(language, armies_lost(turn, turn.side()));
    if colors.is_empty() { colors } else { t!(language, "review-gave-up", colors = colors) }
}

/// Joins those that are not empty.
pub fn sentences<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn stops_mate(turn: &Turn) -> bool {
    let can_mate = |position: &Position| {
        let mut replies = position.legal_moves().into_iter().flat_map(|reply| Turn::new(position, reply));
        replies.any(|reply| reply.after().status() == Status::Checkmate)
    };
    turn.before().with_turn(turn.after().turn()).is_some_and(|passed| can_mate(&passed))
        && !can_mate(turn.after())
}

/// A piece on a colored square that the opponent can capture, and that the piece which has moved would avenge.
fn newly_guarded_holder(turn: &Turn) -> Option<Square> {
    let (from, to) = turn.squares()?;
    let captures = turn.after().legal_moves().into_iter().flat_map(|reply| Turn::new(turn.after(), reply));
    captures.filter(|capture| capture.captured().is_some()).find_map(|capture| {
        let square = capture.squares()?.1;
        let retakes = |from| Move::Normal { from, to: square, promotion: None };
        (square.color().is_some() && square != from && capture.after().check(retakes(to)).is_ok())
            .then_some(square)
    })
}

/// The plainest thing that a turn does.
pub fn why(language: Language, turn: &Turn, mate_in: Option<u32>) -> String {
    if let Some(turns) = mate_in {
        return t!(language, "why-mate", turns = turns);
    }
    let before = turn.before();
    let after = turn.after();
    let side = turn.side();
    let capture =
        turn.captured().map(|victim| t!(language, "why-capture", victim = words::a_piece(language, victim)));
    if let colors = words::gains(language, turn)
        && !colors.is_empty()
    {
        // Only a queen counts for as much as an army.
        let takes_queen = turn.captured().is_some_and(|victim| victim.role == Role::Queen);
        return sentences([
            capture.filter(|_| takes_queen).unwrap_or_default(),
            t!(language, "why-gain", colors = colors),
        ]);
    }
    if let Some(capture) = capture {
        return capture;
    }
    if !before.checkers(side).is_empty() && !turn.is_risky() {
        return t!(language, "why-escape");
    }
    if stops_mate(turn) {
        return t!(language, "why-parry");
    }
    if let Some(Move::Defect { color, .. }) = turn.played() {
        return why_defect(language, before, color);
    }
    if turn.regime_change().is_some() || turn.ends_interregnum() {
        return t!(language, "why-regime", color = words::colors(language, after.owned(side).into_iter()));
    }
    if let Some(role) = turn.played().and_then(Move::promotion) {
        return t!(language, "why-promotion", role = words::role(language, role));
    }
    let (false, Some(again)) = (turn.gives_check(), after.with_turn(side)) else {
        return t!(language, "why-check");
    };
    let is_attacked = |position: &Position, square| !position.threats_to(square, side).is_empty();
    if turn.squares().is_some_and(|(from, to)| is_attacked(before, from) && !is_attacked(after, to)) {
        return t!(language, "why-retreat");
    }
    if let Some(holder) = newly_guarded_holder(turn) {
        return t!(language, "why-guard", holder = words::pieces_on(language, after, holder.into()));
    }
    let is_new = |&next: &Move| {
        before.check(next).is_err() && next.destination().is_some_and(|to| to.color().is_some())
    };
    let threats =
        again.legal_moves().into_iter().filter(is_new).filter_map(|next| Turn::new(&again, next).ok());
    match threats
        .filter_map(|next| Some((next.piece()?, next.squares()?.1, words::gains(language, &next))))
        .find(|(.., colors)| !colors.is_empty())
    {
        Some((piece, square, colors)) => t!(
            language,
            "why-threat",
            piece = words::piece(language, piece),
            square = square.to_string(),
            colors = colors
        ),
        None if turn.piece().is_some_and(|piece| piece.role == Role::Pawn) => t!(language, "why-advance"),
        None => t!(language, "why-position"),
    }
}

fn why_defect(language: Language, position: &Position, army: Color) -> String {
    let color = words::color(language, army);
    let is_attacked = |&square: &Square| !position.threats_to(square, position.turn()).is_empty();
    match threats::chain(position, army).into_iter().find(is_attacked) {
        Some(square) => t!(
            language,
            "why-defect-saves",
            holder = words::pieces_on(language, position, square.into()),
            color = color
        ),
        None => t!(language, "why-defect", color = color),
    }
}
