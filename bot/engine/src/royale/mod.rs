//! The computer for four players.

mod evaluation;
mod quiescence;
mod search;

use sovereign_rules::royale::Position;
use sovereign_rules::{Game, Move, Role, Side};

use self::evaluation::Judge;
use self::search::Search;
use crate::armies::Node;
use crate::budget::{Budget, Limit};
use crate::field::Field;
use crate::level::Handicap;
use crate::root::Candidate;
use crate::score::{Score, is_mate};
use crate::search::Memory;
use crate::weights::Weights;
use crate::{Analysis, Thought, exchange, root};

/// More than with two players, as the first moves differ more in value.
const OPENING_BLUR: i32 = 200;
/// A side with a king that is further behind than this does not mind a draw.
const CONTENT_TO_DRAW: i32 = -900;
/// What a side that plays on gives up rather than repeat a position.
const REPETITION: i32 = 400;
/// After so many turns with no capture or pawn move, each further one adds to the urge to make one.
const PATIENCE: usize = 40;
const URGE_A_TURN: i32 = 4;
/// For taking or crowning a king now. The search is as content to do it a turn later, every turn.
const NO_DELAY: i32 = 3_000;

pub(crate) fn lead(position: &Position, side: Side, weights: &Weights) -> Score {
    Score(evaluation::lead(&Node::new(position.clone()), side, weights))
}

/// The search learns that it is late only between positions, so it aims to end a little early.
pub(crate) fn with_reserve(limit: Limit) -> Limit {
    if let Limit::Time(time) = limit { Limit::Time(time - time / 100) } else { limit }
}

pub(crate) fn analyze(
    game: &Game,
    moves: Vec<Move>,
    (Memory { table, ordering, .. }, weights): (&mut Memory, &Weights),
    handicap: Handicap,
    budget: Budget,
    seed: u64,
) -> Option<Analysis> {
    let sovereign_rules::Position::Royale(position) = game.position() else { return None };
    if game.outcome().is_some() {
        return None;
    }
    let position = position.as_ref();
    let root = Node::new(position.clone());
    let judge = Judge::new(&root, weights);
    let lead = evaluation::lead(&root, judge.side, weights);
    let standing = judge.evaluate(&root);

    let blur = root::blur(position.turns_played(), if handicap.varies { OPENING_BLUR } else { 0 });
    let mut candidates = root::candidates(&root, moves, blur, seed);
    // A search that is stopped at once plays the first.
    candidates.sort_by_cached_key(|candidate| position.is_risky(candidate.legal));
    let shuns_draw = lead > CONTENT_TO_DRAW || position.king(judge.side).is_none();
    for Candidate { legal, bias, .. } in &mut candidates {
        *bias += urgency(position, *legal) + if shuns_draw { progress(game, *legal) } else { 0 };
    }

    // The levels that would have the network look a turn further instead.
    let depth = handicap.depth + i32::from(!handicap.is_plain);
    let max_depth = if candidates.len() == 1 { depth.min(3) } else { depth };
    let mut search = Search { table, judge, ordering, handicap, seed, budget };
    let (Thought { best, score }, depth) =
        root::choose(candidates, max_depth, Score(standing), |legal, depth, window| {
            search.try_move(&root, legal, depth, window)
        })?;
    // The search's values only compare moves: three rivals outweigh one side even at the start.
    let score = if is_mate(score.0) { score } else { Score(lead + score.0 - standing) };
    Some(Analysis { thought: Thought { best, score }, line: vec![best], depth, nodes: search.budget.nodes() })
}

fn urgency(position: &Position, legal: Move) -> i32 {
    let takes_king = position.victim(legal).is_some_and(|victim| victim.role == Role::King);
    NO_DELAY * (i32::from(takes_king) + i32::from(exchange::crowns(position, legal)))
}

/// What a move does to keep the game from being drawn. The search skips turns, so its positions are
/// not the game's, and the draws are judged here instead.
fn progress(game: &Game, legal: Move) -> i32 {
    if game.position().is_irreversible(legal) {
        return URGE_A_TURN * game.checkpoint().earlier.len().saturating_sub(PATIENCE) as i32;
    }
    let key = game.position().play_unchecked(legal).key();
    -REPETITION * game.checkpoint().earlier.iter().filter(|&&earlier| earlier == key).count() as i32
}
