use crate::square::Offset;
use crate::{Bitboard, Move, Square};

/// Takes legal moves as the generator finds them, most of them a set at a time.
pub(crate) trait Sink {
    /// One piece goes to any of `to`.
    fn piece_moves(&mut self, from: Square, to: Bitboard);
    /// On each of `to` arrives the pawn that stands `by` before it.
    fn pawn_moves(&mut self, by: Offset, to: Bitboard);
    fn single(&mut self, found: Move);
}

impl Sink for Vec<Move> {
    #[inline(always)]
    fn piece_moves(&mut self, from: Square, to: Bitboard) {
        for to in to {
            self.push(Move::plain(from, to));
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, by: Offset, to: Bitboard) {
        for to in to {
            if let Some(from) = to.offset(by.times(-1)) {
                self.push(Move::plain(from, to));
            }
        }
    }

    #[inline(always)]
    fn single(&mut self, found: Move) {
        self.push(found);
    }
}

/// Counts each word of the sets apart, and adds the four up only at the end.
#[derive(Default)]
pub(crate) struct Count {
    by_word: [u64; 4],
    singles: u64,
}

impl Count {
    #[inline(always)]
    pub fn total(&self) -> u64 {
        self.by_word.iter().sum::<u64>() + self.singles
    }

    #[inline(always)]
    fn add(&mut self, set: Bitboard) {
        for (count, word) in self.by_word.iter_mut().zip(set.words()) {
            *count += u64::from(word.count_ones());
        }
    }
}

impl Sink for Count {
    #[inline(always)]
    fn piece_moves(&mut self, _: Square, to: Bitboard) {
        self.add(to);
    }

    #[inline(always)]
    fn pawn_moves(&mut self, _: Offset, to: Bitboard) {
        self.add(to);
    }

    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.singles += 1;
    }
}

/// Keeps the promotions, and the moves that end on `targets`.
pub(crate) struct Toward<'a> {
    pub targets: Bitboard,
    pub moves: &'a mut Vec<Move>,
}

impl Sink for Toward<'_> {
    #[inline(always)]
    fn piece_moves(&mut self, from: Square, to: Bitboard) {
        if !(to & self.targets).is_empty() {
            self.moves.piece_moves(from, to & self.targets);
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, by: Offset, to: Bitboard) {
        if !(to & self.targets).is_empty() {
            self.moves.pawn_moves(by, to & self.targets);
        }
    }

    #[inline(always)]
    fn single(&mut self, found: Move) {
        if found.promotion().is_some() || found.destination().is_some_and(|to| self.targets.contains(to)) {
            self.moves.push(found);
        }
    }
}
