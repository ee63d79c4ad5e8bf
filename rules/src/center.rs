use crate::{Bitboard, Square};

/// A set of squares from e5 to l12, where all the colored ones lie. It fits one word, so it is quick to go through.
#[derive(Clone, Debug)]
pub struct Center(u64);

const CORNER: usize = Square::named('e', 5).index();

impl Bitboard {
    /// The part of the set from e5 to l12.
    #[inline(always)]
    pub fn center(self) -> Center {
        /// Files e to l of a word's four ranks.
        const FILES: u64 = 0x0ff0_0ff0_0ff0_0ff0;
        let [_, lower, upper, _] = self.words();
        // The ranks of the two halves take turns, a byte each.
        Center((lower & FILES) >> 4 | (upper & FILES) << 4)
    }
}

impl Center {
    /// Whether `square`, which must be from e5 to l12, is in the set.
    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        let offset = square.index().wrapping_sub(CORNER);
        self.0 >> ((offset % 64) | (offset / 64 % 2 * 8)) & 1 != 0
    }
}

/// In no particular order.
impl Iterator for Center {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(Square::from_index((CORNER + (bit & !8) + (bit & 8) * 8) as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_just_the_squares_from_e5_to_l12() {
        for square in Square::all() {
            let center = Bitboard::from(square).center();
            let expected = Vec::from_iter((square.ring() >= 4).then_some(square));
            assert_eq!(Vec::from_iter(Bitboard::FULL.center().filter(|&at| center.contains(at))), expected);
            assert_eq!(Vec::from_iter(center), expected);
        }
        assert_eq!(Bitboard::from_iter(Bitboard::COLORED.center()), Bitboard::COLORED);
    }
}
