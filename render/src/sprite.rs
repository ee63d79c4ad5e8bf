//! The parts that pictures are made of. Equal sprites look the same, so each is drawn once.

use sovereign_rules::{Color, File, Piece, Rank};

use crate::Mark;

/// Lengths are multiples of six, so that they stay whole at a half and at two thirds.
pub(crate) const SQUARE: u32 = 72;
pub(crate) const MARGIN: u32 = 42;
pub(crate) const STRIP: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    Square(Tile),
    /// In a side's strip.
    Small(Tile),
    File(File),
    Rank(Rank),
    TurnMarker,
    Mark {
        mark: Mark,
        /// Whether it keeps to the square's corners.
        is_aside: bool,
    },
    /// Around a king that changed color where it stands. It is three squares wide.
    Burst,
    /// From the middle of one square to another, this many squares right and down.
    Arrow {
        right: i32,
        down: i32,
        purpose: Purpose,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub ground: Ground,
    pub content: Content,
    pub lettered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ground {
    Light,
    Dark,
    /// A plain square that the last move touched, or the strip of the side to move.
    Lit,
    Strip,
    Colored(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Empty,
    /// Empty, and closed by its twin.
    Closed,
    Piece(Piece, Option<Emblem>),
    CheckedKing(Piece, Emblem),
}

/// What marks a side's pieces. Any two differ in shape, and need no color vision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Emblem {
    LightDisc,
    DarkFrame,
    LightCorners,
    DarkCorners,
}

impl Emblem {
    /// By side.
    pub const ALL: [Self; 4] = [Self::LightDisc, Self::DarkFrame, Self::LightCorners, Self::DarkCorners];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    Move,
    Attack,
}

impl Sprite {
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Square(_) | Self::Mark { .. } => (SQUARE, SQUARE),
            Self::Small(_) => (STRIP, STRIP),
            Self::File(_) => (SQUARE, MARGIN),
            Self::Rank(_) => (MARGIN, SQUARE),
            Self::TurnMarker => (MARGIN, STRIP),
            Self::Burst => (3 * SQUARE, 3 * SQUARE),
            Self::Arrow { right, down, .. } => {
                ((right.unsigned_abs() + 1) * SQUARE, (down.unsigned_abs() + 1) * SQUARE)
            }
        }
    }
}
