//! A first, quick search of every position of a game.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use sovereign_rules::two_player::Position;
use sovereign_rules::{Act, Game, Move, Outcome, Record, Role, Side, Swap};

use super::chances_of;
use crate::armies::{Node, value};
use crate::budget::Limit;
use crate::engine::Engine;
use crate::exchange::Exchange;
use crate::level::Level;
use crate::mate::can_mate_at_once;
use crate::score::{MATE, Score};

pub(super) const MOST_NODES_A_TURN: u64 = 30_000;
pub(super) const FEWEST_NODES_A_TURN: u64 = 500;
/// So many positions in a row share one table. Each run is a job of its own, so the cores' number changes nothing.
const RUN: usize = 12;
/// A piece is given away if its side ends the exchange at least so many pawns down.
const LEAST_GIFT: i32 = 4;
/// What a plain gift adds to a turn's weight, as a share of a point. A player can learn most from those.
const WEIGHT_OF_GIFT: f64 = 0.1;

/// A move, as the survey sees it.
pub(super) struct Step {
    pub before: Game,
    pub played: Move,
    /// The best answer to it.
    pub reply: Option<Move>,
    /// How much of a point it seems to lose.
    pub cost: f64,
    /// In pawns: the queen, rook or holder of an army that it leaves to be taken, less what it wins. Usually 0.
    pub gift: i32,
    /// Whether it simply puts a queen or a rook where that is taken.
    pub is_plain_gift: bool,
    /// How much there is to praise in it, if it loses nothing.
    pub merit: i32,
}

impl Step {
    pub fn side(&self) -> Side {
        self.before.position().turn()
    }

    pub fn turn(&self) -> usize {
        self.before.turns() as usize + 1
    }

    /// How much it deserves a second look.
    pub fn weight(&self) -> f64 {
        self.cost + WEIGHT_OF_GIFT * f64::from(self.is_plain_gift)
    }

    /// Whether it only leaves standing what its side's last turn did.
    pub fn repeats(&self, last: &Self) -> bool {
        let target = |step: &Self| step.reply.and_then(Move::destination);
        self.turn() <= last.turn() + 4 && !self.is_plain_gift && target(self) == target(last)
    }
}

/// Side 1's chances all through the game, and each move.
pub(super) fn survey(
    record: &Record,
    nodes: u64,
    is_late: &(dyn Fn() -> bool + Sync),
    on_progress: &(dyn Fn(f64) + Sync),
) -> (Vec<f64>, Vec<Step>) {
    let positions = record.game().turns() + 1;
    let limit = Limit::Nodes((nodes / u64::from(positions)).clamp(FEWEST_NODES_A_TURN, MOST_NODES_A_TURN));
    let judge = |engine: &mut Engine, game: &Game| {
        let Some(position) = game.position().of_two() else { return (Score::default(), None) };
        let found = match game.outcome() {
            Some(Outcome::Checkmate(_)) => return (Score(-MATE), None),
            Some(_) => return (Score::default(), None),
            None if can_mate_at_once(position) => return (Score(MATE - 1), None),
            None if is_late() => None,
            None => engine.analyze_for_two(game, Level::STRONGEST.handicap(), limit, 0, is_late),
        };
        match found.filter(|analysis| analysis.depth > 0) {
            Some(analysis) => (analysis.thought.score, Some(analysis.thought.best)),
            None => (engine.glance(position), None),
        }
    };
    let mut game = Game::new(record.start().clone());
    let mut games = vec![game.clone()];
    let mut moves = Vec::new();
    for &act in record.acts() {
        if let (Act::Move(played), Ok(())) = (act, game.act(act)) {
            moves.push(played);
            games.push(game.clone());
        }
    }
    let done = AtomicUsize::new(0);
    let judge_run = |run: &[Game]| {
        // Backwards, so that the table holds what came of a position by the time that it is searched.
        let mut engine = Engine::new();
        let verdicts: Vec<_> = run.iter().rev().map(|game| judge(&mut engine, game)).collect();
        on_progress((done.fetch_add(run.len(), Ordering::Relaxed) + run.len()) as f64 / games.len() as f64);
        verdicts.into_iter().rev()
    };
    let verdicts: Vec<_> = games.par_chunks(RUN).flat_map_iter(judge_run).collect();
    let chances = (games.iter().zip(&verdicts))
        .map(|(game, (score, _))| chances_of(game.position().turn(), score.expectation()))
        .collect();

    let mut steps = Vec::new();
    for (index, (before, played)) in games.into_iter().zip(moves).enumerate() {
        let [(score, best), (reply_score, reply)] = [verdicts[index], verdicts[index + 1]];
        // A first move that may be swapped is not meant to be the strongest.
        if before.swap() != Swap::Ahead
            && let Some(position) = before.position().of_two()
        {
            let is_best = best == Some(played);
            let won = Exchange::of(&Node::new(position.clone()), played);
            let (is_plain_gift, gift) = if is_best { (false, 0) } else { gift(position, played) };
            steps.push(Step {
                cost: if is_best { 0.0 } else { score.expectation() - (-reply_score).expectation() },
                gift,
                is_plain_gift,
                merit: won.in_the_end.max(0)
                    + 10 * i32::from(is_best)
                    + 100 * i32::from(reply_score == Score(-MATE)),
                before,
                played,
                reply,
            });
        }
    }
    (chances, steps)
}

/// Whether the move is a plain gift, and its size. A piece that was left where it can be taken counts half. The holder
/// of an army counts only enough to be looked at again, as what its loss costs shows in the search.
fn gift(before: &Position, played: Move) -> (bool, i32) {
    let taken = before.victim(played).map_or(0, |victim| value(victim.role));
    let after = Node::new(before.play_unchecked(played));
    let worth = |reply: Move| {
        let victim = after.position.victim(reply)?;
        let won = Exchange::of(&after, reply).in_the_end;
        let lost = won.min(value(victim.role)) - taken;
        if matches!(victim.role, Role::Queen | Role::Rook) && lost >= LEAST_GIFT {
            let was_moved = reply.destination() == played.destination();
            return Some((was_moved, if was_moved { lost } else { lost / 2 }));
        }
        let is_holder = reply.destination().is_some_and(|square| square.color().is_some());
        (is_holder && won - taken >= LEAST_GIFT).then_some((false, 1))
    };
    after.position.legal_moves().into_iter().filter_map(worth).max().unwrap_or_default()
}
