use std::fmt;

use crate::{Color, Square};

/// What a side owns, and whether it has a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Its king, of this color, stands here.
    Reigning(Color, Square),
    /// Its king was captured. It still owns this color.
    Interregnum(Color),
    /// The same, but its king escaped.
    Escaped(Color),
    /// Its player has left, and it owns nothing.
    Left,
}

impl Standing {
    /// The color that the side owns.
    #[inline(always)]
    pub fn owned(self) -> Option<Color> {
        match self {
            Self::Reigning(color, _) | Self::Interregnum(color) | Self::Escaped(color) => Some(color),
            Self::Left => None,
        }
    }

    /// Where its king stands.
    #[inline(always)]
    pub fn king(self) -> Option<Square> {
        if let Self::Reigning(_, king) = self { Some(king) } else { None }
    }
}

/// How the side to move stands, leaving aside the draws that need a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It has a legal turn and is not in check.
    Normal,
    /// It is in check and has a way out.
    Check,
    /// It is in check and has no legal turn.
    Checkmate,
    /// It has no legal turn, but is not in check.
    Stalemate,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Normal => "normal",
            Self::Check => "check",
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
        })
    }
}
