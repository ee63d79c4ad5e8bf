use std::fmt;

use crate::{Color, IllegalMove, Move, Piece, Position, Role, Side, Square, Status, Wing};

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
        match self.played {
            Move::Defect { .. } => Some(RegimeChange::Defection),
            _ if self.played.promotion() != Some(Role::King) => None,
            _ if self.piece.color == self.before.owned(self.side()) => Some(RegimeChange::Coup),
            _ => Some(RegimeChange::Overthrow),
        }
    }

    /// The armies that changed hands.
    pub fn handovers(&self) -> impl Iterator<Item = Handover> {
        Color::ALL
            .into_iter()
            .map(|color| Handover {
                color,
                from: self.before.controller(color),
                to: self.after.controller(color),
            })
            .filter(|handover| handover.from != handover.to)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (color, role) = (self.piece.color.letter(), self.piece.role.capital());
        match self.played {
            Move::Normal { from, to, promotion } => {
                let joint = if self.captured().is_some() { 'x' } else { '-' };
                write!(f, "{color}{role}{from}{joint}{to}")?;
                if let Some(role) = promotion {
                    write!(f, "={}", role.capital())?;
                }
            }
            Move::Castle { to } => match Wing::of(to) {
                Wing::Kingside => write!(f, "O-O@{to}")?,
                Wing::Queenside => write!(f, "O-O-O@{to}")?,
            },
            Move::Defect { color: new, step: None } => write!(f, "{color}K={new}")?,
            Move::Defect { color: new, step: Some(step) } => write!(f, "{color}K={new}@{step}")?,
        }
        f.write_str(match self.after.status() {
            Status::Check => "+",
            Status::Checkmate => "#",
            Status::Normal | Status::Stalemate => "",
        })
    }
}
