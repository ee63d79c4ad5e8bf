//! The command line.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, time::Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand};
use sovereign_data::Store;
use sovereign_render::{Picture, Style};
use sovereign_rules::{Move, Pgn, Position, Record};

use crate::config::Config;
use crate::service::MAX_IMPORT_BYTES;
use crate::view::record::MAX_FILE_BYTES;
use crate::{decode, discord, terminal};

/// Sovereign Chess in Discord. With no command, runs the bot.
///
/// Settings come from the environment or a .env file: DISCORD_TOKEN (required), DATABASE_PATH,
/// DISCORD_GUILD_ID and DISCORD_API_URL.
#[derive(Parser)]
#[command(name = "sovereign-chess", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal; needs no token
    Play {
        #[command(flatten)]
        start: Start,
    },
    /// Play moves on a position, then print its FEN, status and legal moves as JSON
    Moves {
        #[command(flatten)]
        start: Start,
        /// In any form that /move reads
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Count the sequences of legal moves to a depth
    Perft {
        #[arg(value_parser = clap::value_parser!(u8).range(..=32))]
        depth: u8,
        #[command(flatten)]
        start: Start,
    },
    /// Draw a position as a PNG
    Render {
        #[command(flatten)]
        start: Start,
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Turn a game record into an animated GIF
    Replay {
        /// An exported game, or a list of moves
        file: PathBuf,
        /// The file to write
        #[arg(long, value_name = "GIF")]
        out: PathBuf,
    },
    /// Copy the database, also while the bot runs
    Backup {
        /// The copy to create
        file: PathBuf,
    },
}

#[derive(Args)]
struct Start {
    /// The position [default: the standard start]
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    fn position(&self) -> Result<Position> {
        self.fen.as_deref().map_or(Ok(Position::start()), str::parse).context("the FEN is not valid")
    }
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self.command {
            None => discord::run(&Config::load()?),
            Some(Command::Play { start }) => terminal::play(start.position()?),
            Some(Command::Moves { start, moves }) => print_moves(start.position()?, &moves),
            Some(Command::Perft { depth, start }) => perft(&start.position()?, depth),
            Some(Command::Render { start, out }) => write(&out, &Picture::new(start.position()?).to_png()),
            Some(Command::Replay { file, out }) => {
                let record = read_record(&file).with_context(|| format!("cannot read {}", file.display()))?;
                write(&out, &sovereign_render::replay(&record, Style::default(), MAX_FILE_BYTES))
            }
            Some(Command::Backup { file }) => {
                let database = Config::load()?.database;
                Store::backup(&database, &file)
                    .with_context(|| format!("cannot copy {} to {}", database.display(), file.display()))
            }
        }
    }
}

fn print_moves(mut position: Position, texts: &[String]) -> Result<()> {
    for (number, text) in (1..).zip(texts) {
        let chosen = position.read_move(text).with_context(|| format!("move {number}, {text:?}"))?;
        position = position.play(chosen)?;
    }
    let mut moves: Vec<_> = position.legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    print(
        serde_json::json!({ "fen": position.to_string(), "status": position.status().to_string(), "moves": moves }),
    )
}

fn read_record(path: &Path) -> Result<Record> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_IMPORT_BYTES, "it is larger than {} KB", MAX_IMPORT_BYTES >> 10);
    Ok(decode::text(&bytes).parse::<Pgn>()?.record)
}

fn perft(position: &Position, depth: u8) -> Result<()> {
    let started = Instant::now();
    let nodes = sovereign_rules::perft(position, depth);
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{seconds:.3} s, {:.1} million nodes a second", nodes as f64 / seconds / 1e6);
    print(nodes)
}

/// Unlike `println!`, does not panic on a closed pipe.
fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
