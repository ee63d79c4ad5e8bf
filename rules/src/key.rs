use crate::{Piece, Square};

/// A 64-bit digest of what makes positions the same for repetition: the pieces, whose they are,
/// the side to move and the castling rights.
///
/// Stored games hold these, so a position's key is the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PositionKey(pub u64);

impl PositionKey {
    /// For which time this position stands, after the `earlier` ones.
    pub(crate) fn occurrences_after(self, earlier: &[Self]) -> usize {
        1 + earlier.iter().filter(|&&key| key == self).count()
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, square: Square, piece: Piece) {
        self.0 ^= scramble((piece.color as u64) << 11 | (piece.role as u64) << 8 | square.index() as u64);
    }

    /// `state` holds all else of a two-player position, in 16 bits at most.
    #[inline(always)]
    pub(crate) fn with_state(self, state: u64) -> Self {
        Self(self.0 ^ scramble(1 << 16 | state))
    }

    /// `state` holds all else of a four-player position, in 60 bits at most.
    #[inline(always)]
    pub(crate) fn with_royale_state(self, state: u64) -> Self {
        Self(self.0 ^ scramble(1 << 60 | state))
    }
}

/// Stands in for a table of Zobrist numbers, which at this board's size would crowd the cache.
#[inline(always)]
fn scramble(feature: u64) -> u64 {
    let spread = (feature + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 32
}
