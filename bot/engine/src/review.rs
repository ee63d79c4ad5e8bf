//! Going over a finished game.

use std::time::{Duration, Instant};

use sovereign_rules::{Act, Game, Move, Outcome, Record, Side};

use crate::score::{MATE, Score};
use crate::{Analysis, Engine, Level, Limit};

const TURNING_POINTS: usize = 3;
const MOST_NODES_A_TURN: u64 = 40_000;
const FEWEST_NODES_A_TURN: u64 = 500;
/// Losing less of a point than this is no mistake.
const SLIGHT: f64 = 0.01;

/// How a game went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Side 1's standing at the start, and after each turn.
    pub scores: Vec<Score>,
    /// The three costliest turns, in the order of play. A short or clean game may have fewer.
    pub turning_points: Vec<TurningPoint>,
}

/// A turn that cost its player dearly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Which turn, counted from 1.
    pub turn: usize,
    /// What the engine would have played.
    pub better: Move,
}

/// Searches every position of a game, sharing about `nodes` between them.
pub fn review(record: &Record, nodes: u64) -> Review {
    review_within(record, nodes, Duration::MAX)
}

/// As [`review`], with the searches cut short as far as it takes to end in about `time`.
pub fn review_within(record: &Record, nodes: u64, time: Duration) -> Review {
    let (started, turns) = (Instant::now(), record.game().turns());
    // Half the time is open to any turn, so that a slow moment changes no result.
    let allowed = |game: &Game| time / 2 + time / 2 / (turns + 1) * game.turns();
    let limit = Limit::Nodes((nodes / u64::from(turns + 1)).clamp(FEWEST_NODES_A_TURN, MOST_NODES_A_TURN));
    let (mut engine, mut game) = (Engine::new(), Game::new(record.start().clone()));
    let mut judge = |game: &Game| match game.outcome() {
        Some(Outcome::Checkmate(_)) => (Score(-MATE), None),
        Some(_) => (Score::default(), None),
        None if started.elapsed() >= allowed(game) => (engine.glance(game.position()), None),
        None => engine
            .analyze_for_two(game, Level::STRONGEST, limit, 0, || started.elapsed() >= allowed(game))
            .filter(|analysis| analysis.depth > 0 || started.elapsed() < allowed(game))
            .map_or_else(
                || (engine.glance(game.position()), None),
                |Analysis { thought, .. }| (thought.score, Some(thought.best)),
            ),
    };
    let for_side_one =
        |game: &Game, score: Score| if game.position().turn() == Side::One { score } else { -score };

    let (mut score, mut best) = judge(&game);
    let (mut scores, mut mistakes) = (vec![for_side_one(&game, score)], Vec::new());
    for &act in record.acts() {
        let (Act::Move(played), Ok(())) = (act, game.act(act)) else { continue };
        let (reply_score, best_reply) = judge(&game);
        let cost = score.expectation() - (-reply_score).expectation();
        if let Some(better) = best.filter(|&better| better != played && cost >= SLIGHT) {
            mistakes.push((cost, TurningPoint { turn: scores.len(), better }));
        }
        (score, best) = (reply_score, best_reply);
        scores.push(for_side_one(&game, score));
    }
    mistakes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut turning_points: Vec<_> =
        mistakes.into_iter().take(TURNING_POINTS).map(|(_, point)| point).collect();
    turning_points.sort_by_key(|point| point.turn);
    Review { scores, turning_points }
}
