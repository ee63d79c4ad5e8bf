//! The command line.

use sovereign_rules::{Act, Game, Pgn, Position, Side, Turn, Variant};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Parser, Subcommand};
use serde_json::json;
use sovereign_data::First;
use sovereign_engine::{Analysis, Engine, Level, Limit, Rung};
use sovereign_render::{Scene, View};

use crate::config::Config;
use crate::operating::{by_hand, doctor, health};
use crate::service::{Failure, MAX_GAME_BYTES, MAX_IMPORT_BYTES, Refusal};
use crate::view::records::record::{MAX_FILE_BYTES, placings_of};
use crate::{app, serve, terminal};

/// Sovereign Chess in Discord. With no command, runs the bot.
///
/// Settings come from the environment or a .env file: DISCORD_TOKEN (required), DATABASE_PATH,
/// BACKUP_DIR, DISCORD_GUILD_ID, DISCORD_API_URL, WEB_URL and WEB_LISTEN.
#[derive(Parser)]
#[command(name = "sovereign-chess", version = env!("VERSION_WITH_COMMIT"))]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Read the settings from this file in place of .env
    #[arg(long, global = true, value_name = "FILE")]
    settings: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the browser, on this machine; needs no token
    Web {
        /// 0 picks a free one
        #[arg(long, default_value_t = 8788)]
        port: u16,
    },
    /// Play a game in the terminal; needs no token
    Play {
        #[command(flatten)]
        start: Start,
        /// Play against the computer, at a level from 1 to 5, which are like the ladder's rungs 2, 3, 4, 8 and 18
        #[arg(long, visible_alias = "level", value_name = "LEVEL", value_parser = level)]
        #[arg(num_args = 0..=1, default_missing_value = "3")]
        computer: Option<Level>,
        /// Who moves first: me, opponent or random
        #[arg(long, default_value = "me")]
        first: First,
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
    /// Print the computer's move
    Best {
        #[command(flatten)]
        start: Start,
        /// From 1 to 5, which are like the ladder's rungs 2, 3, 4, 8 and 18
        #[arg(long, value_parser = level, default_value = "5")]
        level: Level,
        /// A rung of the ladder in place of a level, for two players
        #[arg(long, value_parser = rung, conflicts_with = "level")]
        rung: Option<Rung>,
        /// Stop after this many positions instead of two seconds
        #[arg(long)]
        nodes: Option<u64>,
        /// Think for so many milliseconds instead
        #[arg(long, conflicts_with = "nodes")]
        millis: Option<u64>,
        /// With --nodes, makes the search repeatable
        #[arg(long)]
        seed: Option<u64>,
        /// Moves to play first, so that it sees repetitions
        moves: Vec<String>,
    },
    /// Turn a game record into an animated GIF
    Replay {
        /// An exported game, or a list of moves
        file: PathBuf,
        /// The file to write
        #[arg(long, value_name = "GIF")]
        out: PathBuf,
        /// Which game, of a file with several, counted from 1
        #[arg(long, value_name = "N")]
        game: Option<u32>,
    },
    /// Tell how a game for two was won and lost
    Review {
        /// An exported game, or a list of moves
        file: PathBuf,
        /// Which game, of a file with several, counted from 1
        #[arg(long, value_name = "N")]
        game: Option<u32>,
        /// Print the chances, the turning point and the mistakes as JSON
        #[arg(long)]
        json: bool,
    },
    /// Check the settings, the database, the token, the application, the gateway, the backups and the board; changes nothing
    Doctor,
    /// Exit 0 if a bot is serving on the database, and otherwise 1, with the cause
    Health,
    /// Copy the database, also while the bot runs
    Backup {
        /// The copy to create
        file: PathBuf,
    },
    /// Put a backup in the database's place, while the bot is stopped; the old database is kept
    Restore {
        /// The backup
        file: PathBuf,
    },
}

#[derive(Args)]
struct Start {
    /// The position; "royale" is the start for four [default: the start for two]
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    fn position(&self) -> Result<Position> {
        self.fen.as_deref().map_or(Ok(Position::start()), str::parse).context("the FEN is not valid")
    }
}

fn level(text: &str) -> Result<Level> {
    text.parse().ok().and_then(Level::new).context("a level is a number from 1 to 5")
}

fn rung(text: &str) -> Result<Rung> {
    text.parse()
        .ok()
        .and_then(Rung::new)
        .with_context(|| format!("a rung is a number from 1 to {}", Rung::TOP.number()))
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let config = || Config::load(self.settings.as_deref());
        match self.command {
            None => serve::bot(&config()?),
            Some(Command::Play { start, computer, first }) => {
                serve::terminal(start.position()?, computer, first)
            }
            Some(Command::Best { start, level, rung, nodes, millis, seed, moves }) => {
                let time = Limit::Time(millis.map_or(Level::THINKING_TIME, Duration::from_millis));
                let limit = nodes.map_or(time, Limit::Nodes);
                let seed = seed.unwrap_or_else(|| fastrand::u64(..));
                print(best(&play_out(start.position()?, &moves)?, level, rung, limit, seed)?)
            }
            Some(Command::Moves { start, moves }) => print_moves(start.position()?, &moves),
            Some(Command::Perft { depth, start }) => perft(&start.position()?, depth),
            Some(Command::Render { start, out }) => write(&out, &Scene::new(&start.position()?).to_png()),
            Some(Command::Replay { file, out, game }) => {
                let read = read_record(&file, game)?;
                ensure!(!is_same_file(&file, &out), "--out would overwrite the record");
                write(
                    &out,
                    &sovereign_render::animate(
                        &read.record,
                        &placings_of(&read),
                        View::default(),
                        MAX_FILE_BYTES,
                    ),
                )
            }
            Some(Command::Review { file, game, json }) => {
                let read = read_record(&file, game)?;
                print(terminal::review(read.record, json)?)
            }
            Some(Command::Web { port }) => serve::local_board(port, config()),
            Some(Command::Doctor) => doctor::run(config()),
            Some(Command::Health) => print(health::check(&config()?.database)?),
            Some(Command::Backup { file }) => by_hand::back_up(&config()?.database, &file),
            Some(Command::Restore { file }) => print(by_hand::restore(&file, &config()?.database)?),
        }
    }
}

fn play_out(start: Position, texts: &[String]) -> Result<Game> {
    let mut game = Game::new(start);
    for (number, text) in (1..).zip(texts) {
        let mut play = || -> Result<()> { Ok(game.act(game.position().read_act(text)?)?) };
        play().with_context(|| format!("move {number}, {text:?}"))?;
    }
    Ok(game)
}

fn best(game: &Game, level: Level, rung: Option<Rung>, limit: Limit, seed: u64) -> Result<Act> {
    let found = match (rung, game.position().variant()) {
        (None, _) => Engine::new().analyze(game, level, limit, seed, || false),
        (Some(rung), Variant::TwoPlayer) => Engine::new().analyze_as(game, rung, limit, seed, || false),
        (Some(_), Variant::Royale) => bail!("the ladder is for two players; use --level for four"),
    };
    if let Some(Analysis { thought, line, depth, nodes, .. }) = &found {
        let score = match (thought.score.mate_in(), (-thought.score).mate_in()) {
            (Some(turns), _) => format!("mate in {turns}"),
            (_, Some(turns)) => format!("mated in {turns}"),
            _ => format!("{:+.2}", thought.score.pawns()),
        };
        let line: Vec<_> = line.iter().map(ToString::to_string).collect();
        writeln!(io::stderr(), "depth {depth}, {nodes} positions, score {score}, line {}", line.join(" "))?;
    }
    let found = found.map(|found| Act::Move(found.thought.best));
    found.or(game.position().forced().map(Act::Forced)).with_context(|| match game.position() {
        Position::TwoPlayer(position) => format!("there is no legal move: it is {}", position.status()),
        Position::Royale(_) => "there is no legal move: only one king is left".to_owned(),
    })
}

fn print_moves(mut position: Position, texts: &[String]) -> Result<()> {
    for (number, text) in (1..).zip(texts) {
        let play = || match position.read_act(text)? {
            Act::Swap => bail!("the swap changes no position"),
            act => Ok(position.after(act)?),
        };
        position = play().with_context(|| format!("move {number}, {text:?}"))?;
    }
    let mut turns: Vec<_> = position.legal_moves().into_iter().map(Act::Move).collect();
    turns.extend(position.forced().map(Act::Forced));
    turns.sort_by_cached_key(Act::to_string);
    let names = |turns: &[Act]| turns.iter().map(Act::to_string).collect::<Vec<_>>();
    let mut report = json!({ "fen": position.to_string(), "status": position.status().to_string(), "moves": names(&turns) });
    if let Position::Royale(royale) = &position {
        turns.retain(|&act| Turn::of(&position, act).is_ok_and(|turn| turn.is_risky()));
        report["risky"] = names(&turns).into();
        report["checks"] =
            position.sides().filter(|&side| !position.checkers(side).is_empty()).map(Side::number).collect();
        if royale.is_over() {
            report["status"] = "over".into();
            report["results"] = position.sides().map(|side| royale.placing(side).to_string()).collect();
        }
    }
    print(report)
}

fn read_record(path: &Path, wanted: Option<u32>) -> Result<Pgn> {
    read_game_of_file(path, wanted).with_context(|| format!("cannot read {}", path.display()))
}

fn read_game_of_file(path: &Path, wanted: Option<u32>) -> Result<Pgn> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_IMPORT_BYTES, "it is larger than {} MB", MAX_IMPORT_BYTES >> 20);
    match app::read_import::<Pgn>(&bytes, wanted) {
        Ok(game) => Ok(game),
        Err(Failure::Refused(Refusal::BadRecord(error))) => Err(error.into()),
        Err(Failure::Refused(Refusal::SeveralGames(first, count))) => {
            let lines: Vec<_> = (1..)
                .zip(first)
                .map(|(number, game)| format!("{number}. {}", game.replace(char::is_control, " ")))
                .collect();
            bail!("choose one of its games with --game, from 1 to {count}:\n{}", lines.join("\n"))
        }
        Err(_) => bail!("the game is larger than {} KB", MAX_GAME_BYTES >> 10),
    }
}

fn perft(position: &Position, depth: u8) -> Result<()> {
    let started = Instant::now();
    let nodes = position.perft(depth);
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{seconds:.3} s, {:.1} million nodes a second", nodes as f64 / seconds / 1e6);
    print(nodes)
}

/// Unlike `println!`, does not panic on a closed pipe.
fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
