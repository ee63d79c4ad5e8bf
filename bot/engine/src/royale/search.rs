//! Best-reply search. The three rivals play as one team, in their real order, but only one of them
//! replies in each round and the others skip their turns. Taking a king and getting out of check
//! are not counted as that reply, as no player would skip those.

use sovereign_rules::royale::Position;
use sovereign_rules::{Act, Bitboard, Move, PositionKey, Standing};

use super::evaluation::{Judge, result};
use crate::armies::Node;
use crate::budget::{Budget, Value};
use crate::exchange::Exchange;
use crate::field::Field;
use crate::level::Handicap;
use crate::ordering::{HISTORY_LIMIT, Ordering, Ranked};
use crate::score::{INFINITY, MAX_PLY};
use crate::search::Window;
use crate::table::{Bound, Table};

/// How much one layer is taken to be able to change, beyond what a move plainly wins.
pub(super) const MARGIN: i32 = 250;
/// Positions between two looks at the clock.
pub(super) const CLOCK_INTERVAL: u64 = 32;

pub(super) struct Search<'a> {
    pub table: &'a mut Table,
    pub judge: Judge<'a>,
    pub ordering: &'a mut Ordering,
    pub handicap: Handicap,
    pub seed: u64,
    pub budget: Budget<'a>,
}

/// Where in the tree a node is. One layer is our turn, or all three of the rivals'.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub ply: usize,
    /// Layers still to search in full. Below zero, it counts the layers of captures.
    pub depth: i32,
    pub round: Round,
}

/// What the rivals have done since our last move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Round {
    Skipped,
    /// Only what they had to.
    Compelled,
    Replied,
}

impl Place {
    pub fn after(self, round: Round) -> Self {
        Self { round: self.round.max(round), ..self }
    }
}

impl Search<'_> {
    /// The value of one of our moves at the root, with `depth` layers to follow.
    pub fn try_move(&mut self, root: &Node<Position>, legal: Move, depth: i32, window: Window) -> Value {
        self.descend(
            root,
            &root.after(legal),
            Place { ply: 0, depth: depth + 1, round: Round::Replied },
            window,
        )
    }

    pub fn is_ours(&self, node: &Node<Position>) -> bool {
        node.position.turn() == self.judge.side
    }

    pub fn overlooks(&self, node: &Node<Position>, reply: Move) -> bool {
        !self.is_ours(node) && self.handicap.sight.overlooks(reply, self.seed)
    }

    /// Turns a value for us into one for the team to move.
    fn for_mover(&self, node: &Node<Position>, value: i32) -> i32 {
        if self.is_ours(node) { value } else { -value }
    }

    pub fn standing(&self, node: &Node<Position>) -> i32 {
        self.for_mover(node, self.judge.evaluate(node))
    }

    /// The value of `child` for the team that moved at `node`.
    pub fn descend(
        &mut self,
        node: &Node<Position>,
        child: &Node<Position>,
        place: Place,
        window: Window,
    ) -> Value {
        if child.position.is_over() {
            return Ok(self.for_mover(node, result(&child.position, self.judge.side, place.ply + 1)));
        }
        if self.is_ours(node) == self.is_ours(child) {
            return self.visit(child, place, window);
        }
        let round = if self.is_ours(node) { Round::Skipped } else { place.round };
        let place = Place { ply: place.ply + 1, depth: place.depth - 1, round };
        Ok(-self.visit(child, place, (-window.1, -window.0))?)
    }

    pub fn skip(&mut self, node: &Node<Position>, place: Place, window: Window) -> Value {
        let position = &node.position;
        let next =
            position.turn().others().into_iter().find(|&side| position.standing(side) != Standing::Left);
        match next.and_then(|side| position.with_turn(side)) {
            Some(skipped) => self.descend(node, &node.with(skipped), place, window),
            None => Ok(self.standing(node)),
        }
    }

    fn visit(&mut self, node: &Node<Position>, place: Place, window: Window) -> Value {
        let position = &node.position;
        let is_ours = self.is_ours(node);
        if place.ply >= MAX_PLY / 2 {
            return Ok(self.standing(node));
        }
        if !is_ours && let Some(capture) = self.king_capture(node) {
            return self.descend(node, &node.after(capture), place.after(Round::Compelled), window);
        }
        // Only a side with next to nothing is ever likely to run out of moves.
        if position.pieces(position.turn()).len() <= 3
            && let Some(after) = position.forced().and_then(|forced| position.after(Act::Forced(forced)).ok())
        {
            return self.descend(node, &node.with(after), place, window);
        }
        let in_check = !position.checkers(position.turn()).is_empty();
        if !is_ours && !in_check && (place.round == Round::Replied || -place.depth >= self.handicap.exchanges)
        {
            return self.skip(node, place, window);
        }
        if place.depth > 0 {
            self.search(node, place, in_check, window)
        } else if in_check {
            self.evade(node, place, window)
        } else {
            self.quiesce(node, place, window)
        }
    }

    /// The mover's best way to take a king, ours before any other.
    pub fn king_capture(&self, node: &Node<Position>) -> Option<Move> {
        let position = &node.position;
        let kings = position.turn().others().into_iter().filter_map(|side| position.king(side));
        let exposed: Bitboard = kings.filter(|&king| !position.supporters(king).is_empty()).collect();
        if exposed.is_empty() {
            return None;
        }
        let mut moves = Vec::new();
        let our_king = position.king(self.judge.side);
        position.push_legal_moves_to(exposed, &mut moves);
        // Without a king of one's own, taking the last but one hands the game to the last.
        let loses = |capture| {
            let after = position.play_unchecked(capture);
            after.is_over() && after.king(position.turn()).is_none()
        };
        (moves.into_iter())
            .filter(|capture| capture.destination().is_some_and(|to| exposed.contains(to)))
            .filter(|&capture| capture.destination() == our_king || !loses(capture))
            .max_by_key(|&capture| {
                (capture.destination() == our_king, Exchange::of(node, capture).in_the_end)
            })
    }

    /// A value depends on who searches and on whether the rivals still have their reply.
    fn key(&self, node: &Node<Position>, place: Place) -> PositionKey {
        let has_reply = !self.is_ours(node) && place.round != Round::Replied;
        let context = 2 * u64::from(self.judge.side.number()) + u64::from(has_reply);
        PositionKey(node.position.key().0 ^ context.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn search(&mut self, node: &Node<Position>, place: Place, in_check: bool, window: Window) -> Value {
        self.budget.count_node(CLOCK_INTERVAL)?;
        let position = &node.position;
        let is_ours = self.is_ours(node);
        let depth = place.depth;
        let key = self.key(node, place);
        let (mut alpha, beta) = window;
        let known = self.table.get(key, place.ply);
        if beta - alpha == 1
            && let Some(value) = known.and_then(|entry| entry.settles(depth, window))
        {
            return Ok(value);
        }
        let standing = self.standing(node);
        if is_ours && !in_check && depth == 1 && standing - MARGIN >= beta {
            return Ok(beta);
        }

        let mut ranked = self.rank(node, known.and_then(|entry| entry.best), place.ply);
        let width = if is_ours { 6 + 6 * depth * depth } else { 2 + 2 * depth * depth };
        let played = place.after(if in_check { Round::Compelled } else { Round::Replied });
        let mut best = -INFINITY;
        let mut best_move = None;
        let mut tried = Vec::new();
        let mut may_skip = !is_ours && !in_check;
        while alpha < beta {
            // The later rivals' captures come before this one's quiet moves.
            if may_skip && ranked.last().is_none_or(|next| next.is_quiet()) {
                best = best.max(self.skip(node, place, (alpha, beta))?);
                alpha = alpha.max(best);
                may_skip = false;
                continue;
            }
            let Some(next @ Ranked { legal: candidate, .. }) = ranked.pop() else { break };
            let child = node.after(candidate);
            let is_dull = next.is_quiet() && !in_check && !self.gives_check(node, &child);
            let is_hopeless = standing + MARGIN * depth <= alpha || tried.len() as i32 >= width;
            if is_dull && is_hopeless && best > -INFINITY
                || !child.position.checkers(position.turn()).is_empty()
            {
                continue;
            }
            let reduction = i32::from(is_dull && depth >= 2 && tried.len() >= 3);
            let mut value = alpha + 1;
            if best > -INFINITY {
                let reduced = Place { depth: depth - reduction, ..played };
                value = self.descend(node, &child, reduced, (alpha, alpha + 1))?;
            }
            if value > alpha && (best == -INFINITY || reduction > 0 || value < beta) {
                value = self.descend(node, &child, played, (alpha, beta))?;
            }
            best = best.max(value);
            if value > alpha {
                alpha = value;
                best_move = Some(candidate);
            }
            if alpha >= beta && !next.wins_material() {
                self.ordering.learn((position, None), candidate, tried.iter().copied(), (depth, place.ply));
            }
            tried.push(candidate);
            // How a rival gets out of another's check is little of our business.
            if in_check && !is_ours && !self.is_checked_by_us(node) {
                break;
            }
        }
        if best == -INFINITY {
            return self.skip(node, place.after(Round::Compelled), window);
        }
        self.table.put(key, place.ply, depth, (best, Bound::of(best, window)), best_move);
        Ok(best)
    }

    /// Every move, the best last.
    pub fn rank(&self, node: &Node<Position>, remembered: Option<Move>, ply: usize) -> Vec<Ranked> {
        let position = &node.position;
        let is_free_rival = !self.is_ours(node) && position.checkers(position.turn()).is_empty();
        // What rivals take from each other is no threat to us, unless an army goes with it.
        let infighting = position.enemies(self.judge.side) & !Bitboard::COLORED;
        let rank = |legal: Move| {
            let exchange = Exchange::of(node, legal);
            match legal {
                _ if Some(legal) == remembered => Ranked::REMEMBERED,
                _ if is_free_rival && legal.destination().is_some_and(|to| infighting.contains(to)) => 0,
                _ if exchange.is_sound(legal) => Ranked::WINS_MATERIAL + exchange.rank(),
                _ if self.ordering.is_killer(legal, ply) => Ranked::KILLER,
                _ if exchange.at_once > 0 => HISTORY_LIMIT + exchange.in_the_end,
                _ => self.ordering.merit(position, legal, None) + 200 * exchange.at_once,
            }
        };
        let seen = position
            .legal_moves()
            .into_iter()
            .filter(|&legal| !(is_free_rival && self.overlooks(node, legal)));
        let mut ranked: Vec<_> = seen.map(|legal| Ranked { rank: rank(legal), legal }).collect();
        ranked.sort_unstable_by_key(|next| next.rank);
        ranked
    }

    pub fn is_checked_by_us(&self, node: &Node<Position>) -> bool {
        let position = &node.position;
        !(position.checkers(position.turn()) & position.pieces(self.judge.side)).is_empty()
    }

    /// Whether the move from `node` to `child` leaves the other team in check.
    fn gives_check(&self, node: &Node<Position>, child: &Node<Position>) -> bool {
        let us = self.judge.side;
        let position = &child.position;
        if !self.is_ours(node) {
            return !position.checkers(us).is_empty();
        }
        let mut kings = us.others().into_iter().filter_map(|rival| position.king(rival));
        kings.any(|king| !position.attackers(king, position.pieces(us)).is_empty())
    }
}
