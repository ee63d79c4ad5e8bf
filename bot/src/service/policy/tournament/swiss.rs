//! Pairs a Swiss round as one matching of the greatest weight.

use std::cmp::Reverse;
use std::collections::HashSet;

use sovereign_data::{Pairing, Tournament};

use super::encounters::{Encounter, encounters, score};
use super::look_ahead::{Field, Matching};

/// The penalties for a pair, from the gravest down. Each nearly always outweighs a round's lesser ones.
const BYE_AFTER_FORFEIT: i64 = 1 << 48;
const THIRD_COLOR_RUNNING: i64 = 1 << 42;
const LOPSIDED: i64 = 1 << 36;
const SCORE_GAP: i64 = 1 << 20;
const WRONG_COLOR: i64 = 1 << 11;
/// Any pair is better than two players left over.
const ANY_PAIR: i64 = 1 << 54;
/// How many pairings are tried, from the best down, for one that leaves the later rounds possible.
const MOST_CANDIDATES: usize = 12;

/// The default number of rounds, which is one more than a knockout would need.
pub fn rounds(players: usize) -> u32 {
    players.next_power_of_two().ilog2() + 1
}

struct Player<'a> {
    number: usize,
    half_points: i64,
    /// Their place by score and then by seed, from 0.
    rank: usize,
    /// How many more first moves they have had than second ones.
    balance: i64,
    was_first: Option<bool>,
    /// Whether their last two games had the same color.
    must_change: bool,
    has_won_by_forfeit: bool,
    past: &'a [Encounter<'a>],
}

impl<'a> Player<'a> {
    fn new(number: usize, past: &'a [Encounter<'a>], keeps_earlier_rules: bool) -> Self {
        let has_color = |one: &&Encounter| one.was_played() || keeps_earlier_rules && one.opponent.is_some();
        let colors: Vec<_> = past.iter().filter(has_color).map(|one| one.is_first).collect();
        Self {
            number,
            half_points: i64::from(score(past).0 / 2),
            rank: 0,
            balance: colors.iter().map(|&is_first| if is_first { 1 } else { -1 }).sum(),
            was_first: colors.last().copied(),
            must_change: !keeps_earlier_rules && matches!(colors[..], [.., one, other] if one == other),
            has_won_by_forfeit: !keeps_earlier_rules && past.iter().any(|one| one.was_won_by_forfeit()),
            past,
        }
    }

    /// The lower this is, the more they are due the first move.
    fn claim(&self) -> (i64, i64, i64) {
        let last = self.was_first.map_or(0, |was_first| if was_first { 1 } else { -1 });
        (if self.must_change { last } else { 0 }, self.balance, last)
    }
}

/// Returns `None` if the round cannot be paired without a rematch or a second bye.
pub fn pair(tournament: &Tournament, round: u32, later_rounds: u32) -> Option<Vec<Pairing>> {
    let encounters = encounters(tournament);
    let playing = (0..encounters.len()).filter(|&number| !tournament.entrants[number].has_withdrawn);
    let mut players: Vec<_> = playing
        .map(|number| Player::new(number, &encounters[number], tournament.keeps_earlier_rules))
        .collect();
    let mut ranked: Vec<_> = players.iter_mut().collect();
    ranked.sort_by_key(|player| Reverse(player.half_points));
    ranked.iter_mut().enumerate().for_each(|(rank, player)| player.rank = rank);
    let scores: Vec<_> = ranked.iter().map(|player| player.half_points).collect();
    if players.len() < 2 {
        return None;
    }

    // With an odd number, the last place stands for the bye.
    let field = Field::new(players.len().next_multiple_of(2), |one, other| {
        let opponent = players.get(one.max(other)).map(|player| player.number);
        players[one.min(other)].past.iter().all(|earlier| earlier.opponent != opponent)
    });
    let weight = |one: usize, other| ANY_PAIR - penalty(&players[one], players.get(other), &scores);
    let mates = choose(&field, weight, if tournament.keeps_earlier_rules { 0 } else { later_rounds })?;

    let mut pairs: Vec<_> = players.iter().zip(mates).map(|(one, mate)| (one, players.get(mate))).collect();
    pairs.retain(|(one, other)| other.is_none_or(|other| one.rank < other.rank));
    pairs.sort_by_key(|(one, _)| one.rank);
    let pairing = |(board, pair): (usize, (&Player, Option<&Player>))| match pair {
        (one, Some(other)) if !moves_first(one, other, board) => {
            Pairing::new(round, other.number, Some(one.number))
        }
        (one, other) => Pairing::new(round, one.number, other.map(|other| other.number)),
    };
    Some(pairs.into_iter().enumerate().map(pairing).collect())
}

/// The best round after which `later_rounds` can still be played, or as many of them as can.
fn choose(field: &Field, weight: impl Fn(usize, usize) -> i64, later_rounds: u32) -> Option<Matching> {
    let best = field.best_round(&weight)?;
    let later_rounds = (0..=later_rounds).rev().find(|&later| field.can_play(later + 1)).unwrap_or(0);
    let pairs = |round: &Matching| {
        round.iter().copied().enumerate().filter(|(one, other)| one < other).collect::<Vec<_>>()
    };
    let total =
        |round: &Matching| pairs(round).into_iter().map(|(one, other)| weight(one, other)).sum::<i64>();
    let mut seen = HashSet::new();
    let mut candidates = vec![(best, field.clone())];
    for _ in 0..MOST_CANDIDATES {
        let Some((round, allowed)) = candidates.pop() else { break };
        if field.after(&round).can_play(later_rounds) {
            return Some(round);
        }
        for pair in pairs(&round) {
            let narrower = allowed.clone().without([pair]);
            let next_best = narrower.best_round(&weight).filter(|next| seen.insert(next.clone()));
            candidates.extend(next_best.map(|next| (next, narrower)));
        }
        candidates.sort_by_cached_key(|(round, _)| total(round));
    }
    field.plan(later_rounds + 1)
}

/// `scores` are everyone's, from the highest down.
fn penalty(one: &Player, other: Option<&Player>, scores: &[i64]) -> i64 {
    let Some(other) = other else {
        let gap = one.half_points - scores[scores.len() - 1];
        return BYE_AFTER_FORFEIT * i64::from(one.has_won_by_forfeit) + SCORE_GAP * gap * gap
            - one.rank as i64;
    };
    // Where both are due the same color, one must go without it.
    let runs_on = one.must_change && other.must_change && one.was_first == other.was_first;
    let clash = if one.balance * other.balance > 0 { one.balance.abs().min(other.balance.abs()) } else { 0 };
    let (first, second) = if one.claim() < other.claim() { (one, other) } else { (other, one) };
    let is_lopsided = first.balance >= 2 || second.balance <= -2;
    let gap = one.half_points - other.half_points;
    // Within a score, the upper half meets the lower.
    let peers = scores.partition_point(|&score| score >= one.half_points)
        - scores.partition_point(|&score| score > one.half_points);
    let misfit = one.rank.abs_diff(other.rank).abs_diff(if gap == 0 { peers / 2 } else { 1 }) as i64;
    THIRD_COLOR_RUNNING * i64::from(runs_on)
        + LOPSIDED * i64::from(is_lopsided)
        + SCORE_GAP * gap * gap
        + WRONG_COLOR * clash
        + misfit
}

/// Whether `one` moves first: if they have the better claim to it, or else by the board's number.
fn moves_first(one: &Player, other: &Player, board: usize) -> bool {
    if one.claim() == other.claim() { board.is_multiple_of(2) } else { one.claim() < other.claim() }
}
