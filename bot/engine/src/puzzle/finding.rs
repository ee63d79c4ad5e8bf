//! Whether a position is a puzzle.

use sovereign_rules::{Game, Move, Position, Status, Turn};

use super::{Puzzle, Theme};
use crate::mate::mates_within;
use crate::{Engine, Level, Limit};

const SINGLE: Margin = Margin { rivals: 0, gap: 0.22 };
const COMBINATION: Margin = Margin { rivals: 3, gap: 0.1 };
/// What the solution must be worth at least, of a point.
const ENOUGH: f64 = 0.5;
/// A move that is worth so much of a point less than the solution, or less than that, is right too.
const AS_GOOD: f64 = 0.08;
/// The search that compares a solver's move with the solution.
const JUDGING_NODES: u64 = 40_000;
const MOST_STEPS: usize = 2;
/// With fewer legal moves, one could guess.
const FEWEST_CHOICES: usize = 8;

/// A solution is worth `gap` of a point more than all other moves but so many `rivals`.
#[derive(Clone, Copy)]
struct Margin {
    rivals: usize,
    gap: f64,
}

impl Puzzle {
    /// A mate in one or two that only one move begins, proved by trying everything.
    pub fn find_mate(position: &Position) -> Option<Self> {
        if position.legal_moves().len() < FEWEST_CHOICES {
            return None;
        }
        let mating = |position: &Position, turns| -> Vec<Move> {
            let mates = |&first: &Move| {
                position.of_two().is_some_and(|position| mates_within(position, first, turns))
            };
            position.legal_moves().into_iter().filter(mates).collect()
        };
        let firsts = (1..=2).map(|turns| mating(position, turns)).find(|firsts| !firsts.is_empty())?;
        let [first] = &firsts[..] else { return None };
        let turn = Turn::new(position, *first).ok()?;
        let finishes = |reply| (reply, mating(&turn.after().play_unchecked(reply), 1));
        let defense =
            turn.after().legal_moves().into_iter().map(finishes).min_by_key(|(_, mates)| mates.len());
        let line =
            [*first].into_iter().chain(defense.into_iter().flat_map(|(reply, mates)| [reply, mates[0]]));
        let theme = Theme::of(&turn).filter(|theme| matches!(theme, Theme::Promotion | Theme::Defection));
        Some(Self::rated(&turn, line.collect(), theme.unwrap_or(Theme::Mate)))
    }

    /// One move that wins where no other does, at a hundredth of `nodes`, at a tenth, and at all of them.
    pub fn find(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Self> {
        let line = solution(engine, position, &[nodes / 100, nodes / 10, nodes], SINGLE);
        let turn = Turn::new(position, *line.first()?).ok()?;
        Some(Self::rated(&turn, line, Theme::of(&turn)?))
    }

    /// Two moves in a row that win an army or cut a chain, where few others would do, in searches that grow to `nodes`.
    pub fn find_combination(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Self> {
        let mut found = None;
        for nodes in [nodes / 50, nodes / 8, nodes] {
            let line = solution(engine, position, &[nodes], COMBINATION);
            let [first, defense, second, _] = line[..] else { return None };
            let first = Turn::new(position, first).ok()?;
            let second = Turn::new(&first.after().play_unchecked(defense), second).ok()?;
            let theme = Theme::of(&second).filter(|theme| matches!(theme, Theme::Army | Theme::Chain))?;
            found = Some((first, line, theme));
        }
        found.map(|(first, line, theme)| Self::rated(&first, line, theme))
    }

    /// Whether each move of the solution still stands out, in a search of so many positions.
    pub fn holds(&self, engine: &mut Engine, nodes: u64) -> bool {
        if self.is_mate() {
            return Self::find_mate(&self.position).is_some_and(|proved| proved.line[0] == self.line[0]);
        }
        (0..self.steps()).all(|step| {
            self.at(step).is_some_and(|position| {
                stands_out(engine, &position, self.line[2 * step], nodes, COMBINATION)
            })
        })
    }

    /// Whether a move is right after so many steps: the solution's, any mate, or one that wins as much.
    pub fn accepts(&self, step: usize, tried: Move) -> bool {
        let Some(position) = self.at(step) else { return false };
        let Ok(after) = position.play(tried) else { return false };
        let solution = self.line[2 * step];
        let worth = |only| {
            let found =
                Engine::new().best_of(&Game::new(position.clone()), vec![only], JUDGING_NODES, &|| false);
            found.map_or(0.0, |found| found.thought.score.expectation())
        };
        tried == solution
            || after.status() == Status::Checkmate
            || !self.is_mate() && worth(tried) >= (worth(solution) - AS_GOOD).max(ENOUGH)
    }

    /// Harder for each further move, for each level that misses it, and for a move that is quiet or comes from afar.
    fn rated(turn: &Turn, line: Vec<Move>, theme: Theme) -> Self {
        let game = Game::new(turn.before().clone());
        let misses = |&level: &Level| {
            Engine::new()
                .think(&game, level, Limit::Nodes(5_000), 0)
                .is_none_or(|found| found.best != line[0])
        };
        let rating = 1_000
            + 200 * (line.len() as u32 - 1) / 2
            + 150 * (1..=4).filter_map(Level::new).filter(misses).count() as u32
            + 100 * u32::from(turn.captured().is_none() && turn.after().status() == Status::Normal)
            + 20 * turn.squares().map_or(0, |(from, to)| from.distance(to));
        Self { position: turn.before().clone(), line, theme, rating, lead_in: None }
    }
}

/// The only moves that win, each with the best defense, for as long as there is one that stands out at every budget.
fn solution(engine: &mut Engine, start: &Position, budgets: &[u64], margin: Margin) -> Vec<Move> {
    let mut line = Vec::new();
    let mut now = start.clone();
    while line.len() < 2 * MOST_STEPS
        && let Some(own) = best(engine, &now, budgets[0] / 2)
        && budgets.iter().all(|&nodes| stands_out(engine, &now, own, nodes, margin))
        && let after = now.play_unchecked(own)
        && let Some(defense) = best(engine, &after, budgets[budgets.len() - 1] / 4)
    {
        line.extend([own, defense]);
        now = after.play_unchecked(defense);
    }
    line
}

fn best(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Move> {
    Some(engine.best_of(&Game::new(position.clone()), position.legal_moves(), nodes, &|| false)?.thought.best)
}

/// Whether a move wins, by a margin over the others, which are searched for `nodes` positions.
fn stands_out(engine: &mut Engine, position: &Position, own: Move, nodes: u64, margin: Margin) -> bool {
    let game = Game::new(position.clone());
    let mut others: Vec<_> = position.legal_moves().into_iter().filter(|&other| other != own).collect();
    let mut search = |moves, nodes| engine.best_of(&game, moves, nodes, &|| false).map(|found| found.thought);
    // A mate must be proved, and a longer one than two cannot be.
    let worth = search(vec![own], nodes / 4)
        .filter(|thought| thought.score.mate_in().is_none())
        .map_or(0.0, |thought| thought.score.expectation());
    if others.len() + 1 < FEWEST_CHOICES || worth < ENOUGH {
        return false;
    }
    for _ in 0..=margin.rivals {
        let Some(rival) = search(others.clone(), nodes) else { break };
        let shortfall = worth - rival.score.expectation();
        if !(-AS_GOOD..margin.gap).contains(&shortfall) {
            return shortfall > 0.0;
        }
        others.retain(|&other| other != rival.best);
    }
    false
}
