use std::fmt;

use crate::{Color, IllegalMove, Move, Piece, Position, Side, Square, any};

/// A legal move with the positions around it. It prints in the notation shown to people.
///
/// ```
/// use sovereign_rules::{Position, Turn};
///
/// assert_eq!(Turn::new(&Position::start(), "f1g3".parse()?)?.to_string(), "wNf1-g3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    before: Box<Position>,
    played: Move,
    piece: Piece,
    after: Box<Position>,
}

/// A turn that gives a side a new king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegimeChange {
    /// A pawn of the owned color is crowned.
    Coup,
    /// A pawn of a controlled color is crowned.
    Overthrow,
    /// The king takes a controlled color.
    Defection,
}

/// An army that changes hands. `None` is neutral.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    /// The army's color.
    pub color: Color,
    /// Who had it.
    pub from: Option<Side>,
    /// Who has it now.
    pub to: Option<Side>,
}

impl Turn {
    /// Plays a move on a position.
    pub fn new(before: &Position, played: Move) -> Result<Self, IllegalMove> {
        let after = Box::new(before.play(played)?);
        let square = before.origin(played);
        let piece = before.board().piece_at(square).ok_or(IllegalMove::EmptySquare { square })?;
        Ok(Self { before: Box::new(before.clone()), played, piece, after })
    }

    /// The position that the move was made in.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The position that the move led to.
    pub fn after(&self) -> &Position {
        &self.after
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The side that made it.
    pub fn side(&self) -> Side {
        self.before.turn()
    }

    /// The piece that moved, as it was before.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Where that piece stood.
    pub fn origin(&self) -> Square {
        self.before.origin(self.played)
    }

    /// Where it stands now: still on its origin after a defection with no step.
    pub fn destination(&self) -> Square {
        self.played.destination().unwrap_or(self.origin())
    }

    /// The piece that was captured.
    pub fn captured(&self) -> Option<Piece> {
        self.before.victim(self.played)
    }

    /// How the side got a new king, if it did.
    pub fn regime_change(&self) -> Option<RegimeChange> {
        any::Turn::from(self).regime_change()
    }

    /// The armies that changed hands.
    pub fn handovers(&self) -> impl Iterator<Item = Handover> {
        any::Turn::from(self).handovers().map(|any::Handover { color, from, to }| {
            let [from, to] = [from, to].map(|side| side.and_then(any::Side::of_two));
            Handover { color, from, to }
        })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        any::Turn::from(self).fmt(f)
    }
}
