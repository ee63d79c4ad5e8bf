use std::num::NonZero;
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use sovereign_engine::{Limit, Score};
use sovereign_rules::{Act, Outcome, Position, Record, Side};

use crate::players::{Player, Seated};

const OPENING_TURNS: u32 = 6;
/// A game that gets this far counts as drawn. Nothing is ever adjudicated as won.
const MAX_TURNS: u32 = 1_000;

/// How a game ended for the first of the pairing.
pub struct Finish {
    pub ending: Ending,
    pub turns: u32,
    pub pace: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    /// Nobody won.
    Drawn,
    Lost,
}

impl Ending {
    pub fn of(is_winner: bool) -> Self {
        if is_winner { Self::Won } else { Self::Lost }
    }
}

pub struct Played {
    pub record: Record,
    /// The side that the first of the pairing had.
    pub side: Side,
    /// For each turn, what its player made of the position.
    pub scores: Vec<Option<Score>>,
    /// The time for a move, if the opponent was a binary.
    pub pace: Option<Duration>,
}

impl Played {
    pub fn points(&self, side: Side) -> f64 {
        match self.record.game().outcome() {
            Some(Outcome::Checkmate(winner)) => f64::from(winner == side),
            _ => 0.5,
        }
    }

    pub fn finish(&self) -> Finish {
        let ending = match self.record.game().outcome() {
            Some(Outcome::Checkmate(winner)) => Ending::of(winner == self.side),
            _ => Ending::Drawn,
        };
        Finish { ending, turns: self.record.game().turns(), pace: self.pace }
    }
}

/// Works through the numbers on every core. `take` gets each result as it comes, and may end the run.
pub fn run_all<T: Send>(
    numbers: Range<u64>,
    work: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) {
    let bar = ProgressBar::new(numbers.end - numbers.start);
    let (numbers, (sender, results)) = (Mutex::new(numbers), mpsc::channel());
    let next_number = || numbers.lock().unwrap().next();
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
            let mut results = std::iter::from_fn(next_number).map(&work);
            scope.spawn(move || results.try_for_each(|result| sender.send(result).ok()));
        }
        let _ = bar.wrap_iter(results.into_iter()).try_for_each(&mut take);
    });
    bar.finish_and_clear();
}

pub fn collect_all<T: Send>(numbers: Range<u64>, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let mut all = Vec::new();
    run_all(
        numbers,
        |number| (number, work(number)),
        |result| {
            all.push(result);
            ControlFlow::Continue(())
        },
    );
    all.sort_by_key(|(number, _)| *number);
    all.into_iter().map(|(_, result)| result).collect()
}

/// Each two games share a random opening, with the sides exchanged.
pub fn play(players: [Player; 2], limit: Limit, number: u64) -> Played {
    let mut rng = fastrand::Rng::with_seed(number / 2);
    play_on(
        opening(OPENING_TURNS, &mut rng),
        [Side::One, Side::Two][number as usize % 2],
        players,
        [limit; 2],
        &mut rng,
    )
}

/// The first player has side 1 in the first of the starts, and side 2 in the second, by turns.
pub fn play_from(starts: &[Position], players: [Player; 2], limit: Limit, number: u64) -> Played {
    let index = number as usize % 2;
    let record = Record::new(starts[index % starts.len()].clone());
    play_on(record, [Side::One, Side::Two][index], players, [limit; 2], &mut fastrand::Rng::with_seed(number))
}

pub fn opening(turns: u32, rng: &mut fastrand::Rng) -> Record {
    let mut record = Record::new(Position::start());
    for _ in 0..turns {
        let mut moves = record.game().position().legal_moves();
        moves.sort();
        rng.choice(moves).into_iter().for_each(|chosen| record.push(Act::Move(chosen)).unwrap());
    }
    record
}

/// The first player has `side`. Against a binary, the other gets the time that it takes.
pub fn play_on(
    mut record: Record,
    side: Side,
    players: [Player; 2],
    limits: [Limit; 2],
    rng: &mut fastrand::Rng,
) -> Played {
    let (mut seated, mut scores) = (players.map(Seated::new), vec![None; record.acts().len()]);
    // Whoever could claim a draw is taken to do so.
    while record.game().outcome().is_none()
        && record.game().draw_claim().is_none()
        && record.game().turns() < MAX_TURNS
    {
        let index = usize::from(record.game().position().turn() != side);
        let limit = seated[1 - index]
            .pace()
            .filter(|_| seated[index].pace().is_none())
            .map_or(limits[index], Limit::Time);
        let (chosen, score) = seated[index].choose(record.game(), limit, rng);
        record.push(Act::Move(chosen)).unwrap();
        scores.push(score);
    }
    Played { record, side, scores, pace: seated[1].pace() }
}
