//! A deeper search of a move that the survey has found suspect.

use super::survey::{FEWEST_NODES_A_TURN, MOST_NODES_A_TURN, Step};
use super::{DECIDED, Misstep};
use crate::engine::Engine;
use crate::mate::can_mate_at_once;
use crate::score::{MATE, Score};

/// Each search of a second look gets this share of the budget. A look takes about five such.
const SHARE: u64 = 80;
/// What a turn must cost, of a point, to be worth a word.
const LEAST_COST: f64 = 0.085;
/// The same for one that loses a piece or an army, which is surer.
const LEAST_COST_OF_GIFT: f64 = 0.06;

/// The positions in which a review with this budget compares two moves, each.
pub fn second_look(nodes: u64) -> u64 {
    (nodes / SHARE).clamp(4 * FEWEST_NODES_A_TURN, 4 * MOST_NODES_A_TURN)
}

/// Finds the best other move, and searches the two alike, briefly and then in full. Both must agree, but
/// a plain gift needs only the full search against it.
pub(super) fn confirm(step: &Step, nodes: u64, is_late: &dyn Fn() -> bool) -> Option<Misstep> {
    let mut engine = Engine::new();
    let Step { before: game, played, .. } = step;
    let position = game.position().of_two()?;
    let allows_mate = |legal| can_mate_at_once(&position.play_unchecked(legal));
    // That needs no search to be sure of, so it is told however little time there is.
    let is_fatal = allows_mate(*played);
    let mut search = |moves, nodes| {
        let found = engine.best_of(game, moves, nodes, is_late)?;
        (is_fatal || !is_late()).then_some(found.thought)
    };
    let mut others = game.position().legal_moves();
    others.retain(|other| other != played && !allows_mate(*other));
    let better = search(others, 2 * nodes)?.best;
    let mut compare = |nodes| {
        let missed = search(vec![better], nodes)?.score;
        let reached = if is_fatal { Score(2 - MATE) } else { search(vec![*played], nodes)?.score };
        let found = Misstep { turn: step.turn(), better, side: step.side(), missed, reached };
        let mattered = missed.expectation() > DECIDED && reached.expectation() < 1.0 - DECIDED;
        let least = if step.gift > 0 { LEAST_COST_OF_GIFT } else { LEAST_COST };
        (mattered && found.cost() >= least).then_some(found)
    };
    if !step.is_plain_gift {
        compare(nodes / 4)?;
    }
    compare(nodes)
}
