//! The parts that pictures are made of. Equal sprites look the same, so each is drawn once.

use sovereign_rules::{Color, File, Piece, Rank, Square};

use crate::Mark;
use crate::theme::Rgb;

/// Lengths are multiples of six, so that they stay whole at a half and at two thirds.
pub(crate) const SQUARE: u32 = 72;
pub(crate) const MARGIN: u32 = 42;
pub(crate) const STRIP: u32 = 60;
/// How far a holder's border reaches past its square.
pub(crate) const BORDER: u32 = 12;
/// The widths of a square's name and of a figure, in a strip.
pub(crate) const NAME: u32 = 78;
pub(crate) const FIGURE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    Square(Tile),
    /// In a side's strip.
    Small(Tile),
    /// In a strip: a colored square's name, on its color.
    Name(Square),
    /// In a strip: a character of the move number or of the score.
    Figure(char, Ground),
    /// Around a piece on a square of this color.
    Border(Color),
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
    Candidate,
}

impl Sprite {
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Square(_) | Self::WinnersBadge | Self::Mark { .. } => (SQUARE, SQUARE),
            Self::Small(_) => (STRIP, STRIP),
            Self::Name(_) => (NAME, STRIP),
            Self::Figure(..) => (FIGURE, STRIP),
            Self::Border(_) => (SQUARE + 2 * BORDER, SQUARE + 2 * BORDER),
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
