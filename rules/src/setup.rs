use crate::{Bitboard, Board, Color, Role, Square};

/// Why the rules do not allow a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// Two sides own this color.
    #[error("two sides own {0}")]
    SharedColor(Color),
    /// A side owns this color, but has no king of it.
    #[error("there is no {0} king")]
    MissingKing(Color),
    /// A king stands here besides the two sides' own.
    #[error("there is one king too many, on {0}")]
    ExtraKing(Square),
    /// The piece here stands on its own color.
    #[error("the piece on {0} stands on its own color")]
    OwnColor(Square),
    /// Both squares of this color are occupied.
    #[error("both {0} squares are occupied")]
    TwinsOccupied(Color),
    /// A pawn stands here, in the promotion zone.
    #[error("the pawn on {0} is in the promotion zone")]
    PawnInZone(Square),
    /// The piece here gives check to the side that is not to move.
    #[error("the side not to move is in check, from {0}")]
    OppositeCheck(Square),
    /// A four-player position has no king at all.
    #[error("there is no king")]
    NoKing,
    /// No side owns the color of the king here.
    #[error("no side owns the color of the king on {0}")]
    UnownedKing(Square),
    /// The king here is that of a side that has escaped.
    #[error("the king on {0} belongs to a side that is marked as escaped")]
    EscapedKing(Square),
    /// The side to move has left the game.
    #[error("the side to move has left the game")]
    MoverHasLeft,
}

/// What must hold of the pieces in any game.
pub(crate) fn check_squares(board: &Board) -> Result<(), PositionError> {
    for color in Color::ALL {
        if let Some(square) = (color.squares() & board.by_color(color)).first() {
            return Err(PositionError::OwnColor(square));
        }
        if (color.squares() & board.occupied()).len() == 2 {
            return Err(PositionError::TwinsOccupied(color));
        }
    }
    match (board.by_role(Role::Pawn) & Bitboard::PROMOTION_ZONE).first() {
        Some(pawn) => Err(PositionError::PawnInZone(pawn)),
        None => Ok(()),
    }
}
