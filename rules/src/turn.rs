use std::fmt;

use crate::{
    Act, ActError, Color, Forced, Move, Piece, Position, Role, Side, Square, Standing, Status, Variant, Wing,
};

/// A legal act with the positions around it. It prints in the notation shown to people. Leaving is no
/// turn by the rules, but changes the board as one does, and so is one here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    before: Position,
    act: Act,
    after: Position,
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
    pub fn new(before: &Position, played: Move) -> Result<Self, ActError> {
        Self::of(before, Act::Move(played))
    }

    /// The same for any act.
    pub fn of(before: &Position, act: Act) -> Result<Self, ActError> {
        Ok(Self { after: before.after(act)?, before: before.clone(), act })
    }

    /// The position that it was taken in.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The position that it led to.
    pub fn after(&self) -> &Position {
        &self.after
    }

    /// What was done.
    pub fn act(&self) -> Act {
        self.act
    }

    /// The move, if it was one.
    pub fn played(&self) -> Option<Move> {
        if let Act::Move(played) = self.act { Some(played) } else { None }
    }

    /// The side that did it.
    pub fn side(&self) -> Side {
        if let Act::Leave(side) = self.act { side } else { self.before.turn() }
    }

    /// From where to where a piece went. A king that defects in place, or leaves the board, has its
    /// square twice.
    pub fn squares(&self) -> Option<(Square, Square)> {
        match self.act {
            Act::Move(played) => {
                let from = self.before.origin(played);
                Some((from, played.destination().unwrap_or(from)))
            }
            Act::Forced(Forced::Escape) | Act::Leave(_) => {
                self.before.king(self.side()).map(|king| (king, king))
            }
            Act::Forced(Forced::Pass) | Act::Swap => None,
        }
    }

    /// Where that piece ended.
    pub fn destination(&self) -> Option<Square> {
        self.squares().map(|(_, to)| to)
    }

    /// That piece, as it was before.
    pub fn piece(&self) -> Option<Piece> {
        self.before.board().piece_at(self.squares()?.0)
    }

    /// The piece that was captured.
    pub fn captured(&self) -> Option<Piece> {
        self.before.victim(self.played()?)
    }

    /// The side whose king was captured.
    pub fn deposed(&self) -> Option<Side> {
        self.before.controller(self.captured().filter(|victim| victim.role == Role::King)?.color)
    }

    /// Whether it gave a king to a side that had none.
    pub fn ends_interregnum(&self) -> bool {
        self.before.king(self.side()).is_none() && self.after.king(self.side()).is_some()
    }

    /// Whether it leaves its own side in check, as only the game for four allows.
    pub fn is_risky(&self) -> bool {
        !self.after.checkers(self.side()).is_empty()
    }

    /// How the side got a new king in place of its old one, if it did.
    pub fn regime_change(&self) -> Option<RegimeChange> {
        let Standing::Reigning(owned, _) = self.before.standing(self.side()) else { return None };
        match self.played()? {
            Move::Defect { .. } => Some(RegimeChange::Defection),
            played if played.promotion() != Some(Role::King) => None,
            _ if self.piece()?.color == owned => Some(RegimeChange::Coup),
            _ => Some(RegimeChange::Overthrow),
        }
    }

    /// The armies that changed hands.
    pub fn handovers(&self) -> impl Iterator<Item = Handover> + use<> {
        let handover =
            |color| Handover { color, from: self.before.controller(color), to: self.after.controller(color) };
        Color::ALL.map(handover).into_iter().filter(|handover| handover.from != handover.to)
    }

    /// Those that its own side gained.
    pub fn gains(&self) -> impl Iterator<Item = Color> + use<> {
        let side = Some(self.side());
        self.handovers().filter(move |army| army.to == side).map(|army| army.color)
    }

    /// Whether it gives some other side a check that did not stand before.
    pub fn gives_check(&self) -> bool {
        let is_new = |other| !(self.after.checkers(other) & !self.before.checkers(other)).is_empty();
        self.side().others().into_iter().any(is_new)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((played, piece)) = self.played().zip(self.piece()) else { return self.act.fmt(f) };
        let color = piece.color.letter();
        let role = piece.role.capital();
        match played {
            Move::Normal { from, to, promotion } => {
                let joint = if self.captured().is_some() { 'x' } else { '-' };
                write!(f, "{color}{role}{from}{joint}{to}")?;
                if let Some(role) = promotion {
                    write!(f, "={}", role.capital())?;
                }
            }
            Move::Castle { to } => match (self.before.variant(), Wing::of(to, self.before.origin(played))) {
                (Variant::TwoPlayer, Wing::Queenside) => write!(f, "O-O-O@{to}")?,
                _ => write!(f, "O-O@{to}")?,
            },
            Move::Defect { color: new, step: None } => write!(f, "{color}K={new}")?,
            Move::Defect { color: new, step: Some(step) } => write!(f, "{color}K={new}@{step}")?,
        }
        if self.gives_check() {
            f.write_str(if self.after.status() == Status::Checkmate { "#" } else { "+" })?;
        }
        Ok(())
    }
}
