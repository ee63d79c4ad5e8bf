use std::sync::Mutex;
use std::{ops::Range, thread};

use indicatif::ProgressBar;
use sovereign_rules::{Act, Outcome, Position, Record, Side};

use crate::players::Player;

const OPENING_TURNS: u32 = 6;
/// A game that gets this far counts as drawn. Nothing is ever adjudicated as won.
const MAX_TURNS: u32 = 1_000;

/// How a game ended for the first of the pairing.
pub struct Finish {
    pub ending: Ending,
    pub turns: u32,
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
        Finish { ending, turns: self.record.game().turns() }
    }
}

/// Each two games share a random opening, with the sides exchanged.
pub fn play_match(player: Player, opponent: Player, nodes: u64, numbers: Range<u64>) -> Vec<Played> {
    play_all(numbers, |number| play([player, opponent], nodes, number))
}

/// Plays the numbered games on every core.
pub fn play_all<T: Send>(numbers: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let bar = ProgressBar::new(numbers.end - numbers.start);
    let (numbers, played) = (Mutex::new(numbers), Mutex::new(Vec::new()));
    let next_number = || numbers.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(number) = next_number() {
                    let game = play(number);
                    played.lock().unwrap().push((number, game));
                    bar.inc(1);
                }
            });
        }
    });
    bar.finish_and_clear();
    let mut played = played.into_inner().unwrap();
    played.sort_by_key(|(number, _)| *number);
    played.into_iter().map(|(_, game)| game).collect()
}

fn play(players: [Player; 2], nodes: u64, number: u64) -> Played {
    let side = Side::ALL[number as usize % 2];
    let (mut record, mut rng) = (Record::new(Position::start()), fastrand::Rng::with_seed(number / 2));
    let mut engines = players.map(Player::engine);
    // Whoever could claim a draw is taken to do so.
    while record.game().outcome().is_none()
        && record.game().draw_claim().is_none()
        && record.game().turns() < MAX_TURNS
    {
        let game = record.game();
        let index = usize::from(game.position().turn() != side);
        let player = if game.turns() < OPENING_TURNS { Player::Random } else { players[index] };
        let chosen = player.choose(&mut engines[index], &game.clone().into(), nodes, &mut rng);
        record.push(Act::Move(chosen)).unwrap();
    }
    Played { record, side }
}
