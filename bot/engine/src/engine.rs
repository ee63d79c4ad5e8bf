use sovereign_rules::{Checkpoint, Game, Move, Position, Side, Swap, Variant, two_player};

use crate::budget::{Budget, Limit};
use crate::evaluation::Judge;
use crate::level::{Handicap, Sight};
use crate::network::{Network, TRAINED};
use crate::rung::Rung;
use crate::score::{MATE, Score};
use crate::search::{Memory, Search};
use crate::weights::{PLAIN, TUNED, Weights};
use crate::{Level, mate, root, royale};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The move to play.
    pub best: Move,
    /// How the side to move stands after it. With four players, against its strongest rival.
    pub score: Score,
}

/// What a search found, and how far it looked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The move to play, and its score.
    pub thought: Thought,
    /// That move, and as much of the expected play after it as the search remembers. With four
    /// players, only the move.
    pub line: Vec<Move>,
    /// To how many turns ahead every move was searched. With four players, a round of the rivals'
    /// turns counts as one.
    pub depth: u32,
    /// How many positions it searched.
    pub nodes: u64,
}

/// The search and its memory, which is fixed at about five mebibytes. One that is kept from move to move plays better.
pub struct Engine {
    memory: Memory,
    weights: Weights,
    network: Option<&'static Network>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that remembers nothing yet.
    pub fn new() -> Self {
        Self { network: TRAINED.as_ref(), ..Self::with_weights(TUNED) }
    }

    /// One that judges by these weights alone, for training.
    pub fn with_weights(weights: Weights) -> Self {
        Self { memory: Memory::new(), weights, network: None }
    }

    /// One with another network, for training.
    pub fn with_network(network: &'static Network) -> Self {
        Self { network: Some(network), ..Self::new() }
    }

    /// Chooses a move; `None` if there is no legal one. Different seeds give different games.
    pub fn think(&mut self, game: &Game, level: Level, limit: Limit, seed: u64) -> Option<Thought> {
        self.analyze(game, level, limit, seed, || false).map(|analysis| analysis.thought)
    }

    /// As [`Engine::think`], but it ends early, with what it has, once `should_stop`
    /// says so. That is asked about every millisecond. A forced escape or pass is no move.
    pub fn analyze(
        &mut self,
        game: &Game,
        level: Level,
        limit: Limit,
        seed: u64,
        should_stop: impl Fn() -> bool,
    ) -> Option<Analysis> {
        match game.position().variant() {
            Variant::TwoPlayer => self.analyze_for_two(game, level.handicap(), limit, seed, should_stop),
            Variant::Royale => self.analyze_for_four(
                game,
                game.position().legal_moves(),
                level.handicap(),
                (limit, &should_stop),
                seed,
            ),
        }
    }

    /// The `count` best moves with their lines, the best first. Each gets a search up to `limit`. It looks for the
    /// strongest first move, though the opponent could swap.
    pub fn best_lines(
        &mut self,
        game: &Game,
        count: usize,
        limit: Limit,
        should_stop: impl Fn() -> bool,
    ) -> Vec<Analysis> {
        let game = &Game::resume(Checkpoint { swap: Swap::Gone, ..game.checkpoint().clone() });
        let handicap = Handicap { varies: false, ..Level::STRONGEST.handicap() };
        let mut moves = game.position().legal_moves();
        let mut lines = Vec::new();
        while lines.len() < count && !moves.is_empty() && game.outcome().is_none() {
            let found = match game.position().variant() {
                Variant::TwoPlayer if lines.is_empty() => {
                    self.analyze_for_two(game, handicap, limit, 0, &should_stop)
                }
                Variant::TwoPlayer => self.search(
                    game,
                    moves.clone(),
                    handicap,
                    Budget::new(limit, handicap.nodes, &should_stop),
                    0,
                ),
                Variant::Royale => {
                    self.analyze_for_four(game, moves.clone(), handicap, (limit, &should_stop), 0)
                }
            };
            let Some(found) = found else { break };
            moves.retain(|&legal| legal != found.thought.best);
            lines.push(found);
        }
        // A later search profits from the earlier ones, and so may find more.
        lines.sort_by_key(|line| std::cmp::Reverse(line.thought.score));
        lines
    }

    /// Up to `count` moves that a glance finds sensible, each by another piece as far as that goes.
    pub fn sensible_moves(&mut self, game: &Game, count: usize) -> Vec<Move> {
        const GLANCE: u64 = 400;
        let position = game.position();
        let mut left = position.legal_moves();
        let mut found = Vec::<Move>::new();
        while found.len() < count {
            let is_varied = |&legal: &Move| {
                matches!(legal, Move::Normal { .. })
                    && found.iter().all(|&other| position.origin(other) != position.origin(legal))
            };
            let varied: Vec<_> = left.iter().copied().filter(is_varied).collect();
            let moves = if varied.is_empty() { left.clone() } else { varied };
            let Some(best) = self.best_of(game, moves, GLANCE, &|| false) else { break };
            left.retain(|&legal| legal != best.thought.best);
            found.push(best.thought.best);
        }
        found
    }

    fn analyze_for_four(
        &mut self,
        game: &Game,
        moves: Vec<Move>,
        handicap: Handicap,
        (limit, should_stop): (Limit, &dyn Fn() -> bool),
        seed: u64,
    ) -> Option<Analysis> {
        let (weights, _) = self.prepare(handicap, seed);
        let budget = Budget::new(royale::with_reserve(limit), handicap.nodes, should_stop);
        royale::analyze(game, moves, (&mut self.memory, &weights), handicap, budget, seed)
    }

    /// As [`Engine::analyze`], for an opponent on the ladder, who plays only the game for two.
    pub fn analyze_as(
        &mut self,
        game: &Game,
        rung: Rung,
        limit: Limit,
        seed: u64,
        should_stop: impl Fn() -> bool,
    ) -> Option<Analysis> {
        self.analyze_for_two(game, rung.handicap(), limit, seed, should_stop)
    }

    /// Whether `tried` is about as good a move as `best`, in a search of so many positions for each. Both must be legal.
    pub fn is_about_as_good(&mut self, position: &Position, tried: Move, best: Move, nodes: u64) -> bool {
        let game = Game::new(position.clone());
        let mut worth =
            |only| self.best_of(&game, vec![only], nodes, &|| false).map(|found| found.thought.score);
        tried == best
            || worth(best).zip(worth(tried)).is_some_and(|(best, tried)| tried.is_about_as_good_as(best))
    }

    /// How a side stands against its strongest rival, with no search. A side with no king is far
    /// behind, and one that has left or is not in the game has lost.
    pub fn lead(&self, position: &Position, side: Side) -> Score {
        match position {
            Position::Royale(position) => royale::lead(position, side, &self.weights),
            Position::TwoPlayer(position) => match side.of_two() {
                Some(side) if side == position.turn() => self.glance(position),
                Some(_) => -self.glance(position),
                None => Score(-MATE),
            },
        }
    }

    /// Keeps a lower level from what a higher one has found, and from its judgment.
    fn prepare(&mut self, handicap: Handicap, seed: u64) -> (Weights, Option<&'static Network>) {
        self.memory.table.salt =
            if handicap.is_full_strength { 0 } else { fastrand::Rng::with_seed(seed).u64(1..) };
        self.memory.cache.salt = if handicap.is_plain { u64::MAX } else { 0 };
        if handicap.is_plain { (PLAIN, None) } else { (self.weights, self.network) }
    }

    pub(crate) fn analyze_for_two(
        &mut self,
        game: &Game,
        handicap: Handicap,
        limit: Limit,
        seed: u64,
        should_stop: impl Fn() -> bool,
    ) -> Option<Analysis> {
        let budget = Budget::new(limit, handicap.nodes, &should_stop);
        if handicap.is_full_strength
            && let Some((best, score)) = mate::short_mate(game.position().of_two()?, || budget.is_late())
        {
            let depth = score.mate_in().map_or(1, |turns| 2 * turns - 1);
            return Some(Analysis { thought: Thought { best, score }, line: vec![best], depth, nodes: 0 });
        }

        let (missed, seen): (Vec<_>, Vec<_>) =
            game.position().legal_moves().into_iter().partition(|&own| handicap.sight.overlooks(own, !seed));
        self.search(game, if seen.is_empty() { missed } else { seen }, handicap, budget, seed)
    }

    /// The best of some of the legal moves, at full strength.
    pub fn best_of(
        &mut self,
        game: &Game,
        moves: Vec<Move>,
        nodes: u64,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Analysis> {
        let budget = Budget::new(Limit::Nodes(nodes), u64::MAX, should_stop);
        self.search(game, moves, Level::STRONGEST.handicap(), budget, 0)
    }

    fn search(
        &mut self,
        game: &Game,
        moves: Vec<Move>,
        handicap: Handicap,
        budget: Budget,
        seed: u64,
    ) -> Option<Analysis> {
        let position = game.position().of_two()?;
        let (weights, network) = self.prepare(handicap, seed);
        let judge = Judge { weights: &weights, network };
        let root = judge.stand(position);
        let path = game.checkpoint().earlier.clone();
        let candidates = root::candidates(
            &root.node,
            moves,
            root::blur(
                position.turns_played(),
                if handicap.varies { handicap.sight.opening_blur() } else { 0 },
            )
            .max(handicap.blur),
            seed,
        );
        let is_forced = position.legal_moves().len() == 1;
        let mut search = Search { memory: &mut self.memory, judge, path, handicap, seed, budget };
        let try_move = |legal, depth, window| search.try_move(&root, legal, depth, window);
        let (thought, depth) = match game.swap() {
            Swap::Ahead if handicap.sight == Sight::FULL => {
                root::choose_even(&candidates, handicap.depth.max(4), try_move)
            }
            _ => root::choose(
                candidates,
                if is_forced { handicap.depth.min(4) } else { handicap.depth },
                Score::default(),
                try_move,
            ),
        }?;
        let nodes = search.budget.nodes();
        Some(Analysis { thought, line: self.line(position, thought.best, depth), depth, nodes })
    }

    /// How the side to move stands, with no search.
    pub(crate) fn glance(&self, position: &two_player::Position) -> Score {
        let judge = Judge { weights: &self.weights, network: self.network };
        Score(judge.evaluate(&judge.stand(position)))
    }

    fn line(&self, start: &two_player::Position, first: Move, depth: u32) -> Vec<Move> {
        let steps = std::iter::successors(Some((first, start.play_unchecked(first))), |(_, position)| {
            let next = self.memory.table.get(position.key(), 0)?.best?;
            Some((next, position.play(next).ok()?))
        });
        steps.take(depth.max(1) as usize).map(|(played, _)| played).collect()
    }
}
