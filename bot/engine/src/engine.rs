use std::cmp::Reverse;
use std::time::{Duration, Instant};

use sovereign_rules::{Game, Move, Position};

use crate::armies::Node;
use crate::evaluation::evaluate;
use crate::ordering::{self, Ordering};
use crate::score::{INFINITY, Score, is_mate};
use crate::search::{Place, Search, Stopped};
use crate::table::Table;
use crate::weights::{TUNED, Weights};
use crate::{Level, mate};

/// So that games vary, every level misjudges its first moves by up to this much.
const OPENING_BLUR: i32 = 60;
const OPENING_TURNS: u32 = 4;

/// When a search must stop, if its level has not stopped it before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// After so many positions. The same search then gives the same move on any machine.
    Nodes(u64),
    /// After so long.
    Time(Duration),
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// The move to play.
    pub best: Move,
    /// How the side to move stands after it.
    pub score: Score,
}

/// What a search found, and how far it looked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play, and its score.
    pub thought: Thought,
    /// That move, and as much of the expected play after it as the search remembers.
    pub line: Vec<Move>,
    /// To how many turns ahead every move was searched.
    pub depth: u32,
}

/// The search and its memory, which is fixed at about five mebibytes.
pub struct Engine {
    table: Table,
    weights: Weights,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

/// A move at the root, and by how much the level misjudges it.
struct Candidate {
    legal: Move,
    blur: i32,
}

impl Engine {
    /// An engine that remembers nothing yet.
    pub fn new() -> Self {
        Self::with_weights(TUNED)
    }

    #[doc(hidden)]
    pub fn with_weights(weights: Weights) -> Self {
        Self { table: Table::new(), weights }
    }

    /// Chooses a move; `None` if there is no legal one. Different seeds give different games.
    pub fn think(&mut self, game: &Game, level: Level, limit: Limit, seed: u64) -> Option<Thought> {
        self.analyze(game, level, limit, seed, || false).map(|analysis| analysis.thought)
    }

    /// As [`Engine::think`], and it ends early, with what it has, once `should_stop` says so.
    /// That is asked about every millisecond.
    pub fn analyze(
        &mut self,
        game: &Game,
        level: Level,
        limit: Limit,
        seed: u64,
        should_stop: impl Fn() -> bool,
    ) -> Option<Analysis> {
        let (max_nodes, deadline) = match limit {
            Limit::Nodes(nodes) => (nodes, None),
            Limit::Time(time) => (u64::MAX, Instant::now().checked_add(time)),
        };
        let is_late = || should_stop() || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if level == Level::STRONGEST
            && let Some((best, score)) = mate::short_mate(game.position(), is_late)
        {
            let depth = score.mate_in().map_or(1, |turns| 2 * turns - 1);
            return Some(Analysis { thought: Thought { best, score }, line: vec![best], depth });
        }

        let (handicap, root) = (level.handicap(), Node::new(game.position().clone()));
        let mut search = Search {
            table: &mut self.table,
            weights: &self.weights,
            ordering: Ordering::new(),
            path: game.checkpoint().earlier.clone(),
            exchanges: handicap.exchanges,
            nodes: 0,
            max_nodes: max_nodes.min(handicap.nodes),
            is_late: &is_late,
        };
        let (mut rng, prizes) = (fastrand::Rng::with_seed(seed), root.prizes());
        let blur =
            handicap.blur.max(if game.position().turns_played() < OPENING_TURNS { OPENING_BLUR } else { 0 });
        let blurred = |legal| Candidate { legal, blur: rng.i32(-blur..=blur) };
        let mut candidates: Vec<_> = game.position().legal_moves().into_iter().map(blurred).collect();
        candidates.sort_by_cached_key(|candidate| {
            Reverse((ordering::swing(&root, &prizes, candidate.legal).after_reply, candidate.blur))
        });

        let mut thought = Thought { best: candidates.first()?.legal, score: Score::default() };
        let mut reached = 0;
        for depth in 1..=handicap.depth {
            let is_finished = deepen(&mut search, &root, &mut candidates, depth, &mut thought).is_ok();
            reached += u32::from(is_finished);
            let is_forced = candidates.len() == 1 && depth >= 3;
            if !is_finished
                || is_forced
                || thought.score.mate_in().is_some_and(|turns| 2 * turns as i32 <= depth + 1)
            {
                break;
            }
        }
        Some(Analysis { thought, line: self.line(game.position(), thought.best, reached), depth: reached })
    }

    /// How the side to move stands, with no search.
    pub(crate) fn glance(&self, position: &Position) -> Score {
        let node = Node::new(position.clone());
        Score(evaluate(&node, &node.prizes(), &self.weights))
    }

    fn line(&self, start: &Position, first: Move, depth: u32) -> Vec<Move> {
        let steps = std::iter::successors(Some((first, start.play_unchecked(first))), |(_, position)| {
            let next = self.table.get(position.key(), 0)?.best?;
            Some((next, position.play(next).ok()?))
        });
        steps.take(depth.max(1) as usize).map(|(played, _)| played).collect()
    }
}

/// Searches every candidate to `depth`. The best so far is always first and in `thought`, so
/// that what a stopped round has found is not lost.
fn deepen(
    search: &mut Search,
    root: &Node,
    candidates: &mut [Candidate],
    depth: i32,
    thought: &mut Thought,
) -> Result<(), Stopped> {
    let place = Place { ply: 0, quiet: search.path.len(), after_pass: false };
    let mut best = -INFINITY;
    for index in 0..candidates.len() {
        let Candidate { legal, blur } = candidates[index];
        let alpha = if is_mate(best) { best } else { best - blur };
        let is_late_and_quiet = index >= 8
            && root.position.victim(legal).is_none()
            && legal.destination().is_none_or(|to| to.color().is_none());
        let reduction = i32::from(depth >= 3 && is_late_and_quiet);
        if index > 0
            && search.try_move(root, place, legal, depth - 1 - reduction, (alpha, alpha + 1))? <= alpha
        {
            continue;
        }
        let value = search.try_move(root, place, legal, depth - 1, (alpha, INFINITY))?;
        if value > alpha {
            best = if is_mate(value) { value } else { value + blur };
            *thought = Thought { best: legal, score: Score(value) };
            candidates[..=index].rotate_right(1);
        }
    }
    Ok(())
}
