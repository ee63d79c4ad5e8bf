//! Pairs a Swiss round as one matching of the greatest weight.

use std::cmp::Reverse;

use sovereign_data::{Pairing, Tournament};

use super::standings::{Encounter, encounters, score};

/// The penalties for a pair, from the gravest down. Each nearly always outweighs a round's lesser ones.
const LOPSIDED: i64 = 1 << 36;
const SCORE_GAP: i64 = 1 << 20;
const WRONG_COLOR: i64 = 1 << 11;
/// Any pair is better than two players left over.
const ANY_PAIR: i64 = 1 << 50;

/// The default number of rounds, which is one more than a knockout would need.
pub fn rounds(players: usize) -> u32 {
    players.next_power_of_two().ilog2() + 1
}

struct Player<'a> {
    number: usize,
    half_points: i64,
    /// How many more first moves they have had than second ones.
    balance: i64,
    was_first: Option<bool>,
    past: &'a [Encounter<'a>],
}

impl Player<'_> {
    fn has_met(&self, opponent: Option<usize>) -> bool {
        self.past.iter().any(|encounter| encounter.opponent == opponent)
    }
}

/// Returns `None` if the round cannot be paired without a rematch or a second bye.
pub fn pair(tournament: &Tournament, round: u32) -> Option<Vec<Pairing>> {
    let encounters = encounters(tournament);
    let player = |number: usize| {
        let past = &encounters[number];
        let mut colors =
            past.iter().filter(|encounter| encounter.opponent.is_some()).map(|encounter| encounter.is_first);
        let balance = colors.clone().map(|is_first| if is_first { 1 } else { -1 }).sum();
        Player {
            number,
            half_points: i64::from(score(past).0 / 2),
            balance,
            was_first: colors.next_back(),
            past,
        }
    };
    let mut players: Vec<_> = (0..encounters.len())
        .filter(|&number| !tournament.entrants[number].has_withdrawn)
        .map(player)
        .collect();
    players.sort_by_key(|player| Reverse(player.half_points));
    // With an odd number, the last place stands for the bye.
    let size = Some(players.len()).filter(|&count| count >= 2)?.next_multiple_of(2);
    let weights: Vec<_> =
        (0..size * size).map(|cell| weight(&players, cell / size, cell % size).unwrap_or(0)).collect();
    let mates: Vec<_> =
        integer_blossom::max_weight_matching(&weights, size).into_iter().collect::<Option<_>>()?;

    let pairing =
        |(board, (higher, &lower)): (usize, (usize, &usize))| match (&players[higher], players.get(lower)) {
            (one, Some(other)) if !moves_first(one, other, board) => {
                Pairing::new(round, other.number, Some(one.number))
            }
            (one, other) => Pairing::new(round, one.number, other.map(|other| other.number)),
        };
    Some(
        mates
            .iter()
            .enumerate()
            .filter(|&(higher, &lower)| higher < lower)
            .enumerate()
            .map(pairing)
            .collect(),
    )
}

fn weight(players: &[Player], higher: usize, lower: usize) -> Option<i64> {
    let one = if higher < lower { players.get(higher)? } else { return None };
    let other = players.get(lower);
    if one.has_met(other.map(|other| other.number)) {
        return None;
    }
    let Some(other) = other else {
        let gap = one.half_points - players.last()?.half_points;
        return Some(ANY_PAIR - SCORE_GAP * gap * gap + higher as i64);
    };
    // Where both are due the same color, one must go without it.
    let clash = if one.balance * other.balance > 0 { one.balance.abs().min(other.balance.abs()) } else { 0 };
    let gap = one.half_points - other.half_points;
    // Within a score, the upper half meets the lower.
    let peers = players.partition_point(|peer| peer.half_points >= one.half_points)
        - players.partition_point(|peer| peer.half_points > one.half_points);
    let misfit = (lower - higher).abs_diff(if gap == 0 { peers / 2 } else { 1 }) as i64;
    Some(ANY_PAIR - LOPSIDED * i64::from(clash >= 2) - SCORE_GAP * gap * gap - WRONG_COLOR * clash - misfit)
}

/// Whether `one` moves first: if they have done so less often, or else not last time, or else by the board's number.
fn moves_first(one: &Player, other: &Player, board: usize) -> bool {
    let due =
        |player: &Player| (player.balance, player.was_first.map_or(1, |was_first| 2 * u8::from(was_first)));
    if due(one) == due(other) { board.is_multiple_of(2) } else { due(one) < due(other) }
}
