//! Judges one move, rule by rule, from the most basic to the king's safety. The generators
//! reach the same verdicts by another road, and the tests hold the two together.

use crate::castling::Castles;
use crate::{Bitboard, Board, Color, ColorSet, IllegalMove, Move, Piece, Role, Square, attacks, pawns};

pub(crate) type Verdict = Result<(), IllegalMove>;

pub(crate) fn require(condition: bool, otherwise: IllegalMove) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// A position as the side to move sees it, which is the same for two players and four.
pub(crate) struct Standpoint<'a> {
    pub board: &'a Board,
    pub owned: Color,
    pub controlled: ColorSet,
    /// The colors that other sides own.
    pub foreign: ColorSet,
    pub ours: Bitboard,
    pub theirs: Bitboard,
    pub king: Option<Square>,
    pub castles: Castles,
}

/// What the two games judge differently.
pub(crate) trait Judge: Sized {
    fn standpoint(&self) -> Standpoint<'_>;

    /// After the first half of a defection.
    fn with_king_in(&self, color: Color) -> Self;

    /// Whether the king's safety allows a move that breaks no other rule.
    fn check_safety(&self, chosen: Move) -> Verdict;

    fn judge(&self, chosen: Move) -> Verdict {
        match chosen {
            Move::Normal { from, to, promotion } => {
                self.standpoint().check_piece_move(from, to, promotion)?
            }
            Move::Castle { to } => self.standpoint().check_castling(to)?,
            Move::Defect { color, step } => self.judge_defection(color, step)?,
        }
        self.check_safety(chosen)
    }

    fn judge_defection(&self, color: Color, step: Option<Square>) -> Verdict {
        let Standpoint { board, owned, controlled, foreign, king, .. } = self.standpoint();
        let king = king.ok_or(IllegalMove::NoKing)?;
        require(color != owned, IllegalMove::AlreadyOwned { color })?;
        require(!foreign.contains(color), IllegalMove::OpponentColor { color })?;
        require(controlled.contains(color), IllegalMove::NotControlled { color })?;
        if king.color() != Some(color) {
            return require(step.is_none(), IllegalMove::NoStep { color });
        }
        let Some(to) = step else {
            let is_legal = |&to: &Square| self.judge(Move::Defect { color, step: Some(to) }).is_ok();
            let steps: Bitboard = attacks::king(king).into_iter().filter(is_legal).collect();
            require(!steps.is_empty(), IllegalMove::NoSafeStep { color })?;
            return Err(IllegalMove::StepNeeded { color, steps });
        };
        self.with_king_in(color).standpoint().check_piece_move(king, to, None)?;
        require(!board.by_role(Role::King).contains(to), IllegalMove::KingTarget { square: to })
    }
}

impl Standpoint<'_> {
    fn check_piece_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Verdict {
        let piece = self.board.piece_at(from).ok_or(IllegalMove::EmptySquare { square: from })?;
        require(!self.theirs.contains(from), IllegalMove::OpponentPiece { square: from, piece })?;
        require(self.ours.contains(from), IllegalMove::NeutralPiece { square: from, piece })?;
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
        let offset = from.offset_to(to);
        let distance = from.distance(to);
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
        require(!self.ours.contains(square), IllegalMove::OwnTarget { square, piece })?;
        require(self.theirs.contains(square), IllegalMove::NeutralTarget { square, piece })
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
        require(self.king.is_some(), IllegalMove::NoKing)?;
        let king = self.castles.home;
        let misplaced = IllegalMove::CastlingDestination { square: to };
        require(self.castles.is_in_line(to), misplaced.clone())?;
        let (rook, piece) = self
            .castles
            .rook_toward(to)
            .and_then(|rook| Some((rook, self.board.piece_at(rook)?)))
            .ok_or(IllegalMove::CastlingRight)?;
        let between = attacks::between(king, rook);
        require(between.contains(to), misplaced)?;
        require(self.ours.contains(rook), IllegalMove::RookNotControlled { square: rook, piece })?;
        match self.nearest_on(between, king) {
            Some((square, piece)) => Err(IllegalMove::CastlingBlocked { square, piece }),
            None => Ok(()),
        }
    }
}
