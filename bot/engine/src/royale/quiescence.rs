//! Past the full depth: checks and captures, until the position is quiet.

use sovereign_rules::Bitboard;
use sovereign_rules::royale::Position;

use super::search::{CLOCK_INTERVAL, MARGIN, Place, Round, Search};
use crate::armies::Node;
use crate::budget::Value;
use crate::exchange::Exchange;
use crate::ordering::{Ranked, best_first};
use crate::score::INFINITY;
use crate::search::Window;

/// How many layers in an empty colored square is still worth taking.
const RACE_PLIES: i32 = 2;

impl Search<'_> {
    /// Tries the best few ways out of check. With none, the king is lost.
    pub(super) fn evade(&mut self, node: &Node<Position>, place: Place, (alpha, beta): Window) -> Value {
        self.budget.count_node(CLOCK_INTERVAL)?;
        let position = &node.position;
        let is_ours = self.is_ours(node);
        let is_deep = -place.depth >= self.handicap.exchanges.min(4);
        if is_ours && is_deep {
            return Ok(self.standing(node));
        }
        let width = if is_ours || !is_deep && self.is_checked_by_us(node) { 4 } else { 1 };
        let ranked = self.rank(node, None, place.ply);
        let place = place.after(Round::Compelled);
        let children = ranked.into_iter().rev().map(|ranked| node.after(ranked.legal));
        let mut best = -INFINITY;
        for child in children.filter(|child| child.position.checkers(position.turn()).is_empty()).take(width)
        {
            best = best.max(self.descend(node, &child, place, (alpha.max(best), beta))?);
            if best >= beta {
                break;
            }
        }
        if best == -INFINITY { self.skip(node, place, (alpha, beta)) } else { Ok(best) }
    }

    /// Plays on until nothing more changes hands between us and the rivals.
    pub(super) fn quiesce(&mut self, node: &Node<Position>, place: Place, (alpha, beta): Window) -> Value {
        let position = &node.position;
        let is_ours = self.is_ours(node);
        let exchanges = -place.depth;
        let standing = if is_ours {
            self.budget.count_node(CLOCK_INTERVAL)?;
            self.standing(node)
        } else {
            self.skip(node, place, (alpha, beta))?
        };
        if standing >= beta {
            return Ok(standing);
        }
        if is_ours && (exchanges >= self.handicap.exchanges || place.round == Round::Skipped) {
            let Some(capture) = self.king_capture(node) else { return Ok(standing) };
            return Ok(standing.max(self.descend(node, &node.after(capture), place, (alpha, beta))?));
        }
        let victims =
            if is_ours { position.enemies(self.judge.side) } else { position.pieces(self.judge.side) };
        let squares = if exchanges < RACE_PLIES { Bitboard::COLORED } else { Bitboard::EMPTY };
        let mut moves = Vec::with_capacity(32);
        position.push_legal_moves_to(victims | squares, &mut moves);
        let promising = |legal| {
            let exchange = Exchange::of(node, legal);
            let is_promising = exchange.is_sound(legal) && standing + 100 * exchange.at_once + MARGIN > alpha;
            (is_promising && !self.overlooks(node, legal)).then_some(Ranked { rank: exchange.rank(), legal })
        };
        let mut ranked: Vec<_> = moves.into_iter().filter_map(promising).collect();
        let mut best = standing;
        for index in 0..(4 - exchanges).max(2) as usize {
            if best >= beta {
                break;
            }
            let Some(next) = best_first(&mut ranked[index..]) else { break };
            let child = node.after(next.legal);
            if child.position.checkers(position.turn()).is_empty() {
                best = best.max(self.descend(
                    node,
                    &child,
                    place.after(Round::Replied),
                    (alpha.max(best), beta),
                )?);
            }
        }
        Ok(best)
    }
}
