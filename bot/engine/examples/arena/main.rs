//! Plays matches, and learns the evaluation and the puzzles from self-play.
//!
//! `cargo run --release --example arena -- --help`

mod advice;
mod combinations;
mod endings;
mod games;
mod mining;
mod players;
mod positions;
mod royale;
mod samples;
mod study;
mod tally;
mod training;

use std::error::Error;
use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};
use players::Player;
use sovereign_engine::tuning::TERM_NAMES;
use sovereign_engine::{Limit, Rung};
use sovereign_rules::{Position, Variant};
use tally::Tally;

#[derive(Parser)]
struct Cli {
    /// Games in each pairing
    #[arg(long, global = true, default_value_t = 100)]
    games: u64,
    /// The node limit for a move
    #[arg(long, global = true, default_value_t = 20_000)]
    nodes: u64,
    /// A time for each move, in place of the node limit
    #[arg(long, global = true)]
    millis: Option<u64>,
    /// Chooses the openings
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// Play the game for four, the player against three of the opponent
    #[arg(long, global = true)]
    royale: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play every pairing of the strength table
    Table,
    /// Play one pairing. A player is a level from 1 to 5, rung1 and up, random, taker, material1, material3, sum (level 5 with
    /// no network), a network's .bin file, or a sovereign-chess binary, whose time for a move the other then gets
    Match {
        player: Player,
        opponent: Player,
        /// Stop once it is clear whether the player is stronger by this much, or not at all
        #[arg(long, value_name = "ELO")]
        sprt: Option<f64>,
        /// Two FENs to start from in place of random openings: the player has side 1 in the first, and side 2 in the second
        #[arg(long, num_args = 2)]
        from: Vec<Position>,
    },
    /// Play each rung of the ladder against the one below it
    Ladder {
        #[arg(default_value_t = 2)]
        first: u8,
        #[arg(default_value_t = Rung::TOP.number())]
        last: u8,
    },
    /// Hunt a lone king with a queen, and with two rooks
    Endings,
    /// Review lost games between rungs with the node limit as the budget, and check each review 30 times as deeply
    Advice,
    /// Give a queen or a rook away in each of some games, and count how often the review names that move
    Gifts,
    /// Print those puzzles of a file that still hold at the node limit
    Confirm { puzzles: PathBuf },
    /// Print puzzles of two moves or more from the study's games, each confirmed at the node limit
    Combinations {
        file: PathBuf,
        /// How many mates in two to find
        #[arg(long, default_value_t = 60)]
        mates: usize,
        /// How many that are no mates
        #[arg(long, default_value_t = 100)]
        others: usize,
    },
    /// Print what the study's games say about strategy. Searches get the node limit
    Study {
        file: PathBuf,
        /// Write the opening book here
        #[arg(long)]
        book: Option<PathBuf>,
    },
    /// Print the puzzles among saved positions, each confirmed at the node limit
    Puzzles {
        #[arg(required = true)]
        positions: Vec<PathBuf>,
        /// The most of one theme
        #[arg(long, default_value_t = 110)]
        quota: usize,
    },
    /// Save the positions of self-play games, with their results
    SelfPlay { out: PathBuf },
    /// Play games from the standard start for the study of strategy, and add them to a file
    StudyGames { file: PathBuf },
    /// Fit the weights to saved positions and print them
    Fit {
        #[arg(required = true)]
        positions: Vec<PathBuf>,
        /// Train a network too, and write it here
        #[arg(long)]
        network: Option<PathBuf>,
        #[arg(long, default_value_t = 12)]
        epochs: usize,
    },
}

const TABLE: [(&str, &str); 8] = [
    ("5", "random"),
    ("5", "material1"),
    ("5", "material3"),
    ("1", "material1"),
    ("5", "4"),
    ("4", "3"),
    ("3", "2"),
    ("2", "1"),
];
const ROYALE_TABLE: [(&str, &str); 2] = [("5", "taker"), ("5", "2")];

fn main() -> Result<(), Box<dyn Error>> {
    let Cli { games, nodes, millis, seed, royale, command } = Cli::parse();
    let limit = millis.map_or(Limit::Nodes(nodes), |millis| Limit::Time(Duration::from_millis(millis)));
    let (variant, table) =
        if royale { (Variant::Royale, &ROYALE_TABLE[..]) } else { (Variant::TwoPlayer, &TABLE[..]) };
    let numbers = seed..seed + games;
    let print_heading = || {
        println!("| player | opponent | won | drawn | lost | score | 95% interval | turns a game |");
        println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    };
    match command {
        Command::Table => {
            print_heading();
            for (player, opponent) in table {
                play_match(variant, [player.parse()?, opponent.parse()?], limit, numbers.clone(), None, &[]);
            }
        }
        Command::Match { player, opponent, .. }
            if royale
                && [player, opponent]
                    .iter()
                    .any(|player| matches!(player, Player::Material(_) | Player::Rung(_))) =>
        {
            return Err("the material counters and the rungs play only the game for two".into());
        }
        Command::Match { player, opponent, sprt, from } => {
            print_heading();
            play_match(variant, [player, opponent], limit, numbers, sprt, &from);
        }
        _ if royale => return Err("only matches are played with four".into()),
        Command::Ladder { first, last } => {
            print_heading();
            for rung in (first.max(2)..=last).filter_map(Rung::new) {
                play_match(
                    variant,
                    [rung, rung.moved_by(-1)].map(Player::Rung),
                    limit,
                    numbers.clone(),
                    None,
                    &[],
                );
            }
        }
        Command::Gifts => advice::measure_gifts(numbers, nodes),
        Command::Confirm { puzzles } => mining::confirm(&puzzles, nodes)?,
        Command::Combinations { file, mates, others } => {
            combinations::mine(&study::games::load(&file)?, [mates, others], nodes)
        }
        Command::Study { file, book } => study::report(&study::games::load(&file)?, book.as_deref(), nodes)?,
        Command::Endings => endings::measure(numbers, limit),
        Command::Advice => advice::measure(numbers, nodes),
        Command::Puzzles { positions, quota } => mining::mine(&positions, quota, nodes)?,
        Command::SelfPlay { out } => positions::save(numbers, limit, &out)?,
        Command::StudyGames { file } => study::games::play_all(numbers, nodes, &file)?,
        Command::Fit { positions, network, epochs } => fit(&positions, network, epochs)?,
    }
    Ok(())
}

fn play_match(
    variant: Variant,
    players: [Player; 2],
    limit: Limit,
    numbers: Range<u64>,
    sprt: Option<f64>,
    starts: &[Position],
) {
    let mut tally = Tally { variant, games: Vec::new() };
    let play = |number| match variant {
        Variant::Royale => royale::play(players, limit, number),
        Variant::TwoPlayer if !starts.is_empty() => games::play_from(starts, players, limit, number).finish(),
        Variant::TwoPlayer => games::play(players, limit, number).finish(),
    };
    games::run_all(numbers, play, |game| {
        tally.games.push(game);
        sprt.and_then(|elo| tally.verdict(elo)).map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    });
    println!("| {} | {} | {tally} |", players[0], players[1]);
    let paces: Vec<_> = tally.games.iter().filter_map(|game| game.pace).collect();
    if let Some(pace) = paces.iter().sum::<Duration>().checked_div(paces.len() as u32) {
        eprintln!("each had {pace:.0?} a move");
    }
    if let Some(elo) = sprt {
        eprintln!(
            "{}",
            tally.verdict(elo).map_or("undecided", |passed| if passed { "stronger" } else { "not stronger" })
        );
    }
}

fn fit(paths: &[PathBuf], out: Option<PathBuf>, epochs: usize) -> Result<(), Box<dyn Error>> {
    let (mut samples, held_out) = samples::load(paths)?;
    let weights = training::fit(&mut samples);
    TERM_NAMES
        .iter()
        .zip(weights)
        .for_each(|(name, weight)| println!("    {name} = {},", weight.round() as i32));
    let error = samples::mean_error(&held_out, |sample| training::weighted_sum(&weights, sample));
    eprintln!("the weights' error on held-out games: {error:.5}");
    let Some(out) = out else { return Ok(()) };
    let network = training::train(&mut samples, &weights, epochs);
    eprintln!(
        "the network's: {:.5}",
        samples::mean_error(&held_out, |sample| training::lead(&network, sample))
    );
    Ok(std::fs::write(out, network.to_bytes())?)
}
