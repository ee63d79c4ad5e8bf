//! Finds the reason to give when no legal move fits what was typed.

use super::ReadError;
use super::pattern::{Pattern, PiecePattern};
use crate::{ColorSet, IllegalMove, Move, Position, Role, Square, Wing};

/// The reason for the likeliest of `patterns` that describes a real attempt.
pub(super) fn refusal(position: &Position, patterns: &[Pattern]) -> ReadError {
    let reasons = patterns.iter().map(|pattern| match *pattern {
        Pattern::Piece(pattern) => piece_refusal(position, &pattern),
        Pattern::Castle { wing, to } => castling_refusal(position, wing, to),
        Pattern::Defect { colors, step } => defection_refusal(position, colors, step),
    });
    reasons.min_by_key(vagueness).unwrap_or(ReadError::Unreadable)
}

/// A reading that gets as far as a rule was probably the one meant.
fn vagueness(error: &ReadError) -> u8 {
    match error {
        ReadError::Illegal(_) | ReadError::WrongPiece { .. } => 0,
        ReadError::OutOfReach { role: Some(Role::Pawn), .. } => 2,
        ReadError::Unreadable => 3,
        _ => 1,
    }
}

fn reason(position: &Position, attempt: Move) -> Option<IllegalMove> {
    position.check(attempt).err()
}

fn piece_refusal(position: &Position, pattern: &PiecePattern) -> ReadError {
    let Some(to) = pattern.to.square() else { return ReadError::Unreadable };
    if pattern.role == Some(Role::King) && position.king(position.turn()).is_none() {
        return IllegalMove::NoKing.into();
    }
    match position.board().piece_at(to) {
        victim if pattern.takes_as_named(victim) => {}
        Some(piece) => return ReadError::WrongPiece { square: to, piece },
        None => return IllegalMove::EmptySquare { square: to }.into(),
    }
    let attempt = |from| match reason(position, Move::Normal { from, to, promotion: pattern.promotion }) {
        // No promotion was legal either, so naming one would not help.
        Some(IllegalMove::PromotionNeeded { .. }) if pattern.promotion.is_none() => {
            reason(position, Move::Normal { from, to, promotion: Some(Role::Queen) })
        }
        Some(IllegalMove::Shape { .. }) if tries_to_castle(position, from, to) => {
            let castles = position.standpoint().castles;
            castling_reason(
                position,
                castles.wing_of(to),
                (castles.rook_toward(to) != Some(to)).then_some(to),
            )
        }
        other => other,
    };
    if let Some(square) = pattern.from.square() {
        return match position.board().piece_at(square) {
            Some(piece) if !pattern.describes(square, piece) => ReadError::WrongPiece { square, piece },
            _ => attempt(square).map_or(ReadError::Unreadable, ReadError::Illegal),
        };
    }
    let ours = position.pieces(position.turn());
    let theirs = position.enemies(position.turn());
    let is_bare_square =
        *pattern == PiecePattern { role: Some(Role::Pawn), to: pattern.to, ..PiecePattern::default() };
    if let Some(piece) = position.board().piece_at(to)
        && is_bare_square
        && ours.contains(to)
    {
        return ReadError::NoDestination { square: to, piece };
    }
    position
        .board()
        .pieces()
        .filter(|&(square, piece)| pattern.describes(square, piece))
        // Someone else's piece is meant only if it could get there.
        .filter(|&(square, piece)| ours.contains(square) || could_reach(position, square, piece.role, to))
        // Answering e4 with e5 is a habit from chess, not a try at the opponent's pawn.
        .filter(|&(square, _)| !(is_bare_square && theirs.contains(square)))
        .filter_map(|(square, _)| Some((square, attempt(square)?)))
        .filter(|(_, reason)| !matches!(reason, IllegalMove::Shape { .. }))
        .min_by_key(|(square, reason)| {
            let is_far_fetched = matches!(
                reason,
                IllegalMove::PawnDirection { .. }
                    | IllegalMove::NothingToCapture { .. }
                    | IllegalMove::Blocked { .. }
            );
            (!ours.contains(*square), is_far_fetched, square.distance(to))
        })
        .map_or(ReadError::OutOfReach { role: pattern.role, to }, |(_, reason)| ReadError::Illegal(reason))
}

fn could_reach(position: &Position, from: Square, role: Role, to: Square) -> bool {
    let board = position.board();
    match role {
        Role::Pawn if !board.occupied().contains(to) => board.pawn_steps(from).contains(to),
        _ => board.reach(from, role).contains(to),
    }
}

fn tries_to_castle(position: &Position, from: Square, to: Square) -> bool {
    let castles = position.standpoint().castles;
    from == castles.home && position.king(position.turn()) == Some(from) && castles.is_in_line(to)
}

/// With no square named, the nearest one on the wing has the most basic reason.
fn castling_reason(position: &Position, wing: Wing, to: Option<Square>) -> Option<IllegalMove> {
    let castles = position.standpoint().castles;
    let beside = || {
        Square::all().find(|&to| {
            castles.is_in_line(to) && castles.home.distance(to) == 1 && castles.wing_of(to) == wing
        })
    };
    match to.or_else(beside)? {
        square if castles.wing_of(square) != wing => Some(IllegalMove::CastlingDestination { square }),
        to => reason(position, Move::Castle { to }),
    }
}

fn castling_refusal(position: &Position, wing: Option<Wing>, to: Option<Square>) -> ReadError {
    let castles = position.standpoint().castles;
    let with_right = || Wing::ALL.into_iter().find(|&wing| castles.rook(wing).is_some());
    let wing = wing.or(to.map(|to| castles.wing_of(to))).or_else(with_right).unwrap_or(Wing::Kingside);
    castling_reason(position, wing, to).map_or(ReadError::Unreadable, ReadError::Illegal)
}

fn defection_refusal(position: &Position, colors: ColorSet, step: Option<Square>) -> ReadError {
    let controlled = position.controlled(position.turn());
    let color = match colors.iter().find(|&color| controlled.contains(color)) {
        _ if position.king(position.turn()).is_none() => return IllegalMove::NoKing.into(),
        None if colors == ColorSet::ALL => return ReadError::NothingControlled,
        found => found.or(colors.iter().next()),
    };
    color
        .and_then(|color| reason(position, Move::Defect { color, step }))
        .map_or(ReadError::Unreadable, ReadError::Illegal)
}
