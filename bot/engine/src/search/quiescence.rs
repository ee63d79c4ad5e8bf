//! Past the full depth: captures, and races for colored squares.

use sovereign_rules::Bitboard;

use super::{CLOCK_INTERVAL, Place, Search, Window, play};
use crate::budget::Value;
use crate::evaluation::Stand;
use crate::ordering::{Ranked, best_first};
use crate::score::{MATE, is_mate};
use crate::table::Bound;

/// How many moves it tries at its first ply. Each further ply has one fewer.
const WIDTH: i32 = 3;
/// What a pawn's worth of an exchange is taken to bring, and how much more a move may.
const PAWN: i32 = 80;
const MARGIN: i32 = 80;

impl Search<'_> {
    /// Plays on until nothing more changes hands.
    pub(super) fn quiesce(
        &mut self,
        stand: &Stand,
        place: Place,
        exchanges: i32,
        window @ (alpha, beta): Window,
    ) -> Value {
        self.budget.count_node(CLOCK_INTERVAL)?;
        let node = &stand.node;
        let key = stand.node.position.key();
        let first = self.memory.moves.ranked.len();
        let must_evade = place.in_check && exchanges < self.handicap.exchanges.min(4);
        // This comes first to give the table's entry time to arrive.
        let mut best = if must_evade { place.ply as i32 - MATE } else { self.evaluate(stand, place) };
        if let Some(value) = self.memory.table.get(key, place.ply).and_then(|entry| entry.settles(0, window))
        {
            return Ok(value);
        }
        if !must_evade
            && (place.in_check || Self::is_cornered(&node.position))
            && !self.memory.moves.has_moves(node)
        {
            return Ok(if place.in_check { place.ply as i32 - MATE } else { 0 });
        }
        if best >= beta || exchanges >= self.handicap.exchanges {
            return Ok(best);
        }
        if must_evade {
            self.memory.moves.push_all(node);
        } else {
            let squares = if exchanges == 0 { Bitboard::COLORED } else { Bitboard::EMPTY };
            self.memory.moves.push_winning(node, squares, (alpha - best - MARGIN) / PAWN, None);
        }
        let mut best_move = None;
        for index in first..self.memory.moves.ranked.len() {
            // Dozens of pieces may have something to take; the best few settle the matter.
            let is_enough = (index - first) as i32 >= (WIDTH - exchanges).max(1) && !is_mate(best);
            if best >= beta || is_enough {
                break;
            }
            let Some(Ranked { legal, .. }) = best_first(&mut self.memory.moves.ranked[index..]) else {
                break;
            };
            if self.overlooks(legal, place) {
                continue;
            }
            let mut child = stand.clone();
            let next = play(self, (stand, place), legal, &mut child);
            let height = self.memory.moves.ranked.len();
            let value = -self.quiesce(&child, next, exchanges + 1, (-beta, -alpha.max(best)))?;
            self.memory.moves.ranked.truncate(height);
            if value > best {
                best = value;
                best_move = (value > alpha).then_some(legal);
            }
        }
        self.memory.table.put(key, place.ply, 0, (best, Bound::of(best, window)), best_move);
        Ok(best)
    }
}
