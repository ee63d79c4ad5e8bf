//! The circle method. With an odd number, each sits out one round.

use sovereign_data::Tournament;

pub fn rounds(players: usize) -> u32 {
    (players.next_multiple_of(2) - 1) as u32
}

/// The rounds that are still to be paired, in order, each as its pairs with the first mover first.
///
/// They are told by the pairings and not by a count, since a stored tournament may have had its rounds in another order.
pub fn rounds_left(tournament: &Tournament) -> impl Iterator<Item = Vec<[usize; 2]>> {
    let players = tournament.entrants.len();
    let circle = rounds(players) as usize;
    let first_cycle = (0..circle).map(|center| (center, false));
    // Begun with its first round, the second cycle would give some players one color three times running.
    let second_cycle = (1..circle).chain([0]).map(|center| (center, true));
    let has_met = |&[first, second]: &[usize; 2]| {
        tournament.pairings.iter().any(|pairing| (pairing.first, pairing.second) == (first, Some(second)))
    };
    first_cycle
        .chain(second_cycle)
        .take(circle * tournament.cycles as usize)
        .map(move |(center, is_return)| pairs(players, center, is_return).collect::<Vec<_>>())
        .filter(move |round| !round.iter().any(has_met))
}

fn pairs(players: usize, center: usize, is_return: bool) -> impl Iterator<Item = [usize; 2]> {
    let circle = rounds(players) as usize;
    let pair = move |distance: usize| match distance {
        0 if center.is_multiple_of(2) => [center, circle],
        0 => [circle, center],
        _ => {
            let ahead = (center + distance) % circle;
            let behind = (center + circle - distance) % circle;
            if distance % 2 == 1 { [ahead, behind] } else { [behind, ahead] }
        }
    };
    let pairs = (0..=circle / 2).map(pair).filter(move |pair| pair.iter().all(|&player| player < players));
    pairs.map(move |[one, other]| if is_return { [other, one] } else { [one, other] })
}
