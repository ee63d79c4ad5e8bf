//! Positions from self-play, with what the search made of them and how the game ended.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};

use sovereign_engine::{Level, Limit};
use sovereign_rules::{Board, Piece, Position, Record, Role, Side, Square, Turn};

use crate::games::{Played, opening, play_on, run_all};
use crate::players::Player;

/// One game in so many starts from a thinned-out board, as few whole games reach an ending.
const ENDING_EVERY: u64 = 5;
/// A game that drags on would weigh too much.
const MOST_TURNS: usize = 200;

/// A line of a file: a FEN, the move played, the mover's score in pawns and their points, between tabs.
pub struct Saved {
    pub turn: Turn,
    pub pawns: f32,
    pub points: f32,
}

pub fn save(numbers: Range<u64>, limit: Limit, path: &Path) -> Result<(), Box<dyn Error>> {
    let (mut file, mut written) = (BufWriter::new(File::create(path)?), Ok(()));
    run_all(
        numbers,
        |number| lines(&self_play(number, limit)),
        |lines| {
            written = file.write_all(lines.as_bytes()).and_then(|()| file.flush());
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    Ok(written?)
}

fn self_play(number: u64, limit: Limit) -> Played {
    let (mut rng, players) = (fastrand::Rng::with_seed(number), [Player::Level(Level::STRONGEST); 2]);
    let record = match number % ENDING_EVERY {
        0 => Record::new(std::iter::repeat_with(|| ending(&mut rng)).flatten().next().unwrap()),
        _ => opening(rng.u32(2..14), &mut rng),
    };
    play_on(record, Side::One, players, [limit; 2], &mut rng)
}

fn ending(rng: &mut fastrand::Rng) -> Option<Position> {
    let (record, kept) = (opening(rng.u32(20..80), rng), rng.u8(8..50));
    let position = record.game().position();
    let board: &Board = position.board();
    let pieces: Vec<_> =
        board.pieces().filter(|(_, piece)| piece.role == Role::King || rng.u8(..100) < kept).collect();
    set_up(
        &pieces,
        position.turn(),
        [Side::One, Side::Two].map(|side| position.owned(side).unwrap().letter()),
    )
}

/// `owned` has the letters of the sides' colors.
pub fn set_up(pieces: &[(Square, Piece)], turn: Side, owned: [char; 2]) -> Option<Position> {
    let mut cells = vec![None; 256];
    for (square, piece) in pieces {
        if cells[square.index()].replace(format!("{}{}", piece.color.letter(), piece.role.letter())).is_some()
        {
            return None;
        }
    }
    let rank = |rank: &[Option<String>]| -> String {
        let runs = rank.chunk_by(|one, other| one.is_none() && other.is_none());
        runs.map(|run| run[0].clone().unwrap_or(run.len().to_string())).collect()
    };
    let board = cells.chunks(16).rev().map(rank).collect::<Vec<_>>().join("/");
    format!("{board} {} {} {} - 40", turn as u8 + 1, owned[0], owned[1]).parse().ok()
}

fn lines(game: &Played) -> String {
    let line = |(turn, score): (Turn, &Option<sovereign_engine::Score>)| {
        Some(format!(
            "{}\t{}\t{}\t{}\n",
            turn.before(),
            turn.act(),
            (*score)?.pawns(),
            game.points(turn.side())
        ))
    };
    game.record.turns().zip(&game.scores).take(MOST_TURNS).filter_map(line).collect()
}

pub fn read(paths: &[PathBuf], mut take: impl FnMut(Saved)) -> Result<(), Box<dyn Error>> {
    for path in paths {
        let file = File::open(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        for (number, line) in (1..).zip(BufReader::new(file).lines()) {
            take(
                parse(&line?)
                    .ok_or_else(|| format!("line {number} of {} is no saved position", path.display()))?,
            );
        }
    }
    Ok(())
}

fn parse(line: &str) -> Option<Saved> {
    let [fen, played, pawns, points] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let turn = Turn::new(&fen.parse().ok()?, played.parse().ok()?).ok()?;
    Some(Saved { turn, pawns: pawns.parse().ok()?, points: points.parse().ok()? })
}
