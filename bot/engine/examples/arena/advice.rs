//! Whether a review's advice survives a far deeper search.

use std::ops::Range;

use sovereign_engine::tuning::second_look;
use sovereign_engine::{Engine, Level, Limit, TurningPoint, review};
use sovereign_rules::{Act, Record};

use crate::games::{collect_all, play};
use crate::players::Player;

const DEEPER: u64 = 30;
/// Advice holds if it is still better by so much of a point.
const HOLDS: f64 = 0.05;
const PAIRINGS: [[u8; 2]; 6] = [[5, 5], [5, 4], [4, 3], [3, 2], [2, 1], [4, 2]];

/// `nodes` is a review's whole budget.
pub fn measure(numbers: Range<u64>, nodes: u64) {
    let gains = collect_all(numbers, |number| {
        let levels = PAIRINGS[number as usize % PAIRINGS.len()];
        let players = levels.map(|level| Player::Level(Level::new(level).unwrap()));
        let record = play(players, Limit::Nodes(10_000), 2 * number).record;
        let gain = |mistake: TurningPoint| {
            let (earlier, [Act::Move(played), ..]) = record.acts().split_at(mistake.turn - 1) else {
                unreachable!()
            };
            let before = Record::replay(record.start().clone(), earlier.iter().copied()).unwrap();
            let worth = |only| {
                let found =
                    Engine::new().best_of(before.game(), vec![only], DEEPER * second_look(nodes), &|| false);
                found.unwrap().thought.score.expectation()
            };
            worth(mistake.better) - worth(*played)
        };
        review(&record, nodes).mistakes.into_iter().map(gain).collect::<Vec<_>>()
    })
    .concat();
    let count = |is_counted: fn(f64) -> bool| gains.iter().filter(|&&gain| is_counted(gain)).count();
    println!(
        "{} pieces of advice: {} hold, {} are worse than the move played",
        gains.len(),
        count(|gain| gain >= HOLDS),
        count(|gain| gain < 0.0)
    );
}
