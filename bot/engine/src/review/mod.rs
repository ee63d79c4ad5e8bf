//! Going over a finished game.

mod second_look;
mod story;
mod survey;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use sovereign_rules::{Move, Record, Side};

use self::second_look::confirm;
pub use self::second_look::second_look;
use self::story::{DECIDED, carry_back, decided_after};
pub use self::story::{Story, chances_of};
use self::survey::{Step, survey};
use crate::score::Score;

const MISTAKES_A_SIDE: usize = 5;
const SUSPECTS_A_SIDE: usize = 7;
/// So many plain gifts are looked at beyond those.
const FURTHER_GIFTS: usize = 3;
/// A side that was not asked about is looked at only for the story.
const SUSPECTS_OF_THE_OTHER: usize = 2;
/// What a turn must seem to cost, of a point, to be looked at again.
const SUSPECT: f64 = 0.06;
/// What a turn must cost, of a point, to be a mistake. Lesser ones only make up `FEWEST_MISTAKES` for the loser.
const MISTAKE: f64 = 0.13;
const FEWEST_MISTAKES: usize = 2;
/// A turn that costs more than this, of a point, is not praised.
const FLAWLESS: f64 = 0.03;
/// The loss, of a point, that halves a move's accuracy. A player's is the mean of their moves'.
const HALVING_LOSS: f64 = 0.1;

/// What a coach would say of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    /// Side 1's winning chances, from 0 to 1, at the start and after each turn.
    pub chances: Vec<f64>,
    /// How the game went.
    pub story: Story,
    /// Up to five for each side that was asked about, the costliest first.
    pub mistakes: Vec<Misstep>,
    /// For each side that has moved: 1 if its moves lost nothing, and nearer 0 the more of a point they lost.
    pub accuracies: [Option<f64>; 2],
    /// For each side, the number of a turn that did it good, counted from 1.
    pub good_turns: [Option<usize>; 2],
}

/// A turn that cost its player dearly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Misstep {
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
}

impl Misstep {
    /// The winning chances that it lost, from 0 to 1.
    pub fn cost(&self) -> f64 {
        self.missed.expectation() - self.reached.expectation()
    }
}

/// Searches every position of a game, and then the likely mistakes again, in about `nodes` positions.
/// The result is the same on any machine and any number of cores, unless `should_stop` cuts it short.
/// `on_progress` is told the share of the work that is done.
pub fn coach(
    record: &Record,
    sides: &[Side],
    nodes: u64,
    should_stop: impl Fn() -> bool + Sync,
    on_progress: impl Fn(f64) + Sync,
) -> Coaching {
    let (at_first_sight, steps) =
        survey(record, nodes / 8 * 3, &should_stop, &|share| on_progress(share / 2.0));
    let suspects: Vec<_> = [Side::One, Side::Two]
        .into_iter()
        .flat_map(|side| {
            let mut likeliest = suspects(&steps, &at_first_sight, side);
            if sides.contains(&side) {
                let others = likeliest.split_off(SUSPECTS_A_SIDE.min(likeliest.len()));
                likeliest.extend(others.into_iter().filter(|step| step.is_plain_gift).take(FURTHER_GIFTS));
            } else {
                likeliest.truncate(SUSPECTS_OF_THE_OTHER);
            }
            likeliest
        })
        .collect();
    let done = AtomicUsize::new(0);
    let look_again = |step: &&Step| {
        let found = confirm(step, second_look(nodes), &should_stop);
        on_progress(0.5 + (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / suspects.len() as f64 / 2.0);
        found
    };
    let mut confirmed: Vec<_> = suspects.par_iter().filter_map(look_again).collect();
    confirmed.sort_by(|one, other| other.cost().total_cmp(&one.cost()));

    let chances = carry_back(&at_first_sight, &confirmed);
    let story = Story::of(&chances, &confirmed, &steps);
    let mut mistakes: Vec<_> =
        sides.iter().flat_map(|&side| worth_telling(&confirmed, &steps, &story, side)).collect();
    mistakes.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    Coaching {
        accuracies: [Side::One, Side::Two].map(|side| accuracy(&steps, side)),
        good_turns: [Side::One, Side::Two].map(|side| good_turn(&steps, &mistakes, side)),
        chances,
        story,
        mistakes,
    }
}

/// A side's mistakes for the list. `confirmed` has the costliest first.
fn worth_telling(confirmed: &[Misstep], steps: &[Step], story: &Story, side: Side) -> Vec<Misstep> {
    let is_gift = |found: &Misstep| steps.iter().any(|step| step.turn() == found.turn && step.is_plain_gift);
    let is_turning_point = |found: &Misstep| story.turning_point == Some(found.turn);
    let mut told = Vec::new();
    for found in confirmed.iter().filter(|found| found.side == side) {
        let is_repeat = confirmed.iter().any(|earlier| repeats(found, earlier));
        let is_wanted = told.len() < FEWEST_MISTAKES && story.loser() == Some(side);
        if is_turning_point(found) || is_gift(found) || !is_repeat && (found.cost() >= MISTAKE || is_wanted) {
            told.push(*found);
        }
    }
    // Where there are too many, a player learns most from the turning point and the plain gifts.
    told.sort_by_key(|found| Reverse((is_turning_point(found), is_gift(found))));
    told.truncate(MISTAKES_A_SIDE);
    told
}

/// To miss one move for several turns is one mistake, from the first of them, unless a later one is far worse.
fn repeats(later: &Misstep, earlier: &Misstep) -> bool {
    (earlier.side, earlier.better) == (later.side, later.better)
        && (earlier.turn + 1..=earlier.turn + 8).contains(&later.turn)
        && later.cost() < 2.0 * earlier.cost()
}

/// A side's turns that seem to lose something while the game is open, the likeliest first.
fn suspects<'a>(steps: &'a [Step], chances: &[f64], side: Side) -> Vec<&'a Step> {
    let last_open = decided_after(chances).unwrap_or(usize::MAX);
    let is_open = |step: &Step| {
        let [before, after] = [step.turn() - 1, step.turn()].map(|turns| chances_of(side, chances[turns]));
        // A game that seemed decided may have opened again, far enough for a gift to matter.
        before > DECIDED && (step.turn() <= last_open || step.is_plain_gift && after < 1.0 - DECIDED)
    };
    let mut found: Vec<_> = steps
        .iter()
        .filter(|step| step.side() == side && is_open(step) && (step.cost >= SUSPECT || step.gift > 0))
        .collect();
    // A threat that is left standing is one mistake, from the first turn on which it was.
    let mut last = None::<&Step>;
    found.retain(|&step| !last.replace(step).is_some_and(|last| step.repeats(last)));
    found.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
    found
}

fn accuracy(steps: &[Step], side: Side) -> Option<f64> {
    let own = steps.iter().filter(|step| step.side() == side);
    let each: Vec<_> = own.map(|step| 0.5_f64.powf(step.cost.max(0.0) / HALVING_LOSS)).collect();
    (!each.is_empty()).then(|| each.iter().sum::<f64>() / each.len() as f64)
}

fn good_turn(steps: &[Step], mistakes: &[Misstep], side: Side) -> Option<usize> {
    // To praise what prepared a mistake would read as a contradiction.
    let prepares_mistake = |step: &Step| mistakes.iter().any(|mistake| mistake.turn == step.turn() + 2);
    let is_sound = |step: &&Step| step.cost < FLAWLESS && step.gift == 0 && !prepares_mistake(step);
    let sound = steps.iter().filter(|step| step.side() == side).filter(is_sound);
    sound.max_by_key(|step| (step.merit, Reverse(step.turn()))).map(Step::turn)
}
