use super::Side;
use crate::bitboard::by_square;
use crate::{Square, Wing};

pub(crate) const fn king_home(side: Side) -> Square {
    match side {
        Side::One => const { Square::named('i', 1) },
        Side::Two => const { Square::named('i', 16) },
    }
}

/// The rooks that may still castle: a bit for each of [`ROOK_HOMES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CastlingRights(u8);

const ROOK_HOMES: [Square; 8] = [
    Square::named('c', 1),
    Square::named('e', 1),
    Square::named('l', 1),
    Square::named('n', 1),
    Square::named('c', 16),
    Square::named('e', 16),
    Square::named('l', 16),
    Square::named('n', 16),
];

const RIGHT_OF: [u8; 256] = by_square!(|square| {
    let mut bits = 0;
    let mut index = 0;
    while index < ROOK_HOMES.len() {
        bits |= ((ROOK_HOMES[index].index() == square.index()) as u8) << index;
        index += 1;
    }
    bits
});

impl CastlingRights {
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Adds the right of the rook on `square`, unless no castling rook starts there.
    pub fn with(self, square: Square) -> Option<Self> {
        let right = RIGHT_OF[square.index()];
        (right != 0).then_some(Self(self.0 | right))
    }

    /// The rooks' squares, in the order that a FEN lists them.
    pub fn rooks(self) -> impl Iterator<Item = Square> {
        ROOK_HOMES.into_iter().filter(move |rook| self.0 & RIGHT_OF[rook.index()] != 0)
    }

    /// The rook to castle with. While the inner one has its right, it is in the outer one's way.
    #[inline(always)]
    pub fn rook(self, side: Side, wing: Wing) -> Option<Square> {
        let first = 4 * side as usize;
        let (inner, outer) = match wing {
            Wing::Queenside => (first + 1, first),
            Wing::Kingside => (first + 2, first + 3),
        };
        let index = [inner, outer].into_iter().find(|index| self.0 >> index & 1 != 0)?;
        Some(ROOK_HOMES[index])
    }

    /// A piece has left `square` or was captured there.
    #[inline(always)]
    pub fn disturb(&mut self, square: Square) {
        self.0 &= !RIGHT_OF[square.index()];
    }

    #[inline(always)]
    pub fn forfeit(&mut self, side: Side) {
        self.0 &= !(0b1111 << (4 * side as u8));
    }
}
