//! Going over a finished game.

mod second_look;
mod survey;

use std::time::{Duration, Instant};

use sovereign_rules::{Move, Record, Side};

use self::second_look::confirm;
pub use self::second_look::second_look;
use self::survey::{Step, survey};
use crate::engine::Engine;
use crate::score::Score;

const TURNING_POINTS: usize = 3;
const MISTAKES_A_SIDE: usize = 5;
const SUSPECTS_A_SIDE: usize = 8;
/// What a turn must seem to cost, of a point, to be looked at again.
const SUSPECT: f64 = 0.08;
/// A turn that costs more than this, of a point, is not praised.
const FLAWLESS: f64 = 0.03;
/// The loss, of a point, that halves a move's accuracy. A player's is the mean of their moves'.
const HALVING_LOSS: f64 = 0.1;

/// How a game went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Side 1's standing at the start, and after each turn.
    pub scores: Vec<Score>,
    /// The three costliest turns, in the order of play. A short or clean game may have fewer.
    pub turning_points: Vec<TurningPoint>,
    /// Up to three for each side, the costliest first.
    pub mistakes: Vec<TurningPoint>,
}

/// What a coach would say of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Coaching {
    /// Side 1's standing at the start, and after each turn.
    pub scores: Vec<Score>,
    /// Up to five for each side that was asked about, the most telling first. Slips are among them.
    pub mistakes: Vec<TurningPoint>,
    /// For each side that has moved: 1 if its moves lost nothing, and nearer 0 the more of a point they lost.
    pub accuracies: [Option<f64>; 2],
    /// For each side, the number of a turn that did it good, counted from 1.
    pub good_turns: [Option<usize>; 2],
}

/// A turn that cost its player dearly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Which turn, counted from 1.
    pub turn: usize,
    /// What the engine would have played.
    pub better: Move,
    /// Whose turn it was.
    pub side: Side,
    /// How that side would have stood after the better move.
    pub missed: Score,
    /// How it stood after the one played.
    pub reached: Score,
    /// Whether it gave a queen, a rook or an army away at little cost to the result, as in a game that was already decided.
    pub is_slip: bool,
}

impl TurningPoint {
    fn cost(&self) -> f64 {
        self.missed.expectation() - self.reached.expectation()
    }
}

/// Searches every position of a game, and then the likely mistakes again, in about `nodes` positions altogether.
pub fn review(record: &Record, nodes: u64) -> Review {
    review_within(record, nodes, Duration::MAX)
}

/// As [`review`], with the searches cut short as far as it takes to end in about `time`.
pub fn review_within(record: &Record, nodes: u64, time: Duration) -> Review {
    let started = Instant::now();
    // The survey gets half the time, and half of that is open to any turn, so that a slow moment changes no result.
    let is_late =
        |progress: f64| started.elapsed().as_secs_f64() >= time.as_secs_f64() * (0.25 + 0.75 * progress);
    let Coaching { scores, mistakes: mut found, .. } = coach_until(record, &Side::ALL, nodes, &is_late);
    found.retain(|point| !point.is_slip);
    found.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let mut mistakes = Vec::<TurningPoint>::new();
    for point in found {
        if mistakes.iter().filter(|kept| kept.side == point.side).count() < TURNING_POINTS {
            mistakes.push(point);
        }
    }
    let mut turning_points: Vec<_> = mistakes.iter().copied().take(TURNING_POINTS).collect();
    turning_points.sort_by_key(|point| point.turn);
    Review { scores, turning_points, mistakes }
}

/// Searches every position of a game, and then the likely mistakes of some `sides` again, in about `nodes` positions.
/// The result is the same on any machine, unless `should_stop` cuts it short.
pub fn coach(record: &Record, sides: &[Side], nodes: u64, should_stop: impl Fn() -> bool) -> Coaching {
    coach_until(record, sides, nodes, &|_| should_stop())
}

/// `is_late` is told how much of the work is done: up to a third in the survey, and then all of it.
fn coach_until(record: &Record, sides: &[Side], nodes: u64, is_late: &dyn Fn(f64) -> bool) -> Coaching {
    let mut engine = Engine::new();
    let (scores, steps) = survey(&mut engine, record, nodes / 8 * 3, &|progress| is_late(progress / 3.0));
    let of_side = |side| steps.iter().filter(move |step: &&Step| step.side() == side);

    let mut weighed = Vec::new();
    for &side in sides {
        let mut suspects: Vec<_> =
            of_side(side).filter(|step| step.cost >= SUSPECT || step.gift > 0).collect();
        suspects.sort_by(|one, other| other.weight(other.cost).total_cmp(&one.weight(one.cost)));
        let confirmed = suspects.into_iter().take(SUSPECTS_A_SIDE).filter_map(|step| {
            let point = confirm(step, &mut engine, second_look(nodes), &|| is_late(1.0))?;
            Some((step.weight(point.cost()), point))
        });
        weighed.extend(confirmed.take(MISTAKES_A_SIDE));
    }
    weighed.sort_by(|(one, _), (other, _)| other.total_cmp(one));

    let accuracy = |side| {
        let each: Vec<_> =
            of_side(side).map(|step| 0.5_f64.powf(step.cost.max(0.0) / HALVING_LOSS)).collect();
        (!each.is_empty()).then(|| each.iter().sum::<f64>() / each.len() as f64)
    };
    let good_turn = |side| {
        // To praise what prepared a mistake would read as a contradiction.
        let prepares_mistake = |step: &Step| weighed.iter().any(|(_, point)| point.turn == step.turn() + 2);
        let sound =
            of_side(side).filter(|step| step.cost < FLAWLESS && step.gift == 0 && !prepares_mistake(step));
        sound.max_by_key(|step| (step.merit, std::cmp::Reverse(step.turn()))).map(Step::turn)
    };
    Coaching {
        scores,
        mistakes: weighed.iter().map(|&(_, point)| point).collect(),
        accuracies: Side::ALL.map(accuracy),
        good_turns: Side::ALL.map(good_turn),
    }
}
