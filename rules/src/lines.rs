//! Where sliding pieces reach on an occupied board.
//!
//! Magic bitboards do not scale to 256 squares. Instead every rank, file and diagonal keeps its
//! occupancy in sixteen bits, and two table look-ups give the reach along it.

use crate::attacks::RANGE;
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
        let file = from.file().index();
        let rising = rising_line(from);
        let falling = falling_line(from);
        whole_files(slide(self.rising[rising], file)) & RISING[rising]
            | whole_files(slide(self.falling[falling], file)) & FALLING[falling]
    }
}

/// The bits that a piece at bit `from` reaches along a line. Each byte of the line cuts the
/// reach short by itself, so two small tables do the work of one with 65,536 entries.
#[inline(always)]
fn slide(occupied: u16, from: usize) -> u16 {
    static BY_LOW_BYTE: [[u16; 256]; 16] = table!(16, |from| table!(256, |byte| walk(byte as u16, from)));
    static BY_HIGH_BYTE: [[u16; 256]; 16] =
        table!(16, |from| table!(256, |byte| walk((byte as u16) << 8, from)));
    BY_LOW_BYTE[from][usize::from(occupied & 0xff)] & BY_HIGH_BYTE[from][usize::from(occupied >> 8)]
}

const fn walk(occupied: u16, from: usize) -> u16 {
    let mut reach = 0;
    let mut up = 1_u16 << from;
    let mut down = 1_u16 << from;
    let mut steps = 0;
    while steps < RANGE {
        up = up << 1;
        down = down >> 1;
        reach |= up | down;
        up = up & !occupied;
        down = down & !occupied;
        steps = steps + 1;
    }
    reach
}

#[inline(always)]
fn whole_files(files: u16) -> Bitboard {
    Bitboard::from_words(bytemuck::must_cast([files; 16]))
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
    Bitboard::from_words([a, b, c, d])
}
