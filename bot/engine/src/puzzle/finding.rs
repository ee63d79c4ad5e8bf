//! Whether a position is a puzzle.

use sovereign_rules::{Game, Move, Position, Status, Turn};

use super::{Puzzle, Theme};
use crate::mate::mates_within;
use crate::{Analysis, Engine, Level, Limit};

/// How much more of a point the solution must be worth than any other move, and how much at least.
const GAP: f64 = 0.22;
const ENOUGH: f64 = 0.5;
const MOST_STEPS: usize = 2;
/// With fewer legal moves, one could guess.
const FEWEST_CHOICES: usize = 8;

impl Puzzle {
    /// A mate in one or two that only one move begins, proved by trying everything.
    pub fn find_mate(position: &Position) -> Option<Self> {
        if position.legal_moves().len() < FEWEST_CHOICES {
            return None;
        }
        let mating = |position: &Position, turns| -> Vec<Move> {
            position.legal_moves().into_iter().filter(|&first| mates_within(position, first, turns)).collect()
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
        let (mut line, mut now) = (Vec::new(), position.clone());
        while line.len() < 2 * MOST_STEPS
            && let Some(found) = only_move(engine, &now, nodes)
        {
            let after = now.play_unchecked(found.thought.best);
            let defense =
                engine.best_of(&Game::new(after.clone()), after.legal_moves(), nodes / 10, &|| false)?;
            line.extend([found.thought.best, defense.thought.best]);
            now = after.play_unchecked(defense.thought.best);
        }
        let turn = Turn::new(position, *line.first()?).ok()?;
        Some(Self::rated(&turn, line, Theme::of(&turn)?))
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
            + 20 * turn.origin().distance(turn.destination());
        Self { position: turn.before().clone(), line, theme, rating }
    }
}

fn only_move(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Analysis> {
    let (game, moves) = (Game::new(position.clone()), position.legal_moves());
    let mut best = None::<Analysis>;
    for nodes in [nodes / 100, nodes / 10, nodes].into_iter().filter(|_| moves.len() >= FEWEST_CHOICES) {
        let tried = best.map_or_else(|| moves.clone(), |found| vec![found.thought.best]);
        let found = engine.best_of(&game, tried, nodes / 2, &|| false)?;
        // A mate must be proved, and a longer one than two cannot be.
        let worth = Some(found.thought.score).filter(|score| score.mate_in().is_none())?.expectation();
        let others = moves.iter().copied().filter(|&other| other != found.thought.best).collect();
        if worth < ENOUGH
            || worth - engine.best_of(&game, others, nodes, &|| false)?.thought.score.expectation() < GAP
        {
            return None;
        }
        best = Some(found);
    }
    best
}
