//! Where pawns go. It depends on the square alone, never on the army.

use crate::attacks::{DIAGONAL, STRAIGHT};
use crate::bitboard::{by_square, squares_where, table};
use crate::square::Offset;
use crate::{Bitboard, Square};

/// Whether going `by` from `from` ends strictly nearer to at least one center line.
pub(crate) const fn leads_closer(from: Square, by: Offset) -> bool {
    let Some(to) = from.offset(by) else { return false };
    let (before, after) = (from.edge_distances(), to.edge_distances());
    after.0 > before.0 || after.1 > before.1
}

/// Whether a pawn on `from` may take the straight `step` twice.
pub(crate) const fn may_double(from: Square, step: Offset) -> bool {
    let (along_rank, along_file) = from.edge_distances();
    let edge_behind = if step.ranks == 0 { along_rank } else { along_file };
    from.ring() < 2 && edge_behind == from.ring() && leads_closer(from, step)
}

/// The squares one step in any of `directions` that lead closer.
const fn closer_squares(from: Square, directions: [Offset; 4]) -> Bitboard {
    let mut set = Bitboard::EMPTY;
    let mut index = 0;
    while index < directions.len() {
        if leads_closer(from, directions[index]) {
            set = set.with(from.offset(directions[index]).unwrap());
        }
        index += 1;
    }
    set
}

static STEPS: [Bitboard; 256] = by_square!(|from| closer_squares(from, STRAIGHT));
static CAPTURES: [Bitboard; 256] = by_square!(|from| closer_squares(from, DIAGONAL));
static ATTACKERS: [Bitboard; 256] = by_square!(|target| {
    let mut set = Bitboard::EMPTY;
    let mut index = 0;
    while index < DIAGONAL.len() {
        if let Some(from) = target.offset(DIAGONAL[index])
            && leads_closer(from, DIAGONAL[index].times(-1))
        {
            set = set.with(from);
        }
        index += 1;
    }
    set
});

/// For each of [`STRAIGHT`], the squares from which a pawn steps that way.
pub(crate) const STEPPING: [Bitboard; 4] =
    table!(4, |way| squares_where!(|from| leads_closer(from, STRAIGHT[way])));
/// For each of [`STRAIGHT`], the squares from which a pawn steps twice that way.
pub(crate) const DOUBLING: [Bitboard; 4] =
    table!(4, |way| squares_where!(|from| may_double(from, STRAIGHT[way])));
/// For each of [`DIAGONAL`], the squares from which a pawn captures that way.
pub(crate) const CAPTURING: [Bitboard; 4] =
    table!(4, |way| squares_where!(|from| leads_closer(from, DIAGONAL[way])));

/// The empty squares that a pawn on `from` steps to, once or twice.
#[inline(always)]
pub(crate) fn steps(from: Square, occupied: Bitboard) -> Bitboard {
    let mut set = single_steps(from) & !occupied;
    if from.ring() < 2 {
        for over in set {
            let step = from.offset_to(over);
            if let Some(to) = over.offset(step)
                && may_double(from, step)
            {
                set |= Bitboard::from(to) & !occupied;
            }
        }
    }
    set
}

#[inline(always)]
pub(crate) fn captures(from: Square) -> Bitboard {
    CAPTURES[from.index()]
}

/// The squares from which a pawn captures on `target`.
#[inline(always)]
pub(crate) fn attackers(target: Square) -> Bitboard {
    ATTACKERS[target.index()]
}

#[inline(always)]
pub(crate) fn single_steps(from: Square) -> Bitboard {
    STEPS[from.index()]
}
