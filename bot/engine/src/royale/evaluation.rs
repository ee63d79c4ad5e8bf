//! Judges a position for one of four sides: the two-player terms for each, and what kings are worth.

use sovereign_rules::royale::Position;
use sovereign_rules::{Placing, Role, Side};

use crate::armies::Node;
use crate::cpu::for_this_cpu;
use crate::field::Field;
use crate::hunt;
use crate::score::MATE;
use crate::tally::{Tally, king_zone, steps_to_zone};
use crate::weights::Weights;

/// A lead from which the game is only a matter of taking the king.
const WINNING: i32 = 900;
/// More than a side's whole starting army, as it cannot win without one.
const OWN_KING: i32 = 8_000;
/// More than any one capture, so that a king on offer is taken.
const RIVAL_KING: i32 = 3_500;
/// More than cornering a king gives, so that taking it never looks like a step back.
const HUNT_ENDED: i32 = 1_500;

/// The evaluation from the seat of the side that searches.
pub(super) struct Judge<'a> {
    pub side: Side,
    /// The weakest rival with a king, if it is far behind. One at a time keeps the hunters together.
    prey: Option<Side>,
    weights: &'a Weights,
}

impl<'a> Judge<'a> {
    pub fn new(root: &Node<Position>, weights: &'a Weights) -> Self {
        let side = root.position.turn();
        let strengths = strengths(root, side, weights);
        let prey = (side.others().into_iter())
            .filter(|&rival| root.position.king(rival).is_some())
            .min_by_key(|&rival| strengths[rival as usize])
            .filter(|&rival| strengths[side as usize] - strengths[rival as usize] >= WINNING);
        Self { side, prey, weights }
    }

    /// In hundredths of a pawn. A rival's loss helps the other two as well, so it counts for only a
    /// third, or two thirds for the strongest.
    pub fn evaluate(&self, node: &Node<Position>) -> i32 {
        let position = &node.position;
        let strengths = strengths(node, self.side, self.weights);
        let rivals = self.side.others().map(|rival| strengths[rival as usize]);
        let opposition = (rivals.iter().sum::<i32>() + rivals.into_iter().fold(0, i32::max)) / 3;
        let rival_kings: i32 =
            self.side.others().map(|rival| reign(position, rival, RIVAL_KING)).iter().sum();
        strengths[self.side as usize] - opposition + reign(position, self.side, OWN_KING) - rival_kings
            + self.hunt(position)
    }

    fn hunt(&self, position: &Position) -> i32 {
        let Some(prey) = self.prey else { return 0 };
        position.king(prey).map_or(HUNT_ENDED, |king| {
            hunt::cornering(position, self.side, king) - hunt::shelter_cost(position, self.side, king)
        })
    }
}

/// What a finished game is worth to a side, `ply` layers from the root.
pub(super) fn result(position: &Position, side: Side, ply: usize) -> i32 {
    match position.placing(side) {
        Placing::Win => MATE - ply as i32,
        // Better than any loss, and worse than any game that goes on.
        Placing::Tie => -MATE / 2,
        Placing::Loss | Placing::Left => ply as i32 - MATE,
    }
}

/// How far a side is ahead of its strongest rival.
pub(super) fn lead(node: &Node<Position>, side: Side, weights: &Weights) -> i32 {
    let position = &node.position;
    if position.is_over() || position.owned(side).is_none() {
        return result(position, side, 0);
    }
    let strengths = strengths(node, side, weights);
    let total = |side| strengths[side as usize] + reign(position, side, OWN_KING);
    let lead = total(side) - side.others().map(total).into_iter().fold(i32::MIN, i32::max);
    // No army makes up for a king.
    if position.king(side).is_some() { lead } else { lead.min(reign(position, side, OWN_KING) - OWN_KING) }
}

for_this_cpu! {
    /// Each side's weighted terms. The rivals' attacks on kings count only against `viewer`'s.
    fn strengths(node: &Node<Position>, viewer: Side, weights: &Weights) -> [i32; 4] {
        let (position, [next, across, last]) = (&node.position, viewer.others());
        let rival_zones = king_zone(position, next) | king_zone(position, across) | king_zone(position, last);
        let own_zone = king_zone(position, viewer);
        let mut tallies = Side::ALL.map(
            #[inline(always)]
            |side| Tally::of_pieces(node, side, if side == viewer { rival_zones } else { own_zone }),
        );
        let mut strengths = [0; 4];
        for side in Side::ALL {
            let [next, across, last] = side.others().map(|other| &tallies[other as usize].reach);
            let theirs = next.with(across).with(last);
            tallies[side as usize].add_contests(node, side, &theirs);
            strengths[side as usize] = crate::evaluation::weigh(&tallies[side as usize].terms, weights);
        }
        strengths
    }
}

/// All of `king` for a side that has one, and up to half for a pawn on its way to a crown.
fn reign(position: &Position, side: Side, king: i32) -> i32 {
    /// A pawn in a corner is twelve steps from the zone.
    const OUT_OF_REACH: i32 = 14;
    if position.king(side).is_some() {
        return king;
    }
    let board = position.board();
    let pawns = board.pieces_on(position.pieces(side) & board.by_role(Role::Pawn));
    let steps = pawns.map(|(square, pawn)| {
        let is_blocked = (board.pawn_steps(square) & !board.closed() & !pawn.color.squares()).is_empty();
        steps_to_zone(square) + 2 * i32::from(is_blocked)
    });
    king * (OUT_OF_REACH - steps.fold(OUT_OF_REACH, i32::min)) / (2 * OUT_OF_REACH)
}
