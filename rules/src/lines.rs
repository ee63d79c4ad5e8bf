//! Where sliding pieces reach on an occupied board.
//!
//! Magic bitboards do not scale to 256 squares. Instead every rank, file and diagonal keeps its
//! occupancy in sixteen bits, where the nearest blocker each way is a few instructions' work.

use crate::bitboard::{squares_where, table};
use crate::{Bitboard, Square};

/// Which squares of each line are occupied. Bits count ranks in `files`, and files in the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Lines {
    ranks: [u16; 16],
    files: [u16; 16],
    rising: [u16; 32],
    falling: [u16; 32],
}

const fn rising_line(square: Square) -> usize {
    15 + square.rank().index() - square.file().index()
}

const fn falling_line(square: Square) -> usize {
    square.rank().index() + square.file().index()
}

static RANKS: [Bitboard; 16] = table!(16, |line| squares_where!(|at| at.rank().index() == line));
static FILES: [Bitboard; 16] = table!(16, |line| squares_where!(|at| at.file().index() == line));
static RISING: [Bitboard; 32] = table!(32, |line| squares_where!(|at| rising_line(at) == line));
static FALLING: [Bitboard; 32] = table!(32, |line| squares_where!(|at| falling_line(at) == line));

impl Lines {
    #[inline(always)]
    pub fn toggle(&mut self, square: Square) {
        let (file, rank) = (square.file().index(), square.rank().index());
        self.ranks[rank] ^= 1 << file;
        self.files[file] ^= 1 << rank;
        self.rising[rising_line(square)] ^= 1 << file;
        self.falling[falling_line(square)] ^= 1 << file;
    }

    /// A rook's squares, up to and including the first piece each way.
    #[inline(always)]
    pub fn straight(&self, from: Square) -> Bitboard {
        let (file, rank) = (from.file().index(), from.rank().index());
        whole_files(slide(self.ranks[rank], file)) & RANKS[rank]
            | whole_ranks(slide(self.files[file], rank)) & FILES[file]
    }

    /// A bishop's squares, up to and including the first piece each way.
    #[inline(always)]
    pub fn diagonal(&self, from: Square) -> Bitboard {
        let (file, rising, falling) = (from.file().index(), rising_line(from), falling_line(from));
        whole_files(slide(self.rising[rising], file)) & RISING[rising]
            | whole_files(slide(self.falling[falling], file)) & FALLING[falling]
    }
}

/// The bits that a piece at bit `from` reaches along a line. Its range is one byte each way.
#[inline(always)]
fn slide(occupied: u16, from: usize) -> u16 {
    /// Every bit from the top down to the highest one that is set.
    const DOWN_TO_BLOCKER: [u8; 256] = table!(256, |byte| 0xff << (byte as u8 | 1).ilog2());

    let centered = u32::from(occupied) << 8 >> from;
    let below = u32::from(DOWN_TO_BLOCKER[centered as usize & 0xff]);
    let beyond = centered >> 9;
    let above = (beyond ^ beyond.wrapping_sub(1)) & 0xff;
    ((above << 9 | below) << from >> 8) as u16
}

#[inline(always)]
fn whole_files(files: u16) -> Bitboard {
    Bitboard([u64::from(files) * 0x0001_0001_0001_0001; 4])
}

#[inline(always)]
fn whole_ranks(ranks: u16) -> Bitboard {
    /// Eight ranks, each filled where its bit is set.
    static HALF_BOARD: [[u64; 2]; 256] = table!(256, |byte| table!(2, |word| {
        let bits = byte as u64 >> (4 * word);
        (bits & 1 | (bits & 2) << 15 | (bits & 4) << 30 | (bits & 8) << 45) * 0xffff
    }));

    let [a, b] = HALF_BOARD[usize::from(ranks & 0xff)];
    let [c, d] = HALF_BOARD[usize::from(ranks >> 8)];
    Bitboard([a, b, c, d])
}
