//! Looks through the study's games for puzzles that take two moves or more.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use sovereign_engine::{Engine, Puzzle, Theme};
use sovereign_rules::{Status, Turn};

use crate::games::run_all;
use crate::study::games::StudyGame;

/// Further ahead, too many moves win. Further behind, none does.
const UNDECIDED: std::ops::Range<f32> = -1.0..25.0;

/// Prints so many mates in two, and so many other puzzles, with at most one from a game.
pub fn mine(games: &[StudyGame], wanted: [usize; 2], nodes: u64) {
    let [mates, others] = wanted.map(AtomicUsize::new);
    let is_wanted = |left: &AtomicUsize| left.load(Ordering::Relaxed) > 0;
    let find = |number| {
        let game: &StudyGame = &games[number as usize];
        let turns: Vec<_> = game.turns().collect();
        let found = is_wanted(&others).then(|| combination(game, &turns, nodes)).flatten();
        found.or_else(|| is_wanted(&mates).then(|| mate(&turns)).flatten())
    };
    let mut ids = HashSet::new();
    run_all(0..games.len() as u64, find, |found| {
        if let Some(puzzle) = found
            && let left = if puzzle.is_mate() { &mates } else { &others }
            && is_wanted(left)
            && ids.insert(puzzle.id())
        {
            left.fetch_sub(1, Ordering::Relaxed);
            println!("{puzzle}");
        }
        if is_wanted(&mates) || is_wanted(&others) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
}

fn after(lead_in: &Turn, mut puzzle: Puzzle) -> Puzzle {
    puzzle.lead_in = Some(lead_in.clone());
    puzzle
}

/// The mate that ended the game, if it was forced and has something of this game's own in it.
fn mate(turns: &[Turn]) -> Option<Puzzle> {
    let [.., lead_in, first, _, last] = turns else { return None };
    let has_theme = [first, last].into_iter().any(|turn| Theme::of(turn).is_some());
    let found =
        (last.after().status() == Status::Checkmate && has_theme).then(|| Puzzle::find_mate(first.before()));
    found.flatten().filter(|puzzle| puzzle.steps() == 2).map(|puzzle| after(lead_in, puzzle))
}

/// A combination begins with a move that is no mere recapture, and the game's own next two moves hint at its theme.
fn combination(game: &StudyGame, turns: &[Turn], nodes: u64) -> Option<Puzzle> {
    let mut engine = Engine::new();
    turns.windows(4).zip(&game.leads[1..]).find_map(|(four, lead)| {
        let [lead_in, first, _, second] = four else { return None };
        let takes_back = lead_in.captured().is_some() && lead_in.destination() == first.destination();
        let is_promising = matches!(Theme::of(second), Some(Theme::Army | Theme::Chain));
        let found = (UNDECIDED.contains(lead) && is_promising && !takes_back)
            .then(|| Puzzle::find_combination(&mut engine, first.before(), nodes));
        found.flatten().map(|puzzle| after(lead_in, puzzle))
    })
}
