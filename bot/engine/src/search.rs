//! Principal-variation search, with a quiescence search at its leaves.

use sovereign_rules::{Bitboard, Move, PositionKey, Role};

use crate::armies::Node;
use crate::budget::{Budget, Stopped, Value};
use crate::evaluation::evaluate;
use crate::ordering::{self, Ordering, take_best};
use crate::score::{INFINITY, MATE, MAX_PLY, is_mate};
use crate::table::{Bound, Table};
use crate::weights::Weights;

/// After this many turns with no capture or pawn move, the losing side can claim a draw.
const QUIET_TURNS: usize = 100;
/// How much one ply is taken to be able to change, beyond what a move plainly wins.
pub(crate) const MARGIN: i32 = 250;
/// How many plies into the quiescence search an empty colored square is still worth taking.
pub(crate) const RACE_PLIES: i32 = 2;
/// Positions between two looks at the clock.
const CLOCK_INTERVAL: u64 = 256;

pub(crate) struct Search<'a> {
    pub table: &'a mut Table,
    pub weights: &'a Weights,
    pub ordering: Ordering,
    /// The positions before the current one, in the game and then in the search.
    pub path: Vec<PositionKey>,
    pub exchanges: i32,
    pub budget: Budget<'a>,
}

/// Where in the tree a node is.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub ply: usize,
    /// Turns since the last capture or pawn move.
    pub quiet: usize,
    pub after_pass: bool,
}

impl Search<'_> {
    /// The value of a move for its mover, who has `alpha` elsewhere and cannot get past `beta`.
    pub fn try_move(
        &mut self,
        node: &Node,
        place: Place,
        legal: Move,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Value {
        self.descend(node, place, (legal, &node.after(legal)), depth, (alpha, beta))
    }

    fn descend(
        &mut self,
        node: &Node,
        place: Place,
        (legal, child): (Move, &Node),
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Value {
        let quiet = if node.position.is_irreversible(legal) { 0 } else { place.quiet + 1 };
        self.path.push(node.position.key());
        let value =
            self.visit(child, Place { ply: place.ply + 1, quiet, after_pass: false }, depth, -beta, -alpha);
        self.path.pop();
        Ok(-value?)
    }

    fn is_drawn(&self, node: &Node, place: Place) -> bool {
        let (position, key) = (&node.position, node.position.key());
        self.path.iter().rev().take(place.quiet).any(|&earlier| earlier == key)
            || position.board().occupied() == position.board().by_role(Role::King)
            || place.quiet >= QUIET_TURNS && position.checkers().is_empty()
    }

    fn visit(&mut self, node: &Node, place: Place, depth: i32, mut alpha: i32, beta: i32) -> Value {
        if self.is_drawn(node, place) {
            return Ok(0);
        }
        if depth <= 0 || place.ply >= MAX_PLY / 2 {
            return self.quiesce(node, place.ply, 0, alpha, beta);
        }
        self.budget.count_node(CLOCK_INTERVAL)?;
        // No mate from here can be faster than one that is already known.
        if MATE - place.ply as i32 - 1 <= alpha {
            return Ok(alpha);
        }
        let (position, is_principal, window) = (&node.position, beta - alpha > 1, (alpha, beta));
        let known = self.table.get(position.key(), place.ply);
        if let Some(value) = known.filter(|_| !is_principal).and_then(|entry| entry.settles(depth, window)) {
            return Ok(value);
        }
        let (moves, in_check, prizes) =
            (position.legal_moves(), !position.checkers().is_empty(), node.prizes());
        if moves.is_empty() {
            return Ok(if in_check { place.ply as i32 - MATE } else { 0 });
        }
        let standing = evaluate(node, &prizes, self.weights);
        let may_prune = !in_check && !is_principal && !is_mate(beta);
        if may_prune
            && standing >= beta
            && self.holds_without_moving(node, place, depth, (standing, beta), moves.len())?
        {
            return Ok(beta);
        }

        let mut ranked =
            self.ordering.rank(node, &prizes, &moves, known.and_then(|entry| entry.best), place.ply);
        let (mut best, mut best_move, mut tried) = (-INFINITY, None, Vec::new());
        let mut is_sorted = false;
        while let Some((rank, candidate)) = if is_sorted { ranked.pop() } else { take_best(&mut ranked) } {
            if tried.len() == 3 && !is_sorted {
                ranked.sort_unstable_by_key(|&(rank, _)| rank);
                is_sorted = true;
            }
            let child = node.after(candidate);
            let gives_check = !child.position.checkers().is_empty();
            let is_dull = ordering::is_quiet(rank) && !gives_check && !in_check;
            let is_hopeless =
                standing + MARGIN * depth <= alpha || tried.len() as i32 >= 6 + 6 * depth * depth;
            if is_dull && depth <= 3 && is_hopeless && !is_mate(best) {
                continue;
            }
            let full = depth - 1 + i32::from(in_check && moves.len() <= 2);
            let reduction = if is_dull && depth >= 2 {
                (tried.len() as i32 + 1).ilog2() as i32 / 2 + i32::from(depth >= 5)
            } else {
                0
            };
            let mut value = alpha + 1;
            if best > -INFINITY {
                value =
                    self.descend(node, place, (candidate, &child), full - reduction, (alpha, alpha + 1))?;
            }
            if value > alpha && (best == -INFINITY || reduction > 0 || value < beta) {
                value = self.descend(node, place, (candidate, &child), full, (alpha, beta))?;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(candidate));
            }
            if alpha >= beta {
                if !ordering::wins_material(rank) {
                    self.ordering.learn(node, candidate, &tried, depth, place.ply);
                }
                break;
            }
            tried.push(candidate);
        }
        self.table.put(position.key(), place.ply, depth, (best, Bound::of(best, window)), best_move);
        Ok(best)
    }

    /// Whether the side stands so well that even a pass would keep `beta`. With few moves, having
    /// to make one may be just what loses, so it is not asked then.
    fn holds_without_moving(
        &mut self,
        node: &Node,
        place: Place,
        depth: i32,
        (standing, beta): (i32, i32),
        choices: usize,
    ) -> Result<bool, Stopped> {
        if depth == 1 && standing - MARGIN >= beta {
            return Ok(true);
        }
        let Some(passed) = node.position.pass().filter(|_| depth >= 2 && !place.after_pass && choices > 12)
        else {
            return Ok(false);
        };
        let place = Place { ply: place.ply + 1, quiet: 0, after_pass: true };
        Ok(-self.visit(&node.with(passed), place, depth - 3 - depth / 5, -beta, 1 - beta)? >= beta)
    }

    /// Plays on until nothing more changes hands.
    fn quiesce(&mut self, node: &Node, ply: usize, exchanges: i32, mut alpha: i32, beta: i32) -> Value {
        self.budget.count_node(CLOCK_INTERVAL)?;
        let (position, prizes) = (&node.position, node.prizes());
        let (in_check, mut moves) = (!position.checkers().is_empty(), Vec::with_capacity(32));
        // A side with so little may be stalemated, which a count of material would take for a loss.
        let is_cornered = position.pieces(position.turn()).len() <= 3;
        if in_check || is_cornered {
            position.push_legal_moves(&mut moves);
            if moves.is_empty() {
                return Ok(if in_check { ply as i32 - MATE } else { 0 });
            }
        }
        let must_evade = in_check && exchanges < self.exchanges.min(3);
        let standing = if must_evade { -INFINITY } else { evaluate(node, &prizes, self.weights) };
        if standing >= beta || exchanges >= self.exchanges {
            return Ok(standing);
        }
        if moves.is_empty() {
            let squares = if exchanges < RACE_PLIES { Bitboard::COLORED } else { Bitboard::EMPTY };
            position.push_legal_moves_to(position.pieces(!position.turn()) | squares, &mut moves);
        }
        let promising = |candidate: Move| {
            let swing = ordering::swing(node, &prizes, candidate);
            (must_evade || swing.is_promising(candidate, alpha - standing))
                .then_some((swing.rank(), candidate))
        };
        let mut ranked: Vec<_> = moves.into_iter().filter_map(promising).collect();
        let mut best = standing;
        // Dozens of pieces may have something to take; the best few settle the matter.
        for index in 0.. {
            alpha = alpha.max(best);
            let is_enough = index >= (6 - exchanges).max(2) && !is_mate(best);
            let Some((_, candidate)) = take_best(&mut ranked).filter(|_| alpha < beta && !is_enough) else {
                break;
            };
            best = best.max(-self.quiesce(&node.after(candidate), ply + 1, exchanges + 1, -beta, -alpha)?);
        }
        Ok(best)
    }
}
