//! Chooses among the moves at the root, one turn deeper each round, for either game's search.

use std::cmp::Reverse;

use sovereign_rules::Move;

use crate::Thought;
use crate::armies::Node;
use crate::budget::{Stopped, Value};
use crate::field::Field;
use crate::ordering;
use crate::score::{INFINITY, Score, is_mate};

/// A move at the root.
pub(crate) struct Candidate {
    pub legal: Move,
    /// Added to its value when choosing: by how much the level misjudges it, for one.
    pub bias: i32,
    is_quiet: bool,
}

/// The moves, the most promising first, each misjudged by up to `blur`.
pub(crate) fn candidates(root: &Node<impl Field>, moves: Vec<Move>, blur: i32, seed: u64) -> Vec<Candidate> {
    let (mut rng, prizes) = (fastrand::Rng::with_seed(seed), root.prizes());
    let blurred = |legal: Move| Candidate {
        legal,
        bias: rng.i32(-blur..=blur),
        is_quiet: root.position.victim(legal).is_none()
            && legal.destination().is_none_or(|to| to.color().is_none()),
    };
    let mut candidates: Vec<_> = moves.into_iter().map(blurred).collect();
    candidates.sort_by_cached_key(|candidate| {
        Reverse((ordering::swing(root, &prizes, candidate.legal).after_reply, candidate.bias))
    });
    candidates
}

/// The best candidate, and the depth to which all were searched. `try_move` values a move with so
/// many turns to follow, within a window.
pub(crate) fn choose(
    mut candidates: Vec<Candidate>,
    max_depth: i32,
    unsearched: Score,
    mut try_move: impl FnMut(Move, i32, (i32, i32)) -> Value,
) -> Option<(Thought, u32)> {
    let mut thought = Thought { best: candidates.first()?.legal, score: unsearched };
    let mut reached = 0;
    for depth in 1..=max_depth {
        let is_finished = deepen(&mut try_move, &mut candidates, depth, &mut thought).is_ok();
        reached += u32::from(is_finished);
        let is_forced = candidates.len() == 1 && depth >= 3;
        if !is_finished
            || is_forced
            || thought.score.mate_in().is_some_and(|turns| 2 * turns as i32 <= depth + 1)
        {
            break;
        }
    }
    Some((thought, reached))
}

/// Searches every candidate to `depth`. The best so far is always first and in `thought`, so
/// that what a stopped round has found is not lost.
fn deepen(
    try_move: &mut impl FnMut(Move, i32, (i32, i32)) -> Value,
    candidates: &mut [Candidate],
    depth: i32,
    thought: &mut Thought,
) -> Result<(), Stopped> {
    let mut best = -INFINITY;
    for index in 0..candidates.len() {
        let Candidate { legal, bias, is_quiet } = candidates[index];
        let alpha = if is_mate(best) { best } else { best - bias };
        let reduction = i32::from(depth >= 3 && index >= 8 && is_quiet);
        if index > 0 && try_move(legal, depth - 1 - reduction, (alpha, alpha + 1))? <= alpha {
            continue;
        }
        let value = try_move(legal, depth - 1, (alpha, INFINITY))?;
        if value > alpha {
            best = if is_mate(value) { value } else { value + bias };
            *thought = Thought { best: legal, score: Score(value) };
            candidates[..=index].rotate_right(1);
        }
    }
    Ok(())
}
