use crate::{Bitboard, Color, Piece, Square};

/// Why the rules refuse a move, with the facts needed to explain it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum IllegalMove {
    #[error("there is no piece on {square}")]
    EmptySquare { square: Square },
    #[error("the {piece} on {square} is neutral")]
    NeutralPiece { square: Square, piece: Piece },
    #[error("the {piece} on {square} is an opponent's")]
    OpponentPiece { square: Square, piece: Piece },
    #[error("a {} does not move from {from} to {to}", piece.role)]
    Shape { piece: Piece, from: Square, to: Square },
    #[error("{to} is {} squares from {from}, and a piece goes at most eight", from.distance(*to))]
    Range { from: Square, to: Square },
    #[error("the {piece} on {square} is in the way")]
    Blocked { square: Square, piece: Piece },
    #[error("a pawn must get closer to a center line, and {from} to {to} does not")]
    PawnDirection { from: Square, to: Square },
    #[error("a pawn steps twice only from the two outer rings, away from the nearest edge")]
    DoubleStep { from: Square, to: Square },
    #[error("a pawn goes diagonally only to capture, and {square} is empty")]
    NothingToCapture { square: Square },
    #[error("the {piece} on {square} is your own")]
    OwnTarget { square: Square, piece: Piece },
    #[error("the {piece} on {square} is neutral and cannot be captured")]
    NeutralTarget { square: Square, piece: Piece },
    #[error("the king on {square} cannot be captured")]
    KingTarget { square: Square },
    #[error("a {piece} cannot stop on {square}, a square of its own color")]
    OwnColor { square: Square, piece: Piece },
    #[error("{square} is closed while a {holder} stands on the other {color} square, {twin}")]
    TwinOccupied { square: Square, color: Color, twin: Square, holder: Piece },
    #[error("a pawn that reaches {square} must become a queen, rook, bishop, knight or king")]
    PromotionNeeded { square: Square },
    #[error("only a pawn that enters the promotion zone promotes")]
    NoPromotion,
    #[error("your king would be attacked on {square} by the {attacker} on {from}")]
    Check { square: Square, attacker: Piece, from: Square },
    #[error("you already own {color}")]
    AlreadyOwned { color: Color },
    #[error("an opponent owns {color}")]
    OpponentColor { color: Color },
    #[error("you do not control {color}")]
    NotControlled { color: Color },
    #[error("the king stands on {color}, so it must step off as it defects, to one of {steps:?}")]
    StepNeeded { color: Color, steps: Bitboard },
    #[error("the king steps only if it stands on its new color, and it is not on {color}")]
    NoStep { color: Color },
    #[error("the king would have to step off its {color} square, and has no step that it may take")]
    NoSafeStep { color: Color },
    #[error("the king or the rook on that wing has moved, or the rook is gone")]
    CastlingRight,
    #[error("the king castles to a square between itself and the rook, which {square} is not")]
    CastlingDestination { square: Square },
    #[error("the {piece} on {square} is between the king and the rook")]
    CastlingBlocked { square: Square, piece: Piece },
    #[error("you do not control the {piece} on {square}")]
    RookNotControlled { square: Square, piece: Piece },
    #[error("you have no king")]
    NoKing,
    #[error("every move would put your king in check, so it must escape")]
    MustEscape,
    #[error("only one of four kings escapes, when it is not in check and has no safe move")]
    NoEscape,
    #[error("nobody may pass who has any other turn")]
    NoPass,
    #[error("only a side that is still in a game for four can leave it")]
    NoLeaving,
    #[error("only one king is left, so the game is over")]
    LastKing,
}

impl IllegalMove {
    /// A stable name for the kind of reason, such as `twin-occupied`.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::EmptySquare { .. } => "empty-square",
            Self::NeutralPiece { .. } => "neutral-piece",
            Self::OpponentPiece { .. } => "opponent-piece",
            Self::Shape { .. } => "shape",
            Self::Range { .. } => "range",
            Self::Blocked { .. } | Self::CastlingBlocked { .. } => "blocked",
            Self::PawnDirection { .. } => "pawn-direction",
            Self::DoubleStep { .. } => "double-step",
            Self::NothingToCapture { .. } => "nothing-to-capture",
            Self::OwnTarget { .. } => "own-target",
            Self::NeutralTarget { .. } => "neutral-target",
            Self::KingTarget { .. } => "king-target",
            Self::OwnColor { .. } => "own-color",
            Self::TwinOccupied { .. } => "twin-occupied",
            Self::PromotionNeeded { .. } => "promotion-needed",
            Self::NoPromotion => "no-promotion",
            Self::Check { .. } => "check",
            Self::AlreadyOwned { .. } => "already-owned",
            Self::OpponentColor { .. } => "opponent-color",
            Self::NotControlled { .. } => "not-controlled",
            Self::StepNeeded { .. } => "step-needed",
            Self::NoStep { .. } => "no-step",
            Self::NoSafeStep { .. } => "no-safe-step",
            Self::CastlingRight => "castling-right",
            Self::CastlingDestination { .. } => "castling-destination",
            Self::RookNotControlled { .. } => "rook-not-controlled",
            Self::NoKing => "no-king",
            Self::MustEscape => "must-escape",
            Self::NoEscape => "no-escape",
            Self::NoPass => "no-pass",
            Self::NoLeaving => "no-leaving",
            Self::LastKing => "last-king",
        }
    }
}
