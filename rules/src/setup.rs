use crate::castling::{CastlingRights, king_home};
use crate::control::Forces;
use crate::{Bitboard, Board, BySide, Color, Piece, Position, Role, Side, Square};

/// What a FEN says, before the rules have been asked whether it can be.
pub(crate) struct Setup {
    pub board: Board,
    pub turn: Side,
    pub owned: BySide<Color>,
    pub castling: CastlingRights,
    pub turns_played: u32,
}

/// Why the rules do not allow a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    /// The castling right of this square lacks its rook, or its king at home. Never returned: such a
    /// right is dropped.
    #[error("castling with {0} needs a rook there and that side's king at home")]
    CastlingRight(Square),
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

impl Setup {
    pub fn into_position(mut self) -> Result<Position, PositionError> {
        self.follow_the_kings();
        let kings = self.find_kings()?;
        check_squares(&self.board)?;
        self.drop_idle_castling(kings);
        let Self { board, turn, owned, castling, turns_played } = self;
        let forces = BySide::from_fn(|side| Forces::trace(&board, owned[side], owned[!side]));
        let position = Position { board, forces, owned, kings, turn, castling, turns_played };
        match position.attackers_of_last_mover().first() {
            Some(checker) => Err(PositionError::OppositeCheck(checker)),
            None => Ok(position),
        }
    }

    /// Some editors name white and black whatever the kings are. One king that fits settles the other's side.
    fn follow_the_kings(&mut self) {
        let kings: Vec<_> =
            self.board.pieces_on(self.board.by_role(Role::King)).map(|(_, king)| king.color).collect();
        let [one, other] = kings[..] else { return };
        let side_of = |color| Side::ALL.into_iter().find(|&side| self.owned[side] == color);
        match (side_of(one), side_of(other)) {
            _ if self.owned[Side::One] == self.owned[Side::Two] => {}
            (Some(named), None) => self.owned[!named] = other,
            (None, Some(named)) => self.owned[!named] = one,
            _ => {}
        }
    }

    fn find_kings(&self) -> Result<BySide<Square>, PositionError> {
        if self.owned[Side::One] == self.owned[Side::Two] {
            return Err(PositionError::SharedColor(self.owned[Side::One]));
        }
        let all = self.board.by_role(Role::King);
        let king_of =
            |color| (all & self.board.by_color(color)).first().ok_or(PositionError::MissingKing(color));
        let (one, two) = (king_of(self.owned[Side::One])?, king_of(self.owned[Side::Two])?);
        match all.into_iter().find(|&king| king != one && king != two) {
            Some(extra) => Err(PositionError::ExtraKing(extra)),
            None => Ok(BySide::new(one, two)),
        }
    }

    /// Some programs keep a right after its rook is captured.
    fn drop_idle_castling(&mut self, kings: BySide<Square>) {
        for rook in self.castling.rooks() {
            let has_rook = matches!(self.board.piece_at(rook), Some(Piece { role: Role::Rook, .. }));
            let has_king = Side::ALL
                .into_iter()
                .any(|side| kings[side] == king_home(side) && kings[side].rank() == rook.rank());
            if !(has_rook && has_king) {
                self.castling.disturb(rook);
            }
        }
    }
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
