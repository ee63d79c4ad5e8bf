//! The king's three kinds of turn: a step, castling and defection.

use super::Generator;
use crate::castling::Wing;
use crate::movegen::{Mover, Sink};
use crate::{Bitboard, Color, ColorSet, Move, Piece, Role, attacks};

impl Generator<'_> {
    #[inline(always)]
    pub(super) fn king_steps(&self, sink: &mut impl Sink) {
        let king = Piece::new(self.owned, Role::King);
        let destinations = self.destinations(self.king, king);
        if !destinations.is_empty() {
            let attacked = self.attacked(destinations, self.theirs);
            sink.piece_moves(self.king, destinations & !attacked | self.saving_captures(self.king, attacked));
        }
    }

    /// Those of the king's `steps` on which `enemies` would attack it.
    #[inline(always)]
    fn attacked(&self, steps: Bitboard, enemies: Bitboard) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        let menacing = enemies & self.board.menacing(self.king);
        if menacing.is_empty() {
            return attacked;
        }
        for from in menacing {
            let Some(piece) = self.board.piece_at(from) else { continue };
            let mut reach = self.board.reach(from, piece.role);
            // The king does not shield the square behind it.
            if piece.role.slides() && reach.contains(self.king) {
                reach |= attacks::ray(from, self.king);
            }
            attacked |= reach & !piece.color.squares();
        }
        attacked & steps
    }

    #[inline(always)]
    pub(super) fn castling(&self, sink: &mut impl Sink) {
        if self.in_check {
            return;
        }
        for wing in Wing::ALL {
            let Some(rook) = self.position.castling.rook(self.position.turn(), wing) else { continue };
            let between = attacks::between(self.king, rook);
            if !(between & self.board.occupied() | Bitboard::from(rook) & !self.ours).is_empty() {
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
        let mut colors = self.position.controlled(self.position.turn());
        if let Some(color) = self.king.color().filter(|&color| colors.contains(color)) {
            colors = colors.without(color);
            self.steps_after_defection(color, sink);
        }
        if self.in_check {
            return;
        }
        // Standing still, the king can be hurt only by a piece that is its own until it defects.
        if !colors.is_empty() && self.owned_is_coveted() {
            let turncoats = self.board.attackers(self.king, self.ours, self.board.occupied());
            for from in turncoats {
                let Some(turncoat) = self.board.piece_at(from) else { continue };
                colors = colors & self.colors_that_keep(turncoat.color);
            }
        }
        for color in colors.iter() {
            sink.single(Move::Defect { color, step: None });
        }
    }

    /// The colors to which the king can defect and keep `army`, when the one that it leaves goes to the opponent.
    /// Those are the links of the army's chain, or any color if the king itself holds that chain.
    #[inline(always)]
    fn colors_that_keep(&self, mut army: Color) -> ColorSet {
        let mut chain = ColorSet::default();
        while army != self.owned
            && let Some((square, holder)) = self.board.holder(army)
        {
            if square == self.king {
                return self.position.controlled(self.position.turn());
            }
            chain = chain.with(army);
            army = holder.color;
        }
        chain
    }

    #[inline(always)]
    fn steps_after_defection(&self, color: Color, sink: &mut impl Sink) {
        let theirs = self.theirs_after(color, self.king.into());
        let enterable = !self.board.occupied() | theirs & !self.board.by_role(Role::King);
        let steps = self.board.attacks(self.king, Piece::new(color, Role::King)) & enterable;
        let attacked = self.attacked(steps, theirs);
        for to in steps & !attacked {
            sink.single(Move::Defect { color, step: Some(to) });
        }
        let links = attacked & theirs & Bitboard::COLORED;
        if links.is_empty() {
            return;
        }
        for to in links {
            if self.is_safe_after(to, color, self.king.into(), to) {
                sink.single(Move::Defect { color, step: Some(to) });
            }
        }
    }
}
