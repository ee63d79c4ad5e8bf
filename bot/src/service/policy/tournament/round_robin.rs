//! The circle method. With an odd number, each sits out one round.

pub fn rounds(players: usize) -> u32 {
    (players.next_multiple_of(2) - 1) as u32
}

/// The pairs of a round, counted from 1, each with the first mover first. Each further cycle has the colors changed.
pub fn pairs(players: usize, round: u32) -> impl Iterator<Item = [usize; 2]> {
    let circle = rounds(players) as usize;
    let center = (round as usize - 1) % circle;
    let is_return = (round as usize - 1) / circle % 2 == 1;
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
