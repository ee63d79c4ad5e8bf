use std::{fmt, str::FromStr};

use crate::{Color, Role, Square};

/// What a side does with its turn. It prints and parses in canonical notation.
///
/// ```
/// use sovereign_rules::{Color, Move};
///
/// assert_eq!("defect:navy".parse(), Ok(Move::Defect { color: Color::Navy, step: None }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A piece moves or captures: `e2e4`, `h6h7q`.
    Normal {
        /// Where the piece stands.
        from: Square,
        /// Where it goes.
        to: Square,
        /// What a pawn becomes. A king makes this a coup or an overthrow.
        promotion: Option<Role>,
    },
    /// The king castles: `castle:k1`.
    Castle {
        /// Where the king goes.
        to: Square,
    },
    /// The king changes color: `defect:navy`, `defect:violet:h5`.
    Defect {
        /// The king's new color.
        color: Color,
        /// Where the king steps, if it stood on that color.
        step: Option<Square>,
    },
}

impl Move {
    /// A move or capture with no promotion.
    pub const fn plain(from: Square, to: Square) -> Self {
        Self::Normal { from, to, promotion: None }
    }

    /// Where the moving piece ends, unless it stays in place.
    pub const fn destination(self) -> Option<Square> {
        match self {
            Self::Normal { to, .. } | Self::Castle { to } => Some(to),
            Self::Defect { step, .. } => step,
        }
    }

    /// What a pawn becomes by this move.
    pub const fn promotion(self) -> Option<Role> {
        match self {
            Self::Normal { promotion, .. } => promotion,
            Self::Castle { .. } | Self::Defect { .. } => None,
        }
    }

    fn from_canonical(text: &str) -> Option<Self> {
        if let Some(to) = text.strip_prefix("castle:") {
            return Some(Self::Castle { to: to.parse().ok()? });
        }
        if let Some(rest) = text.strip_prefix("defect:") {
            let (color, step) = match rest.split_once(':') {
                Some((color, step)) => (color, Some(step.parse().ok()?)),
                None => (rest, None),
            };
            return Some(Self::Defect { color: Color::from_name(color)?, step });
        }
        let (from, rest) = Square::split_off(text)?;
        let (to, rest) = Square::split_off(rest)?;
        let promotion = match rest {
            "" => None,
            letter => Some(Role::from_letter(letter.parse().ok()?)?),
        };
        Some(Self::Normal { from, to, promotion })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Normal { from, to, promotion: None } => write!(f, "{from}{to}"),
            Self::Normal { from, to, promotion: Some(role) } => write!(f, "{from}{to}{}", role.letter()),
            Self::Castle { to } => write!(f, "castle:{to}"),
            Self::Defect { color, step: None } => write!(f, "defect:{color}"),
            Self::Defect { color, step: Some(step) } => write!(f, "defect:{color}:{step}"),
        }
    }
}

/// The text is not in canonical notation. [`Position::read_move`](crate::Position::read_move)
/// reads what people type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move in canonical notation, such as e2e4, h6h7q, castle:k1 or defect:navy")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_canonical(text).ok_or(ParseMoveError)
    }
}
