//! What the game for two allows: no move may leave its own king in check.

use super::Position;
use super::castling::king_home;
use crate::castling::{Castles, Wing};
use crate::legality::{Judge, Standpoint, Verdict};
use crate::{Bitboard, Color, ColorSet, IllegalMove, Move, Square, attacks};

impl Position {
    /// Whether the side to move may make this move, and if not, the most basic reason.
    pub fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        self.judge(chosen)
    }

    fn check_unattacked(&self, square: Square, attackers: Bitboard) -> Verdict {
        match self.board.pieces_on(attackers).next() {
            Some((from, attacker)) => Err(IllegalMove::Check { square, attacker, from }),
            None => Ok(()),
        }
    }
}

impl Judge for Position {
    fn standpoint(&self) -> Standpoint<'_> {
        let mover = self.turn;
        Standpoint {
            board: &self.board,
            owned: self.owned(mover),
            controlled: self.controlled(mover),
            foreign: ColorSet::of(self.owned(!mover)),
            ours: self.pieces(mover),
            theirs: self.pieces(!mover),
            king: Some(self.king(mover)),
            castles: Castles {
                home: king_home(mover),
                rooks: Wing::ALL.map(|wing| self.castling.rook(mover, wing)),
            },
        }
    }

    fn with_king_in(&self, color: Color) -> Self {
        let mut changed = self.clone();
        changed.change_color(color);
        changed
    }

    fn check_safety(&self, chosen: Move) -> Verdict {
        if let Move::Castle { to } = chosen {
            let king = self.king(self.turn);
            std::iter::once(king)
                .chain(attacks::between(king, to))
                .try_for_each(|square| self.check_unattacked(square, self.attackers(square, !self.turn)))?;
        }
        let after = self.play_unchecked(chosen);
        after.check_unattacked(after.king(self.turn), after.attackers_of_last_mover())
    }
}
