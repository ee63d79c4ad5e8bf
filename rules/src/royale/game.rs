use std::fmt;

use super::{Forced, Position, Side, Standing};
use crate::{ActError, Move, PositionKey, Role};

/// So many in a row with no capture or pawn move draw the game.
const QUIET_TURNS: usize = 200;

/// Something that a four-player game's history holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The side to move moves.
    Move(Move),
    /// It escapes or passes.
    Forced(Forced),
    /// This side leaves the game, in turn or out of it.
    Leave(Side),
}

/// How the rules end a four-player game by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has the only king, and has won.
    LastKing(Side),
    /// Drawn: the position stands for the third time.
    Repetition,
    /// Drawn: 200 turns without a capture or pawn move.
    TwoHundredTurns,
}

/// What a game's end means for one side. They sort by rank, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placing {
    /// It has the last king.
    Win,
    /// Its king escaped, or stands in a drawn game.
    Tie,
    /// Any other side that stayed.
    Loss,
    /// It left the game.
    Left,
}

impl Placing {
    /// All four, the best first.
    pub const ALL: [Self; 4] = [Self::Win, Self::Tie, Self::Loss, Self::Left];
}

impl fmt::Display for Placing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["win", "tie", "loss", "left"][*self as usize])
    }
}

impl Position {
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

/// A four-player game under way or ended by the rules: a position, with what the draws need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Box<Position>,
    earlier: Vec<PositionKey>,
}

impl Game {
    /// A game from this position.
    pub fn new(start: Position) -> Self {
        Self::resume(start, Vec::new())
    }

    /// Goes on from a stored [`Game::position`] and [`Game::earlier`].
    pub fn resume(position: Position, earlier: Vec<PositionKey>) -> Self {
        Self { position: Box::new(position), earlier }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position at the start of each turn since the last capture or pawn move, oldest first.
    pub fn earlier(&self) -> &[PositionKey] {
        &self.earlier
    }

    /// Takes a turn, or has a side leave. A refusal changes nothing.
    pub fn act(&mut self, act: Act) -> Result<(), ActError> {
        if self.outcome().is_some() {
            return Err(ActError::GameOver);
        }
        let next = self.position.after(act)?;
        match act {
            Act::Move(played) if self.position.is_irreversible(played) => self.earlier.clear(),
            Act::Move(_) | Act::Forced(_) => self.earlier.push(self.position.key()),
            // It is no turn, and no earlier position can return after it.
            Act::Leave(_) => {}
        }
        *self.position = next;
        Ok(())
    }

    /// How the game has ended, if the rules have ended it.
    pub fn outcome(&self) -> Option<Outcome> {
        let (position, now) = (self.position(), self.position.key());
        match Side::ALL.into_iter().find(|&side| position.placing(side) == Placing::Win) {
            Some(winner) => Some(Outcome::LastKing(winner)),
            None if self.earlier.iter().filter(|&&key| key == now).count() >= 2 => Some(Outcome::Repetition),
            None => (self.earlier.len() >= QUIET_TURNS).then_some(Outcome::TwoHundredTurns),
        }
    }
}
