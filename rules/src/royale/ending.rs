//! How the game for four ends.

use super::Position;
use crate::{Move, Outcome, Placing, PositionKey, Role, Side, Standing};

/// So many in a row with no capture or pawn move draw the game.
const QUIET_TURNS: usize = 200;

impl Position {
    /// `earlier` holds the positions since the last capture or pawn move.
    pub(crate) fn outcome(&self, earlier: &[PositionKey]) -> Option<Outcome> {
        match Side::ALL.into_iter().find(|&side| self.placing(side) == Placing::Win) {
            Some(winner) => Some(Outcome::LastKing(winner)),
            None if self.key().occurrences_after(earlier) >= 3 => Some(Outcome::Repetition),
            None if earlier.len() >= QUIET_TURNS => Some(Outcome::TwoHundredTurns),
            None => None,
        }
    }

    /// A side's result, if the game ends here: by the last king or, with several, in a draw.
    pub fn placing(&self, side: Side) -> Placing {
        match self.standing(side) {
            Standing::Reigning(..) if self.is_over() => Placing::Win,
            Standing::Reigning(..) | Standing::Escaped(_) => Placing::Tie,
            Standing::Interregnum(_) => Placing::Loss,
            Standing::Left => Placing::Left,
        }
    }

    /// Whether a legal move is a capture or a pawn move, after which no earlier position returns.
    #[inline]
    pub fn is_irreversible(&self, chosen: Move) -> bool {
        matches!(chosen, Move::Normal { from, .. } if self.board.by_role(Role::Pawn).contains(from))
            || chosen.destination().is_some_and(|to| self.board.occupied().contains(to))
    }
}
