//! Which rule stands in a move's way, and where.

use sovereign_data::Language;
use sovereign_rules::{Color, IllegalMove, Piece, ReadError, Square};

use crate::view::rule_page::RulePage;
use crate::view::words;

/// The reason in words, and the page of the rules that says more.
pub fn explain(language: Language, error: &ReadError) -> (String, Option<RulePage>) {
    match *error {
        ReadError::Illegal(ref reason) => (illegal(language, reason), page(reason)),
        ReadError::OffBoard => (t!(language, "unknown-square"), None),
        ReadError::NothingControlled => {
            (t!(language, "read-nothing-controlled"), Some(RulePage::RegimeChange))
        }
        ReadError::NoDestination { square, piece } => (
            t!(
                language,
                "read-no-destination",
                square = square.to_string(),
                piece = words::piece(language, piece)
            ),
            None,
        ),
        ReadError::WrongPiece { square, piece } => (
            t!(
                language,
                "read-wrong-piece",
                square = square.to_string(),
                piece = words::a_piece(language, piece)
            ),
            None,
        ),
        ReadError::OutOfReach { role: Some(role), to } => {
            let page = if role == sovereign_rules::Role::Pawn { RulePage::Pawns } else { RulePage::Range };
            (
                t!(
                    language,
                    "read-role-out-of-reach",
                    role = words::role(language, role),
                    square = to.to_string()
                ),
                Some(page),
            )
        }
        ReadError::OutOfReach { role: None, to } => {
            (t!(language, "read-out-of-reach", square = to.to_string()), Some(RulePage::Range))
        }
        ReadError::Ambiguous(ref moves) => (
            t!(
                language,
                "read-ambiguous",
                moves = words::series(language, moves.iter().take(8).map(ToString::to_string))
            ),
            None,
        ),
        ReadError::Unreadable => (t!(language, "read-unreadable"), None),
    }
}

/// Each kind of reason has the message `illegal-<kind>`, which gets the reason's facts.
fn illegal(language: Language, reason: &IllegalMove) -> String {
    let id = &format!("illegal-{}", reason.kind());
    let at = |square: Square| square.to_string();
    let the = |piece: Piece| words::piece(language, piece);
    let hue = |color: Color| words::color(language, color);
    match *reason {
        IllegalMove::EmptySquare { square }
        | IllegalMove::NothingToCapture { square }
        | IllegalMove::KingTarget { square }
        | IllegalMove::PromotionNeeded { square }
        | IllegalMove::CastlingDestination { square } => t!(language, id, square = at(square)),
        IllegalMove::NeutralPiece { square, piece }
        | IllegalMove::OpponentPiece { square, piece }
        | IllegalMove::Blocked { square, piece }
        | IllegalMove::CastlingBlocked { square, piece }
        | IllegalMove::OwnTarget { square, piece }
        | IllegalMove::NeutralTarget { square, piece }
        | IllegalMove::OwnColor { square, piece }
        | IllegalMove::RookNotControlled { square, piece } => {
            let squares = words::squares(language, piece.color.squares());
            t!(
                language,
                id,
                square = at(square),
                piece = the(piece),
                color = hue(piece.color),
                squares = squares
            )
        }
        IllegalMove::Shape { piece, from, to } => {
            t!(language, id, role = words::role(language, piece.role), from = at(from), to = at(to))
        }
        IllegalMove::Range { from, to }
        | IllegalMove::PawnDirection { from, to }
        | IllegalMove::DoubleStep { from, to } => {
            t!(language, id, from = at(from), to = at(to), distance = from.distance(to))
        }
        IllegalMove::TwinOccupied { square, color, twin, holder } => {
            t!(
                language,
                id,
                square = at(square),
                color = hue(color),
                twin = at(twin),
                holder = words::a_piece(language, holder)
            )
        }
        IllegalMove::Check { square, attacker, from } => {
            t!(language, id, square = at(square), piece = the(attacker), from = at(from))
        }
        IllegalMove::AlreadyOwned { color }
        | IllegalMove::OpponentColor { color }
        | IllegalMove::NotControlled { color }
        | IllegalMove::StepNeeded { color, .. }
        | IllegalMove::NoStep { color }
        | IllegalMove::NoSafeStep { color } => {
            t!(language, id, color = hue(color), squares = words::squares(language, color.squares()))
        }
        _ => t!(language, id),
    }
}

fn page(reason: &IllegalMove) -> Option<RulePage> {
    use IllegalMove as Reason;
    Some(match reason {
        Reason::NeutralPiece { .. }
        | Reason::OpponentPiece { .. }
        | Reason::NeutralTarget { .. }
        | Reason::OwnTarget { .. } => RulePage::Control,
        Reason::OwnColor { .. } | Reason::TwinOccupied { .. } => RulePage::ColoredSquares,
        Reason::Shape { piece: Piece { role: sovereign_rules::Role::Pawn, .. }, .. }
        | Reason::PawnDirection { .. }
        | Reason::DoubleStep { .. }
        | Reason::NothingToCapture { .. } => RulePage::Pawns,
        Reason::Shape { .. } | Reason::Range { .. } | Reason::Blocked { .. } => RulePage::Range,
        Reason::PromotionNeeded { .. } | Reason::NoPromotion => RulePage::Promotion,
        Reason::CastlingRight
        | Reason::CastlingDestination { .. }
        | Reason::CastlingBlocked { .. }
        | Reason::RookNotControlled { .. } => RulePage::Castling,
        Reason::Check { .. } => RulePage::Winning,
        Reason::NoKing => RulePage::Interregnum,
        Reason::MustEscape | Reason::NoEscape => RulePage::Escape,
        Reason::AlreadyOwned { .. }
        | Reason::OpponentColor { .. }
        | Reason::NotControlled { .. }
        | Reason::StepNeeded { .. }
        | Reason::NoStep { .. }
        | Reason::NoSafeStep { .. }
        | Reason::KingTarget { .. } => RulePage::RegimeChange,
        _ => return None,
    })
}
