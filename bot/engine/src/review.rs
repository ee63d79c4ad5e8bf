//! Going over a finished game.

use std::time::{Duration, Instant};

use sovereign_rules::{Act, Game, Move, Outcome, Record, Side, Swap};

use crate::mate::can_mate_at_once;
use crate::score::{MATE, Score};
use crate::{Engine, Level, Limit, Thought};

const TURNING_POINTS: usize = 3;
const MOST_NODES_A_TURN: u64 = 30_000;
const FEWEST_NODES_A_TURN: u64 = 500;
/// Each search of a second look gets this share of the budget. It takes five such, for at most so many turns.
const SECOND_LOOK_SHARE: u64 = 80;
const SUSPECTS_A_SIDE: usize = 5;
/// What a turn must seem to cost, of a point, to be looked at again, and what it must then cost to be a mistake.
const SUSPECT: f64 = 0.08;
const MISTAKE: f64 = 0.13;

/// How a game went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Side 1's standing at the start, and after each turn.
    pub scores: Vec<Score>,
    /// The three costliest turns, in the order of play. A short or clean game may have fewer.
    pub turning_points: Vec<TurningPoint>,
    /// Up to three for each side, the costliest first.
    pub mistakes: Vec<TurningPoint>,
}

/// A turn that cost its player dearly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Which turn, counted from 1.
    pub turn: usize,
    /// What the engine would have played.
    pub better: Move,
    /// Whose turn it was.
    pub side: Side,
    /// How that side would have stood after the better move.
    pub missed: Score,
    /// How it stood after the one played.
    pub reached: Score,
}

impl TurningPoint {
    fn cost(&self) -> f64 {
        self.missed.expectation() - self.reached.expectation()
    }
}

/// Searches every position of a game, and then the likely mistakes again, in about `nodes` positions altogether.
pub fn review(record: &Record, nodes: u64) -> Review {
    review_within(record, nodes, Duration::MAX)
}

/// As [`review`], with the searches cut short as far as it takes to end in about `time`.
pub fn review_within(record: &Record, nodes: u64, time: Duration) -> Review {
    let (started, mut engine) = (Instant::now(), Engine::new());
    let (scores, mut suspects) = survey(&mut engine, record, nodes / 8 * 3, time / 2);
    suspects.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    let (mut mistakes, mut looks) = (Vec::<TurningPoint>::new(), [0; 2]);
    let is_late = || started.elapsed() >= time;
    for suspect in suspects {
        let side = suspect.game.position().turn();
        looks[side as usize] += 1;
        if looks[side as usize] <= SUSPECTS_A_SIDE
            && mistakes.iter().filter(|mistake| mistake.side == side).count() < TURNING_POINTS
        {
            mistakes.extend(suspect.confirm(&mut engine, second_look(nodes), &is_late));
        }
    }
    mistakes.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let mut turning_points: Vec<_> = mistakes.iter().copied().take(TURNING_POINTS).collect();
    turning_points.sort_by_key(|point| point.turn);
    Review { scores, turning_points, mistakes }
}

/// The positions in which a review with this budget compares two moves, each.
pub fn second_look(nodes: u64) -> u64 {
    (nodes / SECOND_LOOK_SHARE).clamp(4 * FEWEST_NODES_A_TURN, 4 * MOST_NODES_A_TURN)
}

struct Suspect {
    game: Game,
    played: Move,
    cost: f64,
}

/// Side 1's score all through the game, and the turns after which their player's fell.
fn survey(engine: &mut Engine, record: &Record, nodes: u64, time: Duration) -> (Vec<Score>, Vec<Suspect>) {
    let (started, turns) = (Instant::now(), record.game().turns());
    // Half the time is open to any turn, so that a slow moment changes no result.
    let is_late = |game: &Game| started.elapsed() >= time / 2 + time / 2 / (turns + 1) * game.turns();
    let limit = Limit::Nodes((nodes / u64::from(turns + 1)).clamp(FEWEST_NODES_A_TURN, MOST_NODES_A_TURN));
    let mut judge = |game: &Game| match game.outcome() {
        Some(Outcome::Checkmate(_)) => Score(-MATE),
        Some(_) => Score::default(),
        None if can_mate_at_once(game.position()) => Score(MATE - 1),
        None => (!is_late(game))
            .then(|| engine.analyze_for_two(game, Level::STRONGEST, limit, 0, || is_late(game)))
            .flatten()
            .filter(|analysis| analysis.depth > 0)
            .map_or_else(|| engine.glance(game.position()), |analysis| analysis.thought.score),
    };
    let for_side_one =
        |game: &Game, score: Score| if game.position().turn() == Side::One { score } else { -score };

    let mut game = Game::new(record.start().clone());
    let mut score = judge(&game);
    let (mut scores, mut suspects) = (vec![for_side_one(&game, score)], Vec::new());
    for &act in record.acts() {
        let before = game.clone();
        let (Act::Move(played), Ok(())) = (act, game.act(act)) else { continue };
        let reply_score = judge(&game);
        let cost = score.expectation() - (-reply_score).expectation();
        // A first move that may be swapped is not meant to be the strongest.
        if cost >= SUSPECT && before.swap() != Swap::Ahead {
            suspects.push(Suspect { game: before, played, cost });
        }
        score = reply_score;
        scores.push(for_side_one(&game, score));
    }
    (scores, suspects)
}

impl Suspect {
    /// Finds the best other move, and searches the two alike, briefly and then in full. All must agree.
    fn confirm(&self, engine: &mut Engine, nodes: u64, is_late: &dyn Fn() -> bool) -> Option<TurningPoint> {
        let Self { game, played, .. } = self;
        let allows_mate = |legal| can_mate_at_once(&game.position().play_unchecked(legal));
        // That needs no search to be sure of, so it is told however little time there is.
        let is_fatal = allows_mate(*played);
        let mut search = |moves, nodes| {
            let found = engine.best_of(game, moves, nodes, is_late)?;
            (is_fatal || !is_late()).then_some(found.thought)
        };
        let mut others = game.position().legal_moves();
        others.retain(|other| other != played && !allows_mate(*other));
        let Thought { best: better, .. } = search(others, 2 * nodes)?;
        let mut compare = |nodes| {
            let missed = search(vec![better], nodes)?.score;
            let reached = if is_fatal { Score(2 - MATE) } else { search(vec![*played], nodes)?.score };
            let (turn, side) = (game.turns() as usize + 1, game.position().turn());
            Some(TurningPoint { turn, better, side, missed, reached }).filter(|point| point.cost() >= MISTAKE)
        };
        compare(nodes / 4).and_then(|_| compare(nodes))
    }
}
