//! Whether a review names the plainest mistakes, and whether its advice survives a far deeper search.

use std::ops::Range;

use sovereign_engine::{Engine, Level, Limit, Misstep, Rung, chances_of, coach, second_look};
use sovereign_rules::{Act, Move, Outcome, Position, Record, Role, Side, Turn};

use crate::games::{collect_all, play, play_on};
use crate::players::Player;

const DEEPER: u64 = 30;
/// Advice holds if it is still better by so much of a point.
const HOLDS: f64 = 0.05;
const PAIRINGS: [[u8; 2]; 6] = [[5, 5], [5, 4], [4, 3], [3, 2], [2, 1], [4, 2]];
const LIMIT: Limit = Limit::Nodes(3_000);
/// A side whose chances are no more than this has lost.
const DECIDED: f64 = 0.1;

const OPEN: Range<f64> = 0.15..0.85;
/// A gift has mattered if it cost so much of a point.
const MATTERS: f64 = 0.1;

fn players(number: u64) -> [Player; 2] {
    PAIRINGS[number as usize % PAIRINGS.len()].map(|level| Player::Level(Level::new(level).unwrap()))
}

fn first_turns(record: &Record, turns: usize) -> Record {
    Record::replay(record.start().clone(), record.acts()[..turns].iter().copied()).unwrap()
}

/// The winning chances of the side to move, if it plays `only`, or else its best.
fn chances_after(record: &Record, only: Option<Move>, nodes: u64) -> f64 {
    let moves = only.map_or_else(|| record.game().position().legal_moves(), |only| vec![only]);
    let found = Engine::new().best_of(record.game(), moves, nodes, &|| false);
    found.map_or(0.0, |found| found.thought.score.expectation())
}

/// What a far deeper search makes of one review.
struct Verdict {
    finds_turning_point: bool,
    items: usize,
    from_decided: usize,
    holding: usize,
}

/// Reviews the loser of games between rungs two to five apart. `nodes` is a review's whole budget.
pub fn measure(numbers: Range<u64>, nodes: u64) {
    let verdicts: Vec<_> =
        collect_all(numbers, |number| judge(number, nodes)).into_iter().flatten().collect();
    let sum = |of: fn(&Verdict) -> usize| verdicts.iter().map(of).sum::<usize>();
    println!(
        "{} lost games: {} turning points found",
        verdicts.len(),
        sum(|one| one.finds_turning_point.into())
    );
    println!(
        "{} items: {} from decided positions, {} hold",
        sum(|one| one.items),
        sum(|one| one.from_decided),
        sum(|one| one.holding)
    );
}

fn judge(number: u64, nodes: u64) -> Option<Verdict> {
    let mut rng = fastrand::Rng::with_seed(number);
    let lower = Rung::new(rng.u8(2..=6))?;
    let rungs = [lower, lower.moved_by(rng.i8(2..=5))].map(Player::Rung);
    let record = play(rungs, Limit::Nodes(nodes), 2 * number + number % 2).record;
    let Outcome::Checkmate(winner) = record.game().outcome()? else { return None };
    let loser = winner.opponent();
    let review = coach(&record, &[loser], nodes, || false, |_| ());

    let search = |turns, only, nodes| chances_after(&first_turns(&record, turns), only, DEEPER * nodes);
    // The loser's chances before each of their turns, until they have been gone for three in a row.
    let mut course = Vec::<(usize, f64)>::new();
    for (index, _) in record.turns().enumerate().filter(|(_, turn)| turn.side() == loser) {
        course.push((index + 1, search(index, None, nodes / 8 * 3 / review.chances.len() as u64)));
        let is_gone = |&(_, chances): &(usize, f64)| chances <= DECIDED;
        let stays_gone = review.chances[index..].iter().all(|&later| chances_of(loser, later) < 0.3);
        if stays_gone && course.last_chunk::<3>().is_some_and(|last| last.iter().all(is_gone)) {
            break;
        }
    }
    course.push((record.acts().len(), 0.0));
    let costs = course.windows(2).map(|pair| (pair[0].0, pair[0].1 - pair[1].1));
    let (costliest, _) = costs.max_by(|one, other| one.1.total_cmp(&other.1))?;
    let last_above =
        |level| course.iter().rfind(|(_, chances)| *chances > level).map_or(1, |(turn, _)| *turn);
    let stretch = last_above(0.4)..=last_above(DECIDED);

    let deep = |mistake: &Misstep| {
        let Act::Move(played) = record.acts()[mistake.turn - 1] else { unreachable!() };
        [mistake.better, played].map(|only| search(mistake.turn - 1, Some(only), second_look(nodes)))
    };
    let items: Vec<_> = review.mistakes.iter().map(deep).collect();
    let is_right = |turn: usize| turn.abs_diff(costliest) <= 2 || stretch.contains(&turn);
    let verdict = Verdict {
        finds_turning_point: review.story.turning_point.is_some_and(is_right),
        items: items.len(),
        from_decided: items
            .iter()
            .filter(|[better, played]| *better <= DECIDED || *played >= 1.0 - DECIDED)
            .count(),
        holding: items.iter().filter(|[better, played]| better - played >= HOLDS).count(),
    };
    let Verdict { finds_turning_point, items, from_decided, holding } = verdict;
    eprintln!(
        "game {number}: found {finds_turning_point}, {items} items, {from_decided} decided, {holding} hold"
    );
    Some(verdict)
}

/// Each game is cut at a random turn at which it is open. A gift is played there, and the game is played on.
pub fn measure_gifts(numbers: Range<u64>, nodes: u64) {
    let verdicts: Vec<_> =
        collect_all(numbers, |number| judge_gift(number, nodes)).into_iter().flatten().collect();
    for (has_mattered, label) in [(true, "mattered"), (false, "cost little")] {
        let count =
            |is_named| verdicts.iter().filter(|&&verdict| verdict == (has_mattered, is_named)).count();
        println!("gifts that {label}: {} of {} named", count(true), count(true) + count(false));
    }
}

/// Whether the gift mattered by a far deeper search, and whether the review names it.
fn judge_gift(number: u64, nodes: u64) -> Option<(bool, bool)> {
    let mut rng = fastrand::Rng::with_seed(number);
    let whole = play(players(number), LIMIT, 2 * number).record;
    let mut turns: Vec<_> = whole.turns().enumerate().skip(8).collect();
    rng.shuffle(&mut turns);
    let (mut record, gift) = turns.into_iter().find_map(|(index, turn)| {
        let gift = rng.choice(gifts(turn.before()))?;
        let before = first_turns(&whole, index);
        OPEN.contains(&chances_after(&before, None, second_look(nodes))).then_some((before, gift))
    })?;
    let [best, given] =
        [None, Some(gift)].map(|only| chances_after(&record, only, DEEPER * second_look(nodes)));
    let side = record.game().position().turn();
    record.push(Act::Move(gift)).unwrap();
    let turn = record.acts().len();
    let record = play_on(record, Side::One, players(number), [LIMIT; 2], &mut rng).record;
    let review = coach(&record, &[side], nodes, || false, |_| ());
    let is_named = review.mistakes.iter().any(|mistake| mistake.turn == turn);
    if !is_named {
        let items = review.mistakes.len();
        eprintln!("game {number}: {gift} led from {best:.2} to {given:.2}, and is not among {items} items");
    }
    Some((best - given >= MATTERS, is_named))
}

/// The quiet moves that put a queen or a rook where it is taken for nothing.
fn gifts(position: &Position) -> Vec<Move> {
    let captures_on = |position: &Position, square| {
        let captures = position.legal_moves().into_iter().filter(move |legal| legal.destination() == square);
        captures.filter_map(|legal| Turn::new(position, legal).ok()).collect::<Vec<_>>()
    };
    let is_gift = |turn: &Turn| {
        turn.piece().is_some_and(|piece| matches!(piece.role, Role::Queen | Role::Rook))
            && turn.captured().is_none()
            && turn.handovers().next().is_none()
            && captures_on(turn.after(), turn.destination()).iter().any(|taken| {
                taken.handovers().next().is_none()
                    && captures_on(taken.after(), turn.destination()).is_empty()
            })
    };
    let turns = position.legal_moves().into_iter().filter_map(|legal| Turn::new(position, legal).ok());
    turns.filter(is_gift).filter_map(|turn| turn.played()).collect()
}
