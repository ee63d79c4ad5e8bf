use sovereign_rules::{Game, Move, Position, any};

use crate::armies::Node;
use crate::budget::{Budget, Limit};
use crate::evaluation::evaluate;
use crate::ordering::Ordering;
use crate::score::{MATE, Score};
use crate::search::{Place, Search};
use crate::table::Table;
use crate::weights::{TUNED, Weights};
use crate::{Level, mate, root, royale};

const OPENING_BLUR: i32 = 60;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// The move to play.
    pub best: Move,
    /// How the side to move stands after it. With four players, against its strongest rival.
    pub score: Score,
}

/// What a search found, and how far it looked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play, and its score.
    pub thought: Thought,
    /// That move, and as much of the expected play after it as the search remembers. With four
    /// players, only the move.
    pub line: Vec<Move>,
    /// To how many turns ahead every move was searched. With four players, a round of the rivals'
    /// turns counts as one.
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
        self.analyze_for_two(game, level, limit, seed, || false).map(|analysis| analysis.thought)
    }

    /// As [`Engine::think`] for either game, and it ends early, with what it has, once `should_stop`
    /// says so. That is asked about every millisecond. A forced escape or pass is no move.
    pub fn analyze(
        &mut self,
        game: &any::Game,
        level: Level,
        limit: Limit,
        seed: u64,
        should_stop: impl Fn() -> bool,
    ) -> Option<Analysis> {
        match game.rules() {
            any::Rules::TwoPlayer(game) => self.analyze_for_two(game, level, limit, seed, should_stop),
            any::Rules::Royale(game) => {
                let budget = Budget::new(royale::with_reserve(limit), level.handicap().nodes, &should_stop);
                royale::analyze(game, (&mut self.table, &self.weights), level.handicap(), budget, seed)
            }
        }
    }

    /// How a side stands against its strongest rival, with no search. A side with no king is far
    /// behind, and one that has left or is not in the game has lost.
    pub fn lead(&self, position: &any::Position, side: any::Side) -> Score {
        match position {
            any::Position::Royale(position) => royale::lead(position, side, &self.weights),
            any::Position::TwoPlayer(position) => match side.of_two() {
                Some(side) if side == position.turn() => self.glance(position),
                Some(_) => -self.glance(position),
                None => Score(-MATE),
            },
        }
    }

    pub(crate) fn analyze_for_two(
        &mut self,
        game: &Game,
        level: Level,
        limit: Limit,
        seed: u64,
        should_stop: impl Fn() -> bool,
    ) -> Option<Analysis> {
        let handicap = level.handicap();
        let budget = Budget::new(limit, handicap.nodes, &should_stop);
        if level == Level::STRONGEST
            && let Some((best, score)) = mate::short_mate(game.position(), || budget.is_late())
        {
            let depth = score.mate_in().map_or(1, |turns| 2 * turns - 1);
            return Some(Analysis { thought: Thought { best, score }, line: vec![best], depth });
        }

        let (position, root) = (game.position(), Node::new(game.position().clone()));
        let mut search = Search {
            table: &mut self.table,
            weights: &self.weights,
            ordering: Ordering::new(),
            path: game.checkpoint().earlier.clone(),
            exchanges: handicap.exchanges,
            budget,
        };
        let place = Place { ply: 0, quiet: search.path.len(), after_pass: false };
        let blur = handicap.blur_at(position.turns_played(), OPENING_BLUR);
        let candidates = root::candidates(&root, position.legal_moves(), blur, seed);
        let (thought, depth) =
            root::choose(candidates, handicap.depth, Score::default(), |legal, depth, window| {
                search.try_move(&root, place, legal, depth, window)
            })?;
        Some(Analysis { thought, line: self.line(position, thought.best, depth), depth })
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
