//! The king's three kinds of turn: a step, castling and defection.

use super::{Generator, Sink};
use crate::castling::Wing;
use crate::{Bitboard, Color, Move, Piece, Position, Role, attacks};

impl Generator<'_> {
    #[inline(always)]
    pub(super) fn king_steps(&self, sink: &mut impl Sink) {
        let king = Piece::new(self.position.owned(self.position.turn()), Role::King);
        let destinations = self.destinations(self.king, king);
        let without_king = self.board.occupied() ^ self.king.into();
        let mut attacked = Bitboard::EMPTY;
        for to in destinations {
            if !self.board.attackers(to, self.theirs, without_king).is_empty() {
                attacked |= to.into();
            }
        }
        sink.piece_moves(self.king, destinations & !attacked | self.saving_captures(self.king, attacked));
    }

    #[inline(always)]
    pub(super) fn castling(&self, sink: &mut impl Sink) {
        if self.in_check {
            return;
        }
        for wing in Wing::ALL {
            let Some(rook) = self.position.castling.rook(self.position.turn(), wing) else { continue };
            let between = attacks::between(self.king, rook);
            if !self.ours.contains(rook) || !(between & self.board.occupied()).is_empty() {
                continue;
            }
            // Whatever the rook was shielding the king from gets a clear line.
            let without_rook = self.board.occupied() ^ rook.into();
            let step = self.king.offset_to(rook).unit();
            let mut last = self.king;
            while let Some(to) = last.offset(step).filter(|&to| to != rook) {
                if !self.board.attackers(to, self.theirs, without_rook).is_empty() {
                    break;
                }
                sink.single(Move::Castle { to });
                last = to;
            }
        }
    }

    #[inline(always)]
    pub(super) fn defections(&self, sink: &mut impl Sink) {
        let mover = self.position.turn();
        let hands_over_an_army = !(self.position.owned(mover).squares() & self.theirs).is_empty();
        for color in self.position.controlled(mover).iter() {
            let defection = Move::Defect { color, step: None };
            if self.king.color() == Some(color) {
                for to in steps_after_defection(self.position, color) {
                    self.play_out(Move::Defect { color, step: Some(to) }, sink);
                }
            } else if self.in_check {
                continue;
            } else if hands_over_an_army {
                self.play_out(defection, sink);
            } else {
                sink.single(defection);
            }
        }
    }
}

/// Where the king could step once it has the color of its square, leaving its safety aside.
#[inline(never)]
fn steps_after_defection(position: &Position, color: Color) -> Bitboard {
    let mover = position.turn();
    let mut changed = position.clone();
    changed.change_color(color);
    let capturable = changed.pieces(!mover) & !Bitboard::from(changed.king(!mover));
    let board = changed.board();
    board.attacks(changed.king(mover), Piece::new(color, Role::King)) & (!board.occupied() | capturable)
}
