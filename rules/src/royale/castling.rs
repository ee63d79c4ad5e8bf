use crate::bitboard::by_square;
use crate::castling::Castles;
use crate::{Side, Square, Wing};

pub(super) const KING_HOMES: [Square; 4] =
    [Square::named('i', 1), Square::named('a', 9), Square::named('p', 8), Square::named('h', 16)];

/// By side, each in the order of the board.
const ROOK_HOMES: [[Square; 4]; 4] = [
    [Square::named('c', 1), Square::named('e', 1), Square::named('l', 1), Square::named('o', 1)],
    [Square::named('a', 2), Square::named('a', 5), Square::named('a', 12), Square::named('a', 14)],
    [Square::named('p', 3), Square::named('p', 5), Square::named('p', 12), Square::named('p', 15)],
    [Square::named('b', 16), Square::named('e', 16), Square::named('l', 16), Square::named('n', 16)],
];

const RIGHT_OF: [u16; 256] = by_square!(|square| {
    let mut bits = 0;
    let mut index = 0;
    while index < 16 {
        bits |= ((ROOK_HOMES[index / 4][index % 4].index() == square.index()) as u16) << index;
        index += 1;
    }
    bits
});

/// The rooks that may still castle: a bit for each of [`ROOK_HOMES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rights(pub u16);

impl Rights {
    /// Adds the right of the rook on `square`, unless no castling rook starts there.
    pub fn with(self, square: Square) -> Option<Self> {
        Some(RIGHT_OF[square.index()]).filter(|&right| right != 0).map(|right| Self(self.0 | right))
    }

    /// The rooks' squares, in the order that a position's text lists them.
    pub fn rooks(self) -> impl Iterator<Item = Square> {
        ROOK_HOMES.into_iter().flatten().filter(move |&rook| self.has(rook))
    }

    #[inline(always)]
    pub fn of(self, side: Side) -> Castles {
        let [lowest, low, high, highest] = ROOK_HOMES[side as usize];
        let nearest = |inner, outer| [inner, outer].into_iter().find(|&rook| self.has(rook));
        let home = KING_HOMES[side as usize];
        let mut rooks = [nearest(low, lowest), nearest(high, highest)];
        if Wing::of(high, home) == Wing::Kingside {
            rooks.reverse();
        }
        Castles { home, rooks }
    }

    #[inline(always)]
    fn has(self, rook: Square) -> bool {
        self.0 & RIGHT_OF[rook.index()] != 0
    }

    /// A piece has left `square` or was captured there.
    #[inline(always)]
    pub fn disturb(&mut self, square: Square) {
        self.0 &= !RIGHT_OF[square.index()];
    }

    #[inline(always)]
    pub fn forfeit(&mut self, side: Side) {
        self.0 &= !(0b1111 << (4 * side as u16));
    }
}
