//! Plays matches between levels and plain opponents, and tunes the evaluation by self-play.
//!
//! `cargo run --release --example arena -- table`

mod games;
mod players;
mod tuner;

use clap::{Parser, Subcommand};
use games::Tally;
use players::Player;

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
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play every pairing of the strength table
    Table,
    /// Play one pairing. A player is a level from 1 to 5, random, material1 or material3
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

fn main() -> Result<(), String> {
    let Cli { games, nodes, seed, command } = Cli::parse();
    let pairings = match command {
        Command::Table => TABLE
            .iter()
            .map(|(player, opponent)| Ok((player.parse()?, opponent.parse()?)))
            .collect::<Result<_, String>>()?,
        Command::Match { player, opponent } => vec![(player, opponent)],
        Command::Tune { training_games } => {
            let weights = Box::new(tuner::tune(training_games, nodes, seed + games));
            vec![(Player::Trial(Box::leak(weights)), "5".parse()?)]
        }
    };
    println!("| player | opponent | won by mate | drawn | lost | score | 95% interval | turns a game |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (player, opponent) in pairings {
        let tally = Tally::of(&games::play_match(player, opponent, nodes, seed..seed + games));
        println!("| {player} | {opponent} | {tally} |");
    }
    Ok(())
}
