//! Whether a review names the plainest mistakes, and whether its advice survives a far deeper search.

use std::ops::Range;

use sovereign_engine::{Engine, Level, Limit, TurningPoint, coach, second_look};
use sovereign_rules::{Act, Move, Position, Record, Role, Side, Turn};

use crate::games::{collect_all, play, play_on};
use crate::players::Player;

const DEEPER: u64 = 30;
/// Advice holds if it is still better by so much of a point, or for a slip by so many pawns.
const HOLDS: f64 = 0.05;
const SLIP_HOLDS: f64 = 1.0;
const PAIRINGS: [[u8; 2]; 6] = [[5, 5], [5, 4], [4, 3], [3, 2], [2, 1], [4, 2]];
const LIMIT: Limit = Limit::Nodes(3_000);
/// A side that is so many pawns ahead has won.
const DECIDED: f64 = 15.0;

fn players(number: u64) -> [Player; 2] {
    PAIRINGS[number as usize % PAIRINGS.len()].map(|level| Player::Level(Level::new(level).unwrap()))
}

fn first_turns(record: &Record, turns: usize) -> Record {
    Record::replay(record.start().clone(), record.acts()[..turns].iter().copied()).unwrap()
}

/// `nodes` is a review's whole budget. The sides take turns at being reviewed.
pub fn measure(numbers: Range<u64>, nodes: u64) {
    let verdicts = collect_all(numbers, |number| {
        let record = play(players(number), LIMIT, 2 * number).record;
        let judge = |mistake: TurningPoint| {
            let Act::Move(played) = record.acts()[mistake.turn - 1] else { unreachable!() };
            let before = first_turns(&record, mistake.turn - 1);
            let [better, played] = [mistake.better, played].map(|only| {
                let found =
                    Engine::new().best_of(before.game(), vec![only], DEEPER * second_look(nodes), &|| false);
                found.unwrap().thought.score
            });
            let holds = better.expectation() - played.expectation() >= HOLDS
                || mistake.is_slip && better.pawns() - played.pawns() >= SLIP_HOLDS;
            (holds, better < played)
        };
        let side = [Side::One, Side::Two][number as usize / PAIRINGS.len() % 2];
        coach(&record, &[side.opponent()], nodes, || false)
            .mistakes
            .into_iter()
            .map(judge)
            .collect::<Vec<_>>()
    })
    .concat();
    println!(
        "{} pieces of advice: {} hold, {} are worse than the move played",
        verdicts.len(),
        verdicts.iter().filter(|(holds, _)| *holds).count(),
        verdicts.iter().filter(|(_, is_worse)| *is_worse).count()
    );
}

/// Each game is cut at a random turn, where a gift is played, and then played on.
pub fn measure_gifts(numbers: Range<u64>, nodes: u64) {
    let verdicts = collect_all(numbers, |number| {
        let mut rng = fastrand::Rng::with_seed(number);
        let whole = play(players(number), LIMIT, 2 * number).record;
        let chances = whole
            .turns()
            .enumerate()
            .skip(8)
            .flat_map(|(index, turn)| gifts(turn.before()).into_iter().map(move |gift| (index, gift)));
        let (index, gift) = rng.choice(chances.collect::<Vec<_>>())?;
        let mut record = first_turns(&whole, index);
        let side = record.game().position().turn();
        record.push(Act::Move(gift)).unwrap();
        let record = play_on(record, Side::One, players(number), [LIMIT; 2], &mut rng).record;
        let found = coach(&record, &[side], nodes, || false);
        let is_named = found.mistakes.iter().any(|mistake| mistake.turn == index + 1);
        let [before, after] = [index, index + 1].map(|turns| found.scores[turns].pawns());
        if !is_named {
            let entries = found.mistakes.len();
            let turn = record.turns().nth(index)?;
            eprintln!(
                "game {number}: {turn} by {side:?} led from {before:.1} to {after:.1}, and is not among {entries} entries"
            );
        }
        Some((before.abs() >= DECIDED, is_named))
    });
    for (is_decided, label) in [(false, "open"), (true, "already decided")] {
        let named: Vec<_> = verdicts
            .iter()
            .flatten()
            .filter(|verdict| verdict.0 == is_decided)
            .map(|verdict| verdict.1)
            .collect();
        println!(
            "games that were {label}: {} of {} gifts named",
            named.iter().filter(|&&is_named| is_named).count(),
            named.len()
        );
    }
}

/// The quiet moves that put a queen or a rook where it is taken for nothing.
fn gifts(position: &Position) -> Vec<Move> {
    let captures_on = |position: &Position, square| {
        let captures = position.legal_moves().into_iter().filter(move |legal| legal.destination() == square);
        captures.filter_map(|legal| Turn::new(position, legal).ok()).collect::<Vec<_>>()
    };
    let is_gift = |turn: &Turn| {
        turn.piece().is_some_and(|piece| matches!(piece.role, Role::Queen | Role::Rook))
            && turn.captured().is_none()
            && turn.handovers().next().is_none()
            && captures_on(turn.after(), turn.destination()).iter().any(|taken| {
                taken.handovers().next().is_none()
                    && captures_on(taken.after(), turn.destination()).is_empty()
            })
    };
    let turns = position.legal_moves().into_iter().filter_map(|legal| Turn::new(position, legal).ok());
    turns.filter(is_gift).filter_map(|turn| turn.played()).collect()
}
