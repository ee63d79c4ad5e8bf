use std::fmt;

use crate::Side;

/// How the rules end a game by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With two: this side has won.
    Checkmate(Side),
    /// With two: the side to move has no legal turn.
    Stalemate,
    /// With two: the position stands for the fifth time.
    FivefoldRepetition,
    /// With two: 75 moves each without a capture or pawn move.
    SeventyFiveMoves,
    /// With two: only the kings are on the board.
    BareKings,
    /// With four: this side has the only king, and has won.
    LastKing(Side),
    /// With four: the position stands for the third time.
    Repetition,
    /// With four: 200 turns without a capture or pawn move.
    TwoHundredTurns,
}

impl Outcome {
    /// `None` is a draw.
    pub fn winner(self) -> Option<Side> {
        if let Self::Checkmate(winner) | Self::LastKing(winner) = self { Some(winner) } else { None }
    }
}

/// A ground on which a player may claim a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawClaim {
    /// The position stands for the third time.
    ThreefoldRepetition,
    /// 50 moves each without a capture or pawn move.
    FiftyMoves,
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
