//! Judges one move, rule by rule, from the most basic to the king's safety. The generator
//! reaches the same verdicts by another road, and the tests hold the two together.

use crate::castling::{Wing, king_home};
use crate::{Bitboard, Color, IllegalMove, Move, Piece, Position, Role, Square, attacks, pawns};

type Verdict = Result<(), IllegalMove>;

fn require(condition: bool, otherwise: IllegalMove) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Position {
    /// Whether the side to move may make this move, and if not, the most basic reason.
    pub fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        match chosen {
            Move::Normal { from, to, promotion } => self.check_piece_move(from, to, promotion)?,
            Move::Castle { to } => self.check_castling(to)?,
            Move::Defect { color, step } => self.check_defection(color, step)?,
        }
        let after = self.play_unchecked(chosen);
        after.check_unattacked(after.king(self.turn), after.attackers_of_last_mover())
    }

    fn check_piece_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Verdict {
        let piece = self.board.piece_at(from).ok_or(IllegalMove::EmptySquare { square: from })?;
        match self.controller(piece.color) {
            None => return Err(IllegalMove::NeutralPiece { square: from, piece }),
            Some(side) => require(side == self.turn, IllegalMove::OpponentPiece { square: from, piece })?,
        }
        self.check_path(piece, from, to)?;
        self.check_target(to)?;
        self.check_colored_square(piece, from, to)?;
        let promotes = piece.role == Role::Pawn && Bitboard::PROMOTION_ZONE.contains(to);
        match promotion {
            None | Some(Role::Pawn) if promotes => Err(IllegalMove::PromotionNeeded { square: to }),
            Some(_) if !promotes => Err(IllegalMove::NoPromotion),
            _ => Ok(()),
        }
    }

    fn check_path(&self, piece: Piece, from: Square, to: Square) -> Verdict {
        let offset = from.offset_to(to);
        let misshapen = IllegalMove::Shape { piece, from, to };
        let in_line = match piece.role {
            Role::Pawn => return self.check_pawn_path(from, to, misshapen),
            Role::Knight => return require(attacks::knight(from).contains(to), misshapen),
            Role::King => return require(from.distance(to) == 1, misshapen),
            Role::Bishop => offset.is_diagonal(),
            Role::Rook => offset.is_straight(),
            Role::Queen => offset.is_diagonal() || offset.is_straight(),
        };
        require(in_line, misshapen)?;
        require(from.distance(to) <= attacks::RANGE as u32, IllegalMove::Range { from, to })?;
        self.check_empty(from, attacks::between(from, to))
    }

    fn check_pawn_path(&self, from: Square, to: Square, misshapen: IllegalMove) -> Verdict {
        let (offset, distance) = (from.offset_to(to), from.distance(to));
        let captures = offset.is_diagonal() && distance == 1;
        require(captures || offset.is_straight() && distance <= 2, misshapen)?;
        require(pawns::leads_closer(from, offset.unit()), IllegalMove::PawnDirection { from, to })?;
        if captures {
            return require(self.board.occupied().contains(to), IllegalMove::NothingToCapture { square: to });
        }
        require(
            distance == 1 || pawns::may_double(from, offset.unit()),
            IllegalMove::DoubleStep { from, to },
        )?;
        self.check_empty(from, attacks::between(from, to) | to.into())
    }

    fn check_empty(&self, from: Square, path: Bitboard) -> Verdict {
        match self.nearest_on(path, from) {
            Some((square, piece)) => Err(IllegalMove::Blocked { square, piece }),
            None => Ok(()),
        }
    }

    fn nearest_on(&self, path: Bitboard, from: Square) -> Option<(Square, Piece)> {
        self.board.pieces_on(path).min_by_key(|&(square, _)| from.distance(square))
    }

    fn check_target(&self, square: Square) -> Verdict {
        let Some(piece) = self.board.piece_at(square) else { return Ok(()) };
        match self.controller(piece.color) {
            None => Err(IllegalMove::NeutralTarget { square, piece }),
            Some(side) => require(side != self.turn, IllegalMove::OwnTarget { square, piece }),
        }
    }

    fn check_colored_square(&self, piece: Piece, from: Square, square: Square) -> Verdict {
        let Some((color, twin)) = square.color().zip(square.twin()) else { return Ok(()) };
        require(color != piece.color, IllegalMove::OwnColor { square, piece })?;
        match self.board.piece_at(twin) {
            Some(holder) if twin != from => Err(IllegalMove::TwinOccupied { square, color, twin, holder }),
            _ => Ok(()),
        }
    }

    fn check_castling(&self, to: Square) -> Verdict {
        let king = king_home(self.turn);
        let misplaced = IllegalMove::CastlingDestination { square: to };
        require(to.rank() == king.rank() && to != king, misplaced.clone())?;
        let rook = self.castling.rook(self.turn, Wing::of(to));
        let (rook, piece) = rook
            .and_then(|rook| Some((rook, self.board.piece_at(rook)?)))
            .ok_or(IllegalMove::CastlingRight)?;
        let between = attacks::between(king, rook);
        require(between.contains(to), misplaced)?;
        require(
            self.pieces(self.turn).contains(rook),
            IllegalMove::RookNotControlled { square: rook, piece },
        )?;
        if let Some((square, piece)) = self.nearest_on(between, king) {
            return Err(IllegalMove::CastlingBlocked { square, piece });
        }
        std::iter::once(king)
            .chain(attacks::between(king, to))
            .try_for_each(|square| self.check_unattacked(square, self.attackers(square, !self.turn)))
    }

    fn check_defection(&self, color: Color, step: Option<Square>) -> Verdict {
        require(color != self.owned(self.turn), IllegalMove::AlreadyOwned { color })?;
        require(color != self.owned(!self.turn), IllegalMove::OpponentColor { color })?;
        require(self.controlled(self.turn).contains(color), IllegalMove::NotControlled { color })?;
        let king = self.king(self.turn);
        if king.color() != Some(color) {
            return require(step.is_none(), IllegalMove::NoStep { color });
        }
        let Some(to) = step else {
            let is_legal = |&to: &Square| self.check(Move::Defect { color, step: Some(to) }).is_ok();
            let steps: Bitboard = attacks::king(king).into_iter().filter(is_legal).collect();
            require(!steps.is_empty(), IllegalMove::NoSafeStep { color })?;
            return Err(IllegalMove::StepNeeded { color, steps });
        };
        let mut changed = self.clone();
        changed.change_color(color);
        changed.check_piece_move(king, to, None)?;
        require(to != self.king(!self.turn), IllegalMove::KingTarget { square: to })
    }

    fn check_unattacked(&self, square: Square, attackers: Bitboard) -> Verdict {
        match self.board.pieces_on(attackers).next() {
            Some((from, attacker)) => Err(IllegalMove::Check { square, attacker, from }),
            None => Ok(()),
        }
    }
}
