//! Which moves have caused cutoffs, and so are tried first.

use sovereign_rules::{Move, Square};

use crate::field::Field;
use crate::score::MAX_PLY;

pub(crate) const HISTORY_LIMIT: i32 = 1 << 13;
const ARRIVALS: usize = 6 * 256;

/// The quiet moves that have served, by ply, by their squares, and as answers to the move before.
pub(crate) struct Ordering {
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
    by_squares: Vec<i16>,
    continuations: Vec<i16>,
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            killers: [[None; 2]; MAX_PLY + 1],
            by_squares: vec![0; 256 * 256],
            continuations: vec![0; 256 * ARRIVALS],
        }
    }

    #[inline(always)]
    pub fn is_killer(&self, candidate: Move, ply: usize) -> bool {
        let [newer, older] = self.killers[ply];
        newer == Some(candidate) || older == Some(candidate)
    }

    /// Within twice [`HISTORY_LIMIT`] of zero. `last` is where the move before ended.
    #[inline(always)]
    pub fn merit(&self, position: &impl Field, candidate: Move, last: Option<Square>) -> i32 {
        slots(position, candidate, last).map_or(0, |(squares, continuation)| {
            i32::from(self.by_squares[squares]) + i32::from(self.continuations[continuation])
        })
    }

    /// Credits a quiet move that caused a cutoff, and debits those tried before it.
    pub fn learn(
        &mut self,
        (position, last): (&impl Field, Option<Square>),
        cutoff: Move,
        tried: impl Iterator<Item = Move>,
        (depth, ply): (i32, usize),
    ) {
        if self.killers[ply][0] != Some(cutoff) {
            self.killers[ply] = [Some(cutoff), self.killers[ply][0]];
        }
        let credit = (200 * depth).min(HISTORY_LIMIT / 4);
        for (candidate, change) in tried.map(|failed| (failed, -credit / 2)).chain([(cutoff, credit)]) {
            let Some((squares, continuation)) = slots(position, candidate, last) else { continue };
            for entry in [&mut self.by_squares[squares], &mut self.continuations[continuation]] {
                *entry += (change - i32::from(*entry) * change.abs() / HISTORY_LIMIT) as i16;
            }
        }
    }
}

#[inline(always)]
fn slots(position: &impl Field, candidate: Move, last: Option<Square>) -> Option<(usize, usize)> {
    let Move::Normal { from, to, .. } = candidate else { return None };
    let arrival = position.board().piece_at(from)?.role as usize * 256 + to.index();
    Some((from.index() * 256 + to.index(), last.map_or(0, Square::index) * ARRIVALS + arrival))
}

/// A move, and how early to try it.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub rank: i32,
    pub legal: Move,
}

impl Ranked {
    pub const REMEMBERED: i32 = 1 << 30;
    pub const WINS_MATERIAL: i32 = 1 << 24;
    pub const KILLER: i32 = 1 << 20;

    /// Neither remembered, nor a killer, nor winning material.
    pub fn is_quiet(self) -> bool {
        self.rank < Self::KILLER
    }

    pub fn wins_material(self) -> bool {
        (Self::WINS_MATERIAL..Self::REMEMBERED).contains(&self.rank)
    }
}

/// Brings the best to the front. Most nodes try only a few moves, so sorting them all would be wasted.
#[inline(always)]
pub(crate) fn best_first(moves: &mut [Ranked]) -> Option<Ranked> {
    let rank = moves.iter().map(|other| other.rank).max()?;
    let best = moves.iter().position(|other| other.rank == rank)?;
    moves.swap(0, best);
    Some(moves[0])
}
