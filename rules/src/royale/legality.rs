//! What the game for four allows. Check binds nobody, except by forcing an escape.

use super::Position;
use crate::legality::{Judge, Standpoint, Verdict, require};
use crate::{Act, ActError, Color, ColorSet, Forced, IllegalMove, Move, Side, Standing};

impl Position {
    /// Whether the side to move may make this move, and if not, the most basic reason.
    pub fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        require(!self.is_over(), IllegalMove::LastKing)?;
        self.judge(chosen)
    }

    /// Whether a legal move leaves its player in check.
    pub fn is_risky(&self, chosen: Move) -> bool {
        !self.play_unchecked(chosen).checkers(self.turn).is_empty()
    }

    /// The position after an act, or the reason why the rules refuse it.
    pub fn after(&self, act: Act) -> Result<Self, ActError> {
        require(!self.is_over(), IllegalMove::LastKing)?;
        let mut next = self.clone();
        match act {
            Act::Move(chosen) => {
                self.judge(chosen)?;
                next.apply(chosen);
            }
            Act::Swap => return Err(ActError::NoSwap),
            Act::Forced(forced) if self.forced() == Some(forced) => next.apply_forced(forced),
            Act::Forced(forced) => return Err(forced.refusal().into()),
            Act::Leave(side) if self.standing(side) != Standing::Left => next.leave(side),
            Act::Leave(_) => return Err(IllegalMove::NoLeaving.into()),
        }
        Ok(next)
    }
}

impl Judge for Position {
    fn standpoint(&self) -> Standpoint<'_> {
        let mover = self.turn;
        let owned_by = |side: Side| self.standing(side).owned();
        Standpoint {
            board: &self.board,
            owned: owned_by(mover).expect("the side to move has not left"),
            controlled: self.controlled(mover),
            foreign: mover
                .others()
                .into_iter()
                .filter_map(owned_by)
                .fold(ColorSet::default(), ColorSet::with),
            ours: self.pieces(mover),
            theirs: self.enemies(mover),
            king: self.standing(mover).king(),
            castles: self.castling.of(mover),
        }
    }

    fn with_king_in(&self, color: Color) -> Self {
        let mut changed = self.clone();
        changed.change_color(color);
        changed
    }

    fn check_safety(&self, _: Move) -> Verdict {
        require(self.forced() != Some(Forced::Escape), IllegalMove::MustEscape)
    }
}
