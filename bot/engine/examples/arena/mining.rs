//! Looks through saved positions for puzzles.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use sovereign_engine::{Engine, Puzzle, Theme};
use sovereign_rules::Position;

use crate::games::run_all;
use crate::positions::{self, Saved};

/// A score of more pawns than this is a mate.
const MATING: f32 = 9_000.0;
/// Further ahead, too many moves win. Further behind, none does.
const UNDECIDED: std::ops::Range<f32> = 0.0..40.0;

/// Prints up to `quota` puzzles of each theme, and at most one from a game.
pub fn mine(paths: &[PathBuf], quota: usize, nodes: u64) -> Result<(), Box<dyn Error>> {
    let games = candidates(paths)?;
    let (counts, mut ids) = (Mutex::new(HashMap::<Theme, usize>::new()), HashSet::new());
    let is_wanted = |theme| counts.lock().unwrap().get(&theme).is_none_or(|&count| count < quota);
    let find = |number| {
        let (mut engine, mut wanted) =
            (None, games[number as usize].iter().filter(|(theme, ..)| is_wanted(*theme)));
        wanted.find_map(|(_, is_mate, position)| match is_mate {
            true => Puzzle::find_mate(position),
            false => Puzzle::find(engine.get_or_insert_with(Engine::new), position, nodes),
        })
    };
    run_all(0..games.len() as u64, find, |found| {
        if let Some(puzzle) = found.filter(|puzzle| is_wanted(puzzle.theme) && ids.insert(puzzle.id())) {
            *counts.lock().unwrap().entry(puzzle.theme).or_default() += 1;
            println!("{puzzle}");
        }
        ControlFlow::Continue(())
    });
    eprintln!("{:?}", counts.lock().unwrap());
    Ok(())
}

/// The theme that it would have, whether it is a mate, and the position.
type Candidate = (Theme, bool, Position);

/// For each game, the turns that have a theme and are no mere recapture, the rarer themes first.
fn candidates(paths: &[PathBuf]) -> Result<Vec<Vec<Candidate>>, Box<dyn Error>> {
    let (mut games, mut last) = (Vec::<Vec<Candidate>>::new(), None::<Saved>);
    positions::read(paths, |saved| {
        let before = last.take().filter(|last| last.turn.after() == saved.turn.before());
        if before.is_none() {
            games.push(Vec::new());
        }
        let takes_back = before.is_some_and(|before| {
            before.turn.captured().is_some() && before.turn.destination() == saved.turn.destination()
        });
        let is_mate = saved.pawns > MATING;
        let theme = match Theme::of(&saved.turn) {
            rare @ Some(Theme::Promotion | Theme::Defection) if is_mate => rare,
            _ if is_mate => Some(Theme::Mate),
            theme => theme.filter(|_| UNDECIDED.contains(&saved.pawns) && !takes_back),
        };
        if let (Some(theme), Some(game)) = (theme, games.last_mut()) {
            game.push((theme, is_mate, saved.turn.before().clone()));
        }
        last = Some(saved);
    })?;
    for game in &mut games {
        game.sort_by_key(|(theme, ..)| std::cmp::Reverse(*theme as u8));
    }
    Ok(games)
}

/// Prints each puzzle as soon as it is confirmed, in no fixed order, and names the others on the error stream.
pub fn confirm(path: &Path, nodes: u64) -> Result<(), Box<dyn Error>> {
    let puzzles: Vec<Puzzle> =
        std::fs::read_to_string(path)?.lines().map(str::parse).collect::<Result<_, _>>()?;
    let judge = |number| {
        let puzzle: &Puzzle = &puzzles[number as usize];
        (puzzle, puzzle.holds(&mut Engine::new(), nodes))
    };
    run_all(0..puzzles.len() as u64, judge, |(puzzle, holds)| {
        if holds {
            println!("{puzzle}")
        } else {
            eprintln!("dropped\t{puzzle}")
        }
        ControlFlow::Continue(())
    });
    Ok(())
}
