//! The parts that pictures are made of. Equal sprites look the same, so each is drawn once.

use sovereign_rules::{Color, File, Piece, Rank};

use crate::Mark;
use crate::theme::Rgb;

/// Lengths are multiples of six, so that they stay whole at a half and at two thirds.
pub(crate) const SQUARE: u32 = 72;
pub(crate) const MARGIN: u32 = 42;
pub(crate) const STRIP: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    Square(Tile),
    /// In a side's strip.
    Small(Tile),
    /// Under a column.
    Below(Coordinate),
    /// Beside a row.
    Beside(Coordinate),
    TurnMarker,
    /// At the head of the winner's strip.
    Trophy,
    /// In the corner of the winning king's square.
    WinnersBadge,
    /// A side's number, at the head of its strip.
    Number {
        number: u8,
        is_lit: bool,
    },
    Mark {
        mark: Mark,
        /// Whether it keeps to the square's corners.
        is_aside: bool,
    },
    /// Around a king that changed color, or left the board, where it stood. It is three squares wide.
    Burst,
    /// From the middle of one square to another, this many squares right and down.
    Arrow {
        right: i32,
        down: i32,
        purpose: Purpose,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Coordinate {
    File(File),
    Rank(Rank),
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
    /// The winner's strip.
    Gold,
    Colored(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Empty,
    /// Empty, and closed by its twin.
    Closed,
    Piece(Piece, Option<Emblem>),
    CheckedKing(Piece, Emblem),
    /// In a strip: the side has no king.
    LostKing(Piece, Emblem),
    /// In a strip: the side has left.
    Gone,
}

/// What marks a side's pieces. Any two differ in shape, and need no color vision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Emblem {
    LightDisc,
    DarkFrame,
    TintedDiamond,
    MagentaRing,
}

impl Emblem {
    /// By side.
    pub const ALL: [Self; 4] = [Self::LightDisc, Self::DarkFrame, Self::TintedDiamond, Self::MagentaRing];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    Move,
    Attack,
}

impl Sprite {
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Square(_) | Self::WinnersBadge | Self::Mark { .. } => (SQUARE, SQUARE),
            Self::Small(_) => (STRIP, STRIP),
            Self::Below(_) => (SQUARE, MARGIN),
            Self::Beside(_) => (MARGIN, SQUARE),
            Self::TurnMarker | Self::Trophy | Self::Number { .. } => (MARGIN, STRIP),
            Self::Burst => (3 * SQUARE, 3 * SQUARE),
            Self::Arrow { right, down, .. } => {
                ((right.unsigned_abs() + 1) * SQUARE, (down.unsigned_abs() + 1) * SQUARE)
            }
        }
    }
}

/// Something to draw, over what came before it.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Fill { x: u32, y: u32, width: u32, height: u32, color: Rgb },
    Sprite { x: i32, y: i32, sprite: Sprite },
}
