//! A first, quick search of every position of a game.

use sovereign_rules::two_player::Position;
use sovereign_rules::{Act, Game, Move, Outcome, Record, Role, Side, Swap};

use crate::armies::{Node, value};
use crate::budget::Limit;
use crate::engine::Engine;
use crate::exchange::Exchange;
use crate::level::Level;
use crate::mate::can_mate_at_once;
use crate::score::{MATE, Score};

pub(super) const MOST_NODES_A_TURN: u64 = 30_000;
pub(super) const FEWEST_NODES_A_TURN: u64 = 500;
/// A piece is given away if its side ends the exchange at least so many pawns down.
const LEAST_GIFT: i32 = 4;
/// What each pawn of a gift adds to a turn's weight, as a share of a point. A player can learn most from those.
const WEIGHT_OF_GIFT: f64 = 0.05;

/// A move, as the survey sees it.
pub(super) struct Step {
    pub before: Game,
    pub played: Move,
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

    /// How high it ranks among a game's mistakes, if it costs so much of a point. A plain gift ranks above the rest.
    pub fn weight(&self, cost: f64) -> f64 {
        cost + WEIGHT_OF_GIFT * f64::from(self.gift) + f64::from(self.is_plain_gift)
    }
}

/// Side 1's score all through the game, and each move.
pub(super) fn survey(
    engine: &mut Engine,
    record: &Record,
    nodes: u64,
    is_late: &dyn Fn() -> bool,
) -> (Vec<Score>, Vec<Step>) {
    let positions = record.game().turns() + 1;
    let limit = Limit::Nodes((nodes / u64::from(positions)).clamp(FEWEST_NODES_A_TURN, MOST_NODES_A_TURN));
    let mut judge = |game: &Game| {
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
    let for_side_one =
        |game: &Game, score: Score| if game.position().turn() == Side::One { score } else { -score };

    let mut game = Game::new(record.start().clone());
    let (mut score, mut best) = judge(&game);
    let mut scores = vec![for_side_one(&game, score)];
    let mut steps = Vec::new();
    for &act in record.acts() {
        let before = game.clone();
        let (Act::Move(played), Ok(())) = (act, game.act(act)) else { continue };
        let (reply_score, best_reply) = judge(&game);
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
            });
        }
        score = reply_score;
        best = best_reply;
        scores.push(for_side_one(&game, score));
    }
    (scores, steps)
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
