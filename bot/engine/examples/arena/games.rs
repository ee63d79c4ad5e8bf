use std::sync::Mutex;
use std::{fmt, ops::Range, thread};

use indicatif::ProgressBar;
use sovereign_rules::{Act, Outcome, Position, Record, Side};

use crate::players::Player;

const OPENING_TURNS: u32 = 6;
/// A game that gets this far counts as drawn. Nothing is ever adjudicated as won.
const MAX_TURNS: u32 = 1_000;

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
}

/// Plays on every core. Each two games share a random opening, with the sides exchanged.
pub fn play_match(player: Player, opponent: Player, nodes: u64, numbers: Range<u64>) -> Vec<Played> {
    let bar = ProgressBar::new(numbers.end - numbers.start);
    let (numbers, played) = (Mutex::new(numbers), Mutex::new(Vec::new()));
    let next_number = || numbers.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(number) = next_number() {
                    let game = play([player, opponent], nodes, number);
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
        record.push(Act::Move(player.choose(&mut engines[index], game, nodes, &mut rng))).unwrap();
    }
    Played { record, side }
}

pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
    turns: u32,
}

impl Tally {
    pub fn of(games: &[Played]) -> Self {
        let count = |points: f64| games.iter().filter(|game| game.points(game.side) == points).count();
        Self {
            wins: count(1.0),
            draws: count(0.5),
            losses: count(0.0),
            turns: games.iter().map(|game| game.record.game().turns()).sum(),
        }
    }
}

/// The score with its Wilson interval, which stays honest near 100%.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let Self { wins, draws, losses, turns } = *self;
        let games = (wins + draws + losses) as f64;
        let score = (wins as f64 + draws as f64 / 2.0) / games;
        let middle = score + Z * Z / (2.0 * games);
        let spread = Z * (score * (1.0 - score) / games + (Z / (2.0 * games)).powi(2)).sqrt();
        let [low, high] = [middle - spread, middle + spread].map(|end| 100.0 * end / (1.0 + Z * Z / games));
        write!(
            f,
            "{wins} | {draws} | {losses} | {:.1}% | {low:.0}–{high:.0}% | {:.0}",
            100.0 * score,
            f64::from(turns) / games
        )
    }
}
