use std::{fmt, str::FromStr};

use crate::{IllegalMove, Move, ParseMoveError, Side};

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

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Swap => f.write_str("swap"),
            Self::Forced(forced) => forced.fmt(f),
            Self::Leave(side) => write!(f, "leave:{}", side.number()),
        }
    }
}

impl FromStr for Act {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(number) = text.strip_prefix("leave:") {
            let side = number.parse().ok().and_then(Side::from_number);
            return side.map(Self::Leave).ok_or(ParseMoveError);
        }
        match text {
            "swap" => Ok(Self::Swap),
            "escape" => Ok(Self::Forced(Forced::Escape)),
            "pass" => Ok(Self::Forced(Forced::Pass)),
            _ => text.parse().map(Self::Move),
        }
    }
}

/// A turn that is a side's only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    /// Its king is not in check, but would be after any move, and so leaves the board.
    Escape,
    /// It has no move, and no king that could escape.
    Pass,
}

impl Forced {
    /// Why it is refused where it is not forced.
    pub(crate) fn refusal(self) -> IllegalMove {
        match self {
            Self::Escape => IllegalMove::NoEscape,
            Self::Pass => IllegalMove::NoPass,
        }
    }
}

impl fmt::Display for Forced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Escape => "escape",
            Self::Pass => "pass",
        })
    }
}

/// Why a game refuses an act.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    /// The game has an outcome already.
    #[error("the game is over")]
    GameOver,
    /// This is not the moment for the swap.
    #[error("the swap is open only in answer to the first move from the standard start")]
    NoSwap,
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}
