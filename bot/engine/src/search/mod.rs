//! Principal-variation search, with a quiescence search at its leaves.

mod cache;
mod quiescence;
mod stages;

use sovereign_rules::two_player::Position;
use sovereign_rules::{Bitboard, Move, PositionKey, Square};

use self::cache::Cache;
use self::stages::{Context, MoveStack, Stage, Wanted};
use crate::budget::{Budget, Stopped, Value};
use crate::cpu::for_this_cpu;
use crate::evaluation::{Judge, Stand};
use crate::level::Handicap;
use crate::ordering::{HISTORY_LIMIT, Ordering, Ranked, best_first};
use crate::root;
use crate::score::{INFINITY, MATE, MAX_PLY, is_mate};
use crate::table::{Bound, Table};

/// After so many turns with no capture or pawn move, a draw can be claimed, and later it comes by itself.
const CLAIMABLE: usize = 100;
const DRAWN: usize = 150;
/// Up to this depth, a lead of so much for each ply is taken to hold without a search.
const SAFE_DEPTH: i32 = 6;
const SAFE_MARGIN: i32 = 100;
/// Up to this one, quiet moves are taken to gain no more than the first, and the second for each ply.
const FUTILE_DEPTH: i32 = 4;
const FUTILE_MARGINS: (i32, i32) = (80, 100);
/// Positions between two looks at the clock.
const CLOCK_INTERVAL: u64 = 256;

pub(crate) type Window = (i32, i32);

/// What an engine keeps from move to move.
pub(crate) struct Memory {
    pub table: Table,
    pub cache: Cache,
    pub ordering: Ordering,
    moves: MoveStack,
}

impl Memory {
    pub fn new() -> Self {
        Self {
            table: Table::new(),
            cache: Cache::new(),
            ordering: Ordering::new(),
            moves: MoveStack::default(),
        }
    }
}

pub(crate) struct Search<'a> {
    pub memory: &'a mut Memory,
    pub judge: Judge<'a>,
    /// The positions before the current one, in the game and then in the search.
    pub path: Vec<PositionKey>,
    pub handicap: Handicap,
    pub seed: u64,
    pub budget: Budget<'a>,
}

/// Where in the tree a node is.
#[derive(Clone, Copy)]
struct Place {
    ply: usize,
    /// Turns since the last capture or pawn move.
    quiet: usize,
    /// Where the move before ended. A pass has no square.
    last: Option<Square>,
    in_check: bool,
}

/// A node whose moves are being tried.
struct Frame<'a> {
    stand: &'a Stand,
    place: Place,
    depth: i32,
    window: Window,
    standing: i32,
    remembered: Option<Move>,
}

for_this_cpu! {
    /// Makes a move on `child`, a copy of `stand`. A stand is large, and returning one would copy it again.
    fn play(search: &Search, (stand, place): (&Stand, Place), legal: Move, child: &mut Stand) -> Place {
        let before = &stand.node.position;
        child.node.position.apply_unchecked(legal);
        let key = child.node.position.key();
        search.memory.table.prefetch(key);
        search.memory.cache.prefetch(key);
        search.judge.recount(child, before, legal);
        Place {
            ply: place.ply + 1,
            quiet: if before.is_irreversible(legal) { 0 } else { place.quiet + 1 },
            last: Some(legal.destination().unwrap_or(before.origin(legal))),
            in_check: !child.node.position.checkers().is_empty(),
        }
    }
}

impl Search<'_> {
    /// The value of a move at the root, for its mover.
    pub fn try_move(&mut self, root: &Stand, legal: Move, depth: i32, window: Window) -> Value {
        self.memory.moves.ranked.clear();
        let place = Place { ply: 0, quiet: self.path.len(), last: None, in_check: false };
        let mut child = root.clone();
        let next = play(self, (root, place), legal, &mut child);
        self.descend(root, (&child, next), depth, window)
    }

    fn descend(
        &mut self,
        stand: &Stand,
        (child, place): (&Stand, Place),
        depth: i32,
        window: Window,
    ) -> Value {
        let height = self.memory.moves.ranked.len();
        self.path.push(stand.node.position.key());
        let value = self.visit(child, place, depth, (-window.1, -window.0));
        self.path.pop();
        self.memory.moves.ranked.truncate(height);
        Ok(-value?)
    }

    fn is_drawn(&self, position: &Position, place: Place) -> bool {
        let key = position.key();
        self.path.iter().rev().take(place.quiet).any(|&earlier| earlier == key)
            || position.board().occupied().len() == 2
            || place.quiet >= DRAWN && !place.in_check
    }

    /// A lead fades as a draw nears, but never to nothing: a draw that can be claimed may not be.
    fn evaluate(&mut self, stand: &Stand, place: Place) -> i32 {
        let value = self.memory.cache.get_or(stand.node.position.key(), || self.judge.evaluate(stand));
        if place.quiet < CLAIMABLE { value - value * place.quiet as i32 / 512 } else { value / 4 }
    }

    fn overlooks(&self, reply: Move, place: Place) -> bool {
        place.ply % 2 == 1 && !place.in_check && self.handicap.sight.overlooks(reply, self.seed)
    }

    fn visit(&mut self, stand: &Stand, place: Place, depth: i32, window @ (alpha, beta): Window) -> Value {
        let position = &stand.node.position;
        if self.is_drawn(position, place) {
            return Ok(0);
        }
        if depth <= 0 || place.ply >= MAX_PLY / 2 {
            return self.quiesce(stand, place, 0, window);
        }
        self.budget.count_node(CLOCK_INTERVAL)?;
        // No mate from here can be faster than one that is already known.
        if MATE - place.ply as i32 - 1 <= alpha {
            return Ok(alpha);
        }
        // This comes first to give the table's entry time to arrive.
        let standing = self.evaluate(stand, place);
        let known = self.memory.table.get(position.key(), place.ply);
        let is_principal = beta - alpha > 1;
        if !is_principal && let Some(value) = known.and_then(|entry| entry.settles(depth, window)) {
            return Ok(value);
        }
        let remembered = known.and_then(|entry| entry.best).filter(|&best| position.check(best).is_ok());
        let depth = depth - i32::from(depth >= 4 && remembered.is_none() && !place.in_check);
        let frame = Frame { stand, place, depth, window, standing, remembered };
        if !place.in_check && !is_principal && !is_mate(beta) && self.holds_without_moving(&frame)? {
            return Ok((standing + beta) / 2);
        }
        let (best, best_move) = self.try_moves(&frame)?;
        let entry = (best, Bound::of(best, window));
        self.memory.table.put(position.key(), place.ply, depth, entry, best_move.or(remembered));
        Ok(best)
    }

    /// Whether the side stands so well that even a pass would keep `beta`. With few pieces, having
    /// to move may be just what loses, so it is not asked then.
    fn holds_without_moving(&mut self, frame: &Frame) -> Result<bool, Stopped> {
        let &Frame { stand, place, depth, window: (_, beta), standing, .. } = frame;
        let position = &stand.node.position;
        if standing < beta || Self::is_cornered(position) {
            return Ok(false);
        }
        if depth <= SAFE_DEPTH && standing - SAFE_MARGIN * depth >= beta {
            return Ok(true);
        }
        let may_pass = depth >= 2 && place.last.is_some();
        let Some(passed) = may_pass.then(|| stand.after_pass()).flatten() else { return Ok(false) };
        let place = Place { ply: place.ply + 1, quiet: 0, last: None, in_check: false };
        let reduction = 3 + depth / 4 + ((standing - beta) / 500).min(2);
        Ok(self.descend(stand, (&passed, place), depth - 1 - reduction, (beta - 1, beta))? >= beta)
    }

    /// A side with so little may be stalemated, which a count of material would take for a loss.
    fn is_cornered(position: &Position) -> bool {
        position.pieces(position.turn()).len() <= 3
    }

    /// The next move to try, whose place on the stack is `index`. It lists a further stage when one runs out.
    fn next_move(
        &mut self,
        frame: &Frame,
        index: usize,
        stage: &mut Stage,
        wanted: Wanted,
    ) -> Option<Ranked> {
        let (Memory { moves, ordering, .. }, node) = (&mut *self.memory, &frame.stand.node);
        let &Frame { remembered, place: Place { last, ply, .. }, .. } = frame;
        while moves.ranked.len() == index {
            *stage = match *stage {
                Stage::Remembered => {
                    moves.ranked.extend(remembered.map(|legal| Ranked { rank: Ranked::REMEMBERED, legal }));
                    Stage::Winning
                }
                Stage::Winning => {
                    moves.push_winning(node, Bitboard::COLORED, 0, remembered);
                    Stage::Rest
                }
                Stage::Rest => {
                    moves.push_rest(node, Context { ordering, remembered, last, ply }, wanted);
                    Stage::Done
                }
                Stage::Done => return None,
            };
        }
        best_first(&mut moves.ranked[index..])
    }

    fn try_moves(&mut self, frame: &Frame) -> Result<(i32, Option<Move>), Stopped> {
        let &Frame { stand, place, depth, window: (mut alpha, beta), standing, .. } = frame;
        let position = &stand.node.position;
        let first = self.memory.moves.ranked.len();
        let is_principal = beta - alpha > 1;
        let may_prune = !place.in_check && !Self::is_cornered(position) && !is_mate(alpha);
        let hope = standing + FUTILE_MARGINS.0 + FUTILE_MARGINS.1 * depth;
        let is_futile = may_prune && depth <= FUTILE_DEPTH && hope <= alpha;
        let mut best = if is_futile { hope } else { -INFINITY };
        let mut best_move = None;
        let mut stage = Stage::Remembered;
        let mut quiet = 0;
        let wanted = if is_futile { Wanted::Checks } else { Wanted::All };
        for index in first.. {
            let Some(ranked) = self.next_move(frame, index, &mut stage, wanted) else { break };
            if ranked.is_quiet() && !is_mate(best) && quiet >= 4 + 2 * depth * depth && may_prune {
                break;
            }
            if best > -INFINITY && self.overlooks(ranked.legal, place) {
                continue;
            }
            let mut child = stand.clone();
            let next = play(self, (stand, place), ranked.legal, &mut child);

            let mut reduction = 0;
            if ranked.is_quiet() && depth >= 2 && !place.in_check {
                reduction = root::reduction(depth, quiet + 2) + 1
                    - i32::from(is_principal)
                    - i32::from(next.in_check)
                    - (ranked.rank / HISTORY_LIMIT).clamp(-1, 1);
                reduction = reduction.clamp(0, depth - 1);
            }
            quiet += i32::from(ranked.is_quiet());
            let mut value = alpha + 1;
            if index > first && reduction > 0 {
                value = self.descend(stand, (&child, next), depth - 1 - reduction, (alpha, alpha + 1))?;
            }
            if index > first && value > alpha {
                value = self.descend(stand, (&child, next), depth - 1, (alpha, alpha + 1))?;
            }
            if index == first || value > alpha && value < beta {
                value = self.descend(stand, (&child, next), depth - 1, (alpha, beta))?;
            }
            best = best.max(value);
            if value > alpha {
                alpha = value;
                best_move = Some(ranked.legal);
            }
            if alpha >= beta {
                let Memory { ordering, moves, .. } = &mut *self.memory;
                let failed = moves.ranked[first..index].iter().filter(|tried| !tried.wins_material());
                if !ranked.wins_material() && position.victim(ranked.legal).is_none() {
                    let failed = failed.map(|tried| tried.legal);
                    ordering.learn((position, place.last), ranked.legal, failed, (depth, place.ply));
                }
                break;
            }
        }
        let ended = if place.in_check { place.ply as i32 - MATE } else { 0 };
        Ok((if best == -INFINITY { ended } else { best }, best_move))
    }
}
