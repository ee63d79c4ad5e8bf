use super::castling::{CastlingRights, king_home};
use super::{BySide, Position, Side};
use crate::control::Forces;
use crate::setup::check_squares;
use crate::{Board, Color, Piece, PositionError, Role, Square};

/// What a FEN says, before the rules have been asked whether it can be.
pub(crate) struct Setup {
    pub board: Board,
    pub turn: Side,
    pub owned: BySide<Color>,
    pub castling: CastlingRights,
    pub turns_played: u32,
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
