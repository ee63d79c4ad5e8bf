//! Plays matches between levels and plain opponents, and tunes the evaluation by self-play.
//!
//! `cargo run --release --example arena -- table`

mod games;
mod players;
mod royale;
mod tally;
mod tuner;

use clap::{Parser, Subcommand};
use games::Played;
use players::Player;
use sovereign_rules::any::Variant;
use tally::Tally;

#[derive(Parser)]
struct Cli {
    /// Games in each pairing
    #[arg(long, global = true, default_value_t = 100)]
    games: u64,
    /// The node limit for a move
    #[arg(long, global = true, default_value_t = 20_000)]
    nodes: u64,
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
    /// Play one pairing. A player is a level from 1 to 5, random, taker, material1 or material3
    Match { player: Player, opponent: Player },
    /// Fit the weights to self-play games, and try them against the current ones
    Tune {
        /// Games to learn from
        #[arg(long, default_value_t = 2_000)]
        training_games: u64,
    },
}

const TABLE: [(&str, &str); 7] =
    [("5", "random"), ("5", "material1"), ("5", "material3"), ("5", "4"), ("4", "3"), ("3", "2"), ("2", "1")];
const ROYALE_TABLE: [(&str, &str); 2] = [("5", "taker"), ("5", "2")];

fn main() -> Result<(), String> {
    let Cli { games, nodes, seed, royale, command } = Cli::parse();
    let (variant, table) =
        if royale { (Variant::Royale, &ROYALE_TABLE[..]) } else { (Variant::TwoPlayer, &TABLE[..]) };
    let pairings = match command {
        Command::Table => table
            .iter()
            .map(|(player, opponent)| Ok((player.parse()?, opponent.parse()?)))
            .collect::<Result<_, String>>()?,
        Command::Match { player: Player::Material(_), .. }
        | Command::Match { opponent: Player::Material(_), .. }
            if royale =>
        {
            return Err("the material counters play only the game for two".into());
        }
        Command::Tune { .. } if royale => return Err("the weights are tuned on the game for two".into()),
        Command::Match { player, opponent } => vec![(player, opponent)],
        Command::Tune { training_games } => {
            let weights = Box::new(tuner::tune(training_games, nodes, seed + games));
            vec![(Player::Trial(Box::leak(weights)), "5".parse()?)]
        }
    };
    let won = if royale { "won" } else { "won by mate" };
    println!("| player | opponent | {won} | drawn | lost | score | 95% interval | turns a game |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (player, opponent) in pairings {
        let numbers = seed..seed + games;
        let games = match variant {
            Variant::Royale => royale::play_match(player, opponent, nodes, numbers),
            Variant::TwoPlayer => {
                games::play_match(player, opponent, nodes, numbers).iter().map(Played::finish).collect()
            }
        };
        println!("| {player} | {opponent} | {} |", Tally { variant, games });
    }
    Ok(())
}
