use std::fmt;

use crate::Side;

/// Which of the games is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    /// Sovereign Chess.
    #[default]
    TwoPlayer,
    /// Sovereign Chess Royale, for four.
    Royale,
}

impl Variant {
    /// Both.
    pub const ALL: [Self; 2] = [Self::TwoPlayer, Self::Royale];

    /// Its sides, in the order of play.
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::TwoPlayer => &[Side::One, Side::Two],
            Self::Royale => &Side::ALL,
        }
    }

    /// The side that starts across the board from this one.
    pub fn facing(self, side: Side) -> Side {
        self.sides().iter().rev().nth(side as usize).copied().unwrap_or(side)
    }
}

/// `two-player` or `royale`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TwoPlayer => "two-player",
            Self::Royale => "royale",
        })
    }
}
