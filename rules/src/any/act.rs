use std::{fmt, str::FromStr};

use super::{Forced, Side};
use crate::{ActError, IllegalMove, Move, ParseMoveError, royale};

/// Anything that a game's history holds. It prints and parses as a canonical move, `swap`, `escape`,
/// `pass` or `leave:2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The side to move moves.
    Move(Move),
    /// With two players: the people change sides after the first move.
    Swap,
    /// With four: the side to move escapes or passes.
    Forced(Forced),
    /// With four: this side leaves the game.
    Leave(Side),
}

impl From<crate::Act> for Act {
    fn from(act: crate::Act) -> Self {
        match act {
            crate::Act::Move(played) => Self::Move(played),
            crate::Act::Swap => Self::Swap,
        }
    }
}

impl TryFrom<Act> for crate::Act {
    type Error = ActError;

    fn try_from(act: Act) -> Result<Self, ActError> {
        match act {
            Act::Move(played) => Ok(Self::Move(played)),
            Act::Swap => Ok(Self::Swap),
            Act::Forced(forced) => Err(forced.refusal().into()),
            Act::Leave(_) => Err(IllegalMove::NoLeaving.into()),
        }
    }
}

impl TryFrom<Act> for royale::Act {
    type Error = ActError;

    fn try_from(act: Act) -> Result<Self, ActError> {
        match act {
            Act::Move(played) => Ok(Self::Move(played)),
            Act::Swap => Err(ActError::NoSwap),
            Act::Forced(forced) => Ok(Self::Forced(forced)),
            Act::Leave(side) => Ok(Self::Leave(side)),
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Swap => crate::Act::Swap.fmt(f),
            Self::Forced(forced) => forced.fmt(f),
            Self::Leave(side) => write!(f, "leave:{}", side.number()),
        }
    }
}

impl FromStr for Act {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.strip_prefix("leave:")) {
            (_, Some(number)) => {
                number.parse().ok().and_then(Side::from_number).map(Self::Leave).ok_or(ParseMoveError)
            }
            ("escape", _) => Ok(Self::Forced(Forced::Escape)),
            ("pass", _) => Ok(Self::Forced(Forced::Pass)),
            _ => text.parse::<crate::Act>().map(Self::from),
        }
    }
}
