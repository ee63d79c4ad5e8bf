//! What is printed on the board: colored squares, center lines and the promotion zone.

use crate::bitboard::{by_square, squares_where, table};
use crate::square::Offset;
use crate::{Bitboard, Color, Square};

const COLOR_OF: [Option<Color>; 256] = by_square!(|square| {
    let mut found = None;
    let mut index = 0;
    while index < Color::ALL.len() {
        let lower = Color::ALL[index].lower_square();
        if square.index() == lower.index() || square.index() == lower.opposite().index() {
            found = Some(Color::ALL[index]);
        }
        index += 1;
    }
    found
});

static SQUARES_OF: [Bitboard; 12] = table!(12, |index| {
    let lower = Color::ALL[index].lower_square();
    Bitboard::EMPTY.with(lower).with(lower.opposite())
});

impl Bitboard {
    /// The 24 colored squares.
    pub const COLORED: Self = squares_where!(|square| square.color().is_some());
    /// The sixteen squares, g7 to j10, where pawns promote.
    pub const PROMOTION_ZONE: Self = squares_where!(|square| square.ring() >= 6);
    /// The two outer rings, where every piece starts.
    pub const OUTER_RINGS: Self = squares_where!(|square| square.ring() < 2);

    /// The set, and every square a king's step from it.
    #[inline(always)]
    pub fn grown(self) -> Self {
        const NOT_FIRST_FILE: Bitboard = squares_where!(|square| square.file().index() > 0);
        const NOT_LAST_FILE: Bitboard = squares_where!(|square| square.file().index() < 15);
        let wide = self
            | (self & NOT_FIRST_FILE).shifted(Offset::new(-1, 0))
            | (self & NOT_LAST_FILE).shifted(Offset::new(1, 0));
        wide | wide.shifted(Offset::new(0, 1)) | wide.shifted(Offset::new(0, -1))
    }
}

impl Color {
    /// The two squares that give control of this color.
    #[inline(always)]
    pub fn squares(self) -> Bitboard {
        SQUARES_OF[self as usize]
    }

    const fn lower_square(self) -> Square {
        match self {
            Self::White => Square::named('i', 8),
            Self::Black => Square::named('h', 8),
            Self::Ash => Square::named('g', 7),
            Self::Slate => Square::named('j', 7),
            Self::Pink => Square::named('i', 6),
            Self::Red => Square::named('l', 5),
            Self::Orange => Square::named('k', 8),
            Self::Yellow => Square::named('k', 6),
            Self::Green => Square::named('f', 6),
            Self::Cyan => Square::named('f', 8),
            Self::Navy => Square::named('e', 5),
            Self::Violet => Square::named('h', 6),
        }
    }
}

impl Square {
    /// The color that this square gives control of, if any.
    #[inline(always)]
    pub const fn color(self) -> Option<Color> {
        COLOR_OF[self.index()]
    }

    /// The other square of the same color.
    #[inline(always)]
    pub const fn twin(self) -> Option<Self> {
        match self.color() {
            Some(_) => Some(self.opposite()),
            None => None,
        }
    }

    /// Whether the checkerboard is dark here, as it is on a1.
    pub const fn is_dark(self) -> bool {
        (self.file().index() + self.rank().index()).is_multiple_of(2)
    }

    /// How many squares lie between this one and the nearest edge: 0 to 7.
    #[inline]
    pub const fn ring(self) -> u32 {
        let (files, ranks) = self.edge_distances();
        if files < ranks { files } else { ranks }
    }

    /// The squares between this one and the nearer edge, along its rank and along its file.
    /// Farther from an edge is closer to a center line.
    #[inline]
    pub(crate) const fn edge_distances(self) -> (u32, u32) {
        const fn from_edge(index: usize) -> u32 {
            (if index < 8 { index } else { 15 - index }) as u32
        }
        (from_edge(self.file().index()), from_edge(self.rank().index()))
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::from_index(!(self.index() as u8))
    }
}
