use std::{fmt, ops};

use crate::square::{Offset, Square};

/// A set of squares, as 256 bits: sixteen to a rank, four ranks to a word.
#[derive(Clone, Copy)]
pub struct Bitboard(Bits);

// Only storage: as a vector type, the compiler keeps the four words together in one register.
#[cfg(target_arch = "x86_64")]
type Bits = std::arch::x86_64::__m256i;
#[cfg(not(target_arch = "x86_64"))]
type Bits = [u64; 4];

/// The set of the squares for which a `const` condition holds.
macro_rules! squares_where {
    (|$square:ident| $condition:expr) => {{
        let mut set = $crate::Bitboard::EMPTY;
        let mut index = 0;
        while index < 256 {
            let $square = $crate::Square::from_index(index as u8);
            if $condition {
                set = set.with($square);
            }
            index += 1;
        }
        set
    }};
}

/// An array with one `const` value for each index; `array::from_fn` is not `const`.
macro_rules! table {
    ($length:expr, |$index:ident| $value:expr) => {{
        let mut table = [{
            let $index = 0_usize;
            $value
        }; $length];
        let mut $index = 1;
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

/// An array with one `const` value for each square.
macro_rules! by_square {
    (|$square:ident| $value:expr) => {
        $crate::bitboard::table!(256, |index| {
            let $square = $crate::Square::from_index(index as u8);
            $value
        })
    };
}

pub(crate) use {by_square, squares_where, table};

// Loading a whole set beats writing one word of it, which stalls the next vector read.
static SINGLE: [Bitboard; 256] = by_square!(|square| Bitboard::EMPTY.with(square));

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self::from_words([0; 4]);
    /// Every square.
    pub const FULL: Self = Self::from_words([u64::MAX; 4]);

    #[inline(always)]
    pub(crate) const fn from_words(words: [u64; 4]) -> Self {
        Self(bytemuck::must_cast(words))
    }

    #[inline(always)]
    pub(crate) const fn words(self) -> [u64; 4] {
        bytemuck::must_cast(self.0)
    }

    pub(crate) const fn with(self, square: Square) -> Self {
        let mut words = self.words();
        words[square.index() / 64] |= 1 << (square.index() % 64);
        Self::from_words(words)
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.words()[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    /// Whether the set holds no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.words();
        a | b | c | d == 0
    }

    /// How many squares the set holds.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// The lowest square.
    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        self.into_iter().next()
    }

    /// Moves every square by up to three ranks. The caller leaves out those that would cross
    /// the a or p edge, as they would come back on the other.
    #[inline(always)]
    pub(crate) const fn shifted(self, by: Offset) -> Self {
        let [a, b, c, d] = self.words();
        let bits = by.ranks as i32 * 16 + by.files as i32;
        let n = bits.unsigned_abs();
        let rest = 64 - bits.unsigned_abs();
        if bits > 0 {
            Self::from_words([a << n, b << n | a >> rest, c << n | b >> rest, d << n | c >> rest])
        } else {
            Self::from_words([a >> n | b << rest, b >> n | c << rest, c >> n | d << rest, d >> n])
        }
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign_method:ident) => {
        impl ops::$trait for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.words(), other.words());
                Self::from_words([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }

        impl ops::$assign_trait for Bitboard {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$trait::$method(*self, other);
            }
        }
    };
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
operator!(BitOr, bitor, BitOrAssign, bitor_assign);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

impl Default for Bitboard {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl PartialEq for Bitboard {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for Bitboard {}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        SINGLE[square.index()]
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares { word: self.words()[0], base: 0, words: self.words() }
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], lowest first.
#[derive(Clone, Debug)]
pub struct Squares {
    words: [u64; 4],
    /// The square of the current word's lowest bit.
    base: usize,
    /// What is left of that word.
    word: u64,
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        while self.word == 0 {
            self.word = *self.words.get(self.base / 64 + 1)?;
            self.base += 64;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Square::from_index((self.base + bit) as u8))
    }
}
