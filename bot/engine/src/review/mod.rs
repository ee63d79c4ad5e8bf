//! Going over a finished game.

mod second_look;
mod survey;

use sovereign_rules::{Move, Record, Side};

use self::second_look::confirm;
pub use self::second_look::second_look;
use self::survey::{Step, survey};
use crate::engine::Engine;
use crate::score::Score;

const MISTAKES_A_SIDE: usize = 5;
const SUSPECTS_A_SIDE: usize = 8;
/// What a turn must seem to cost, of a point, to be looked at again.
const SUSPECT: f64 = 0.08;
/// A turn that costs more than this, of a point, is not praised.
const FLAWLESS: f64 = 0.03;
/// The loss, of a point, that halves a move's accuracy. A player's is the mean of their moves'.
const HALVING_LOSS: f64 = 0.1;

/// What a coach would say of a game.
#[derive(Clone, Debug, PartialEq)]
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

/// Searches every position of a game, and then the likely mistakes of some `sides` again, in about `nodes` positions.
/// The result is the same on any machine, unless `should_stop` cuts it short.
pub fn coach(record: &Record, sides: &[Side], nodes: u64, should_stop: impl Fn() -> bool) -> Coaching {
    let mut engine = Engine::new();
    let (scores, steps) = survey(&mut engine, record, nodes / 8 * 3, &should_stop);
    let of_side = |side| steps.iter().filter(move |step: &&Step| step.side() == side);

    let mut weighed = Vec::new();
    for &side in sides {
        let mut suspects: Vec<_> =
            of_side(side).filter(|step| step.cost >= SUSPECT || step.gift > 0).collect();
        suspects.sort_by(|one, other| other.weight(other.cost).total_cmp(&one.weight(one.cost)));
        let confirmed = suspects.into_iter().take(SUSPECTS_A_SIDE).filter_map(|step| {
            let point = confirm(step, &mut engine, second_look(nodes), &should_stop)?;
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
        accuracies: [Side::One, Side::Two].map(accuracy),
        good_turns: [Side::One, Side::Two].map(good_turn),
    }
}
