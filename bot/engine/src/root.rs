//! Chooses among the moves at the root, one turn deeper each round, for either game's search.

use std::cmp::Reverse;

use sovereign_rules::Move;

use crate::Thought;
use crate::armies::Node;
use crate::budget::{Stopped, Value};
use crate::exchange::Exchange;
use crate::field::Field;
use crate::score::{INFINITY, Score, is_mate};

/// So that games vary, a move in the first turns is misjudged by the opening's blur, and later ones only break ties.
const OPENING_TURNS: u32 = 4;
const TIE_BREAK: i32 = 2;
/// How far from the last round's value the best move is first looked for.
const ASPIRATION: i32 = 90;

pub(crate) fn blur(turns_played: u32, opening_blur: i32) -> i32 {
    if turns_played < OPENING_TURNS { opening_blur } else { TIE_BREAK }
}

/// A move at the root.
pub(crate) struct Candidate {
    pub legal: Move,
    /// Added to its value when choosing: the blur, for one.
    pub bias: i32,
    is_quiet: bool,
}

/// The moves, the most promising first, each misjudged by up to `blur`.
pub(crate) fn candidates(root: &Node<impl Field>, moves: Vec<Move>, blur: i32, seed: u64) -> Vec<Candidate> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let blurred = |legal: Move| Candidate {
        legal,
        bias: rng.i32(-blur..=blur),
        is_quiet: root.position.victim(legal).is_none()
            && legal.destination().is_none_or(|to| to.color().is_none()),
    };
    let mut candidates: Vec<_> = moves.into_iter().map(blurred).collect();
    candidates.sort_by_cached_key(|candidate| {
        Reverse((Exchange::of(root, candidate.legal).in_the_end, candidate.bias))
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
        if !is_finished || thought.score.mate_in().is_some_and(|turns| 2 * turns as i32 <= depth + 1) {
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
        let value = if index == 0 {
            aspire(|window| try_move(legal, depth - 1, window), (depth >= 4).then_some(thought.score.0))?
        } else {
            let reduction =
                if is_quiet && depth >= 3 { reduction(depth, index as i32).min(depth - 2) } else { 0 };
            let mut beats_alpha = |depth| Ok(try_move(legal, depth, (alpha, alpha + 1))? > alpha);
            if reduction > 0 && !beats_alpha(depth - 1 - reduction)? || !beats_alpha(depth - 1)? {
                continue;
            }
            try_move(legal, depth - 1, (alpha, INFINITY))?
        };
        if value > alpha {
            best = if is_mate(value) { value } else { value + bias };
            *thought = Thought { best: legal, score: Score(value) };
            candidates[..=index].rotate_right(1);
        }
    }
    Ok(())
}

/// Searches in a window around `expected`, and widens it until the value is inside.
fn aspire(mut search: impl FnMut((i32, i32)) -> Value, expected: Option<i32>) -> Value {
    let (mut middle, mut width) = expected.map_or((0, INFINITY), |expected| (expected, ASPIRATION));
    loop {
        let (alpha, beta) =
            if is_mate(middle) { (-INFINITY, INFINITY) } else { (middle - width, middle + width) };
        let value = search((alpha, beta))?;
        // Looking for a still faster mate, with nothing pruned, could take all the time that is left.
        if alpha < value && (value < beta || is_mate(value)) {
            return Ok(value);
        }
        middle = value;
        width = (4 * width).min(INFINITY);
    }
}

/// By how many turns to cut short the search of a quiet move that comes after so many others.
pub(crate) fn reduction(depth: i32, earlier: i32) -> i32 {
    // In eighths, so that no float is needed.
    let log = |number: i32| (number.clamp(1, 200) as u64).pow(8).ilog2() as i32;
    (60 + log(depth) * log(earlier)) / 240
}

/// The candidate whose value is nearest to nothing, for a first move that the opponent may take over.
pub(crate) fn choose_even(
    candidates: &[Candidate],
    max_depth: i32,
    mut try_move: impl FnMut(Move, i32, (i32, i32)) -> Value,
) -> Option<(Thought, u32)> {
    let mut chosen = (Thought { best: candidates.first()?.legal, score: Score::default() }, 0);
    // A value swings with who moves last, so it is the mean of two rounds.
    let mut values = vec![[0; 2]; candidates.len()];
    for depth in 1..=max_depth {
        for (candidate, last_two) in candidates.iter().zip(&mut values) {
            let Ok(value) = try_move(candidate.legal, depth - 1, (-INFINITY, INFINITY)) else {
                return Some(chosen);
            };
            *last_two = [if depth == 1 { value } else { last_two[1] }, value];
        }
        let means = candidates.iter().zip(values.iter().map(|[earlier, later]| (earlier + later) / 2));
        let (even, value) = means.min_by_key(|(candidate, value)| value.abs() + candidate.bias / 2)?;
        chosen = (Thought { best: even.legal, score: Score(value) }, depth as u32);
    }
    Some(chosen)
}
