//! Judges a quiet position: a weighted sum of terms, each side's less the other's.

use sovereign_rules::{BySide, Position, Side};

use crate::armies::{Node, Prizes};
use crate::hunt;
use crate::tally::{Tally, king_zone};
use crate::weights::{TERMS, Term, Weights};

/// A lead from which the game is only a matter of giving mate.
pub(crate) const WINNING: i32 = 900;
/// A side with no more than this, in pawns, is down to its king.
const BARE: i32 = 6;

/// How much of each term the side to move has, less its opponent's.
pub fn terms(position: &Position) -> [i32; TERMS] {
    let node = Node::new(position.clone());
    count_terms(&node, &node.prizes())
}

/// For the side to move, in hundredths of a pawn.
pub(crate) fn evaluate(node: &Node, prizes: &Prizes, weights: &Weights) -> i32 {
    let balance = weigh(&count_terms(node, prizes), weights);
    match balance {
        WINNING.. => close_in(node, node.position.turn(), balance),
        _ if balance <= -WINNING => -close_in(node, !node.position.turn(), -balance),
        _ => balance,
    }
}

#[inline(always)]
pub(crate) fn weigh(terms: &[i32; TERMS], weights: &Weights) -> i32 {
    terms.iter().zip(weights).map(|(amount, weight)| amount * weight).sum()
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn count_terms(node: &Node, prizes: &Prizes) -> [i32; TERMS] {
    let (position, mover) = (&node.position, node.position.turn());
    let mut tallies = BySide::new(Tally::default(), Tally::default());
    for side in Side::ALL {
        tallies[side].pieces(position, side, prizes, king_zone(position, !side));
    }
    for side in Side::ALL {
        let attacked = tallies[!side].attacks;
        tallies[side].contested_squares(position, side, prizes, attacked);
    }
    tallies[mover].add(Term::Tempo, 1);
    std::array::from_fn(|term| tallies[mover].terms[term] - tallies[!mover].terms[term])
}

/// Adds to a winning lead what brings the mate nearer, once the other king is nearly alone.
fn close_in(node: &Node, winner: Side, lead: i32) -> i32 {
    let position = &node.position;
    let colors_of = |side| position.controlled(side).iter().chain([position.owned(side)]);
    if colors_of(!winner).map(|color| node.material(color)).sum::<i32>() > BARE {
        return lead;
    }
    let prey = position.king(!winner);
    match hunt::steps_to_shelter(position, winner, prey) {
        Some(0) => lead / 8,
        steps => lead + hunt::cornering(position, winner, prey) - hunt::shelter_cost(steps),
    }
}
