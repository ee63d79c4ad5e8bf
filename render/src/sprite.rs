//! The parts that pictures are made of. Equal sprites look the same, so each is drawn once.

use sovereign_rules::{Color, Piece, Side, Square};

/// Lengths are multiples of six, so that they stay whole at a half and at two thirds.
pub(crate) const SQUARE: u32 = 72;
pub(crate) const MARGIN: u32 = 30;
pub(crate) const STRIP: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    Square(Tile),
    File(sovereign_rules::File),
    Rank(sovereign_rules::Rank),
    /// A cell of a player's strip, which is lit on their turn.
    Strip {
        cell: StripCell,
        lit: bool,
    },
    Frame(Emphasis),
    /// A place where the chosen piece can go.
    Dot,
    /// Around a king that changed color where it stands. It is three squares wide.
    Burst,
    /// From the middle of one square to another, this many squares right and down.
    Arrow {
        right: i32,
        down: i32,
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
    /// A plain square that the last move touched.
    Lit,
    Colored(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Empty(Square),
    /// Empty, and closed by its twin.
    Closed(Square),
    Piece(Piece, Option<Side>),
    CheckedKing(Piece, Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StripCell {
    King(Color, Side),
    Controlled(Color),
    TurnMarker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Emphasis {
    LastMove,
    Marked,
}

impl Sprite {
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Square(_) | Self::Frame(_) | Self::Dot => (SQUARE, SQUARE),
            Self::File(_) => (SQUARE, MARGIN),
            Self::Rank(_) => (MARGIN, SQUARE),
            Self::Strip { .. } => (SQUARE, STRIP),
            Self::Burst => (3 * SQUARE, 3 * SQUARE),
            Self::Arrow { right, down } => {
                ((right.unsigned_abs() + 1) * SQUARE, (down.unsigned_abs() + 1) * SQUARE)
            }
        }
    }
}
