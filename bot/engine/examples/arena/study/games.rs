//! Self-play from the standard start, for learning what wins. A run saves each game as it ends, and can be taken up again.

use std::collections::HashSet;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::ops::{ControlFlow, Range};
use std::path::Path;

use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::{Act, Game, Move, Outcome, Position, Side, Turn};

use crate::games::run_all;

/// In the first turns, the second-best move is played once in so many, so that the games spread over the sound openings.
const EXPLORING_TURNS: u32 = 12;
const EXPLORES_ONCE_IN: u8 = 6;
const MAX_TURNS: u32 = 400;

pub struct StudyGame {
    pub number: u64,
    /// Side 1's share of the point.
    pub points: f64,
    pub moves: Vec<Move>,
    /// Each mover's lead by the search, in pawns.
    pub leads: Vec<f32>,
}

impl StudyGame {
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.moves.iter().scan(Position::start(), |position, &played| {
            let turn = Turn::new(position, played).ok()?;
            *position = turn.after().clone();
            Some(turn)
        })
    }

    pub fn points_of(&self, side: Side) -> f64 {
        if side == Side::One { self.points } else { 1.0 - self.points }
    }

    fn line(&self) -> String {
        let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        let leads: Vec<_> = self.leads.iter().map(|lead| format!("{lead:.1}")).collect();
        format!("{}\t{}\t{}\t{}\n", self.number, self.points, moves.join(" "), leads.join(" "))
    }

    fn read(line: &str) -> Result<Self, Box<dyn Error>> {
        let [number, points, moves, leads] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err("a game has four fields".into());
        };
        Ok(Self {
            number: number.parse()?,
            points: points.parse()?,
            moves: moves.split(' ').map(str::parse).collect::<Result<_, _>>()?,
            leads: leads.split(' ').map(str::parse).collect::<Result<_, _>>()?,
        })
    }
}

pub fn load(path: &Path) -> Result<Vec<StudyGame>, Box<dyn Error>> {
    let mut games: Vec<_> =
        fs::read_to_string(path)?.lines().map(StudyGame::read).collect::<Result<_, _>>()?;
    games.sort_by_key(|game| game.number);
    Ok(games)
}

/// Plays those of the games that the file does not have yet.
pub fn play_all(numbers: Range<u64>, nodes: u64, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let saved: HashSet<_> = load(path)?.iter().map(|game| game.number).collect();
    let mut written = Ok(());
    let play_new = |number| (!saved.contains(&number)).then(|| play(number, nodes));
    run_all(numbers, play_new, |game| {
        written = game.map_or(Ok(()), |game| file.write_all(game.line().as_bytes()));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    Ok(written?)
}

/// The games take the first moves in turn. Nobody swaps, so that a result shows what the first move is worth.
fn play(number: u64, nodes: u64) -> StudyGame {
    let mut rng = fastrand::Rng::with_seed(number);
    let mut engine = Engine::new();
    let mut game = Game::new(Position::start());
    let mut firsts = game.position().legal_moves();
    firsts.sort();
    let mut moves = vec![firsts[number as usize % firsts.len()]];
    let mut leads = vec![0.0];
    game.act(Act::Move(moves[0])).expect("a legal move");
    while game.outcome().is_none() && game.draw_claim().is_none() && game.turns() < MAX_TURNS {
        let limit = rng.u64(nodes * 3 / 4..=nodes * 5 / 4);
        let mut thought =
            engine.think(&game, Level::STRONGEST, Limit::Nodes(limit), rng.u64(..)).expect("a live game");
        if game.turns() < EXPLORING_TURNS && rng.u8(..EXPLORES_ONCE_IN) == 0 {
            let others = game.position().legal_moves().into_iter().filter(|&other| other != thought.best);
            thought = engine
                .best_of(&game, others.collect(), limit, &|| false)
                .map_or(thought, |second| second.thought);
        }
        game.act(Act::Move(thought.best)).expect("a legal move");
        moves.push(thought.best);
        leads.push(thought.score.pawns() as f32);
    }
    let points = match game.outcome() {
        Some(Outcome::Checkmate(winner)) => f64::from(winner == Side::One),
        _ => 0.5,
    };
    StudyGame { number, points, moves, leads }
}
