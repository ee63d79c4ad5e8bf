//! Where knights, kings and sliding pieces reach on an empty board.

use crate::bitboard::{by_square, table};
use crate::square::Offset;
use crate::{Bitboard, Square};

/// How far a queen, rook or bishop goes.
pub(crate) const RANGE: i8 = 8;

pub(crate) const STRAIGHT: [Offset; 4] = quarter_turns(Offset::new(0, 1));
pub(crate) const DIAGONAL: [Offset; 4] = quarter_turns(Offset::new(1, 1));

const fn quarter_turns(Offset { files, ranks }: Offset) -> [Offset; 4] {
    [
        Offset::new(files, ranks),
        Offset::new(ranks, -files),
        Offset::new(-files, -ranks),
        Offset::new(-ranks, files),
    ]
}

/// Adds to `set` the squares up to `range` steps from `from` in each direction.
const fn walk(mut set: Bitboard, from: Square, directions: &[Offset], range: i8) -> Bitboard {
    let mut index = 0;
    while index < directions.len() {
        let mut steps = 1;
        while steps <= range {
            if let Some(square) = from.offset(directions[index].times(steps)) {
                set = set.with(square);
            }
            steps += 1;
        }
        index += 1;
    }
    set
}

static KING: [Bitboard; 256] =
    by_square!(|from| walk(walk(Bitboard::EMPTY, from, &STRAIGHT, 1), from, &DIAGONAL, 1));
static KNIGHT: [Bitboard; 256] = by_square!(|from| {
    let half = walk(Bitboard::EMPTY, from, &quarter_turns(Offset::new(1, 2)), 1);
    walk(half, from, &quarter_turns(Offset::new(2, 1)), 1)
});
static ROOK: [Bitboard; 256] = by_square!(|from| walk(Bitboard::EMPTY, from, &STRAIGHT, RANGE));
static BISHOP: [Bitboard; 256] = by_square!(|from| walk(Bitboard::EMPTY, from, &DIAGONAL, RANGE));

/// Indexed by square, then by [`compass`].
static RAYS: [[Bitboard; 9]; 256] = by_square!(|from| table!(9, |way| {
    let direction = Offset::new(way as i8 % 3 - 1, way as i8 / 3 - 1);
    walk(Bitboard::EMPTY, from, &[direction], RANGE)
}));

/// From where each kind of piece reaches a square next to the king's.
#[derive(Clone, Copy)]
pub(crate) struct Zone {
    pub near: Bitboard,
    pub knight: Bitboard,
    pub rook: Bitboard,
    pub bishop: Bitboard,
}

static ZONES: [Zone; 256] = by_square!(|king| Zone {
    near: around(king, &KING),
    knight: around(king, &KNIGHT),
    rook: around(king, &ROOK),
    bishop: around(king, &BISHOP),
});

/// The union of a table's entries for the squares next to `center`.
const fn around(center: Square, table: &[Bitboard; 256]) -> Bitboard {
    let mut set = Bitboard::EMPTY;
    let mut way = 0;
    while way < 8 {
        if let Some(next) = center.offset(if way < 4 { STRAIGHT[way] } else { DIAGONAL[way - 4] }) {
            set =
                Bitboard::from_words(table!(4, |word| set.words()[word] | table[next.index()].words()[word]));
        }
        way += 1;
    }
    set
}

#[inline(always)]
pub(crate) fn zone(king: Square) -> &'static Zone {
    &ZONES[king.index()]
}

/// Numbers the directions as the cells of a 3×3 grid, so that the opposite of `n` is `8 - n`.
#[inline(always)]
fn compass(from: Square, toward: Square) -> usize {
    let unit = from.offset_to(toward).unit();
    (4 + unit.ranks * 3 + unit.files) as usize
}

#[inline(always)]
pub(crate) fn king(from: Square) -> Bitboard {
    KING[from.index()]
}

#[inline(always)]
pub(crate) fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

#[inline(always)]
pub(crate) fn rook(from: Square) -> Bitboard {
    ROOK[from.index()]
}

#[inline(always)]
pub(crate) fn bishop(from: Square) -> Bitboard {
    BISHOP[from.index()]
}

/// The squares in range of `from` on the line through `toward`.
#[inline(always)]
pub(crate) fn ray(from: Square, toward: Square) -> Bitboard {
    RAYS[from.index()][compass(from, toward)]
}

/// The squares strictly between two that are in line and in range of each other.
#[inline(always)]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    let way = compass(a, b);
    RAYS[a.index()][way] & RAYS[b.index()][8 - way]
}
