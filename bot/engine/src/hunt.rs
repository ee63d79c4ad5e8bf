//! What brings the end nearer for a king that is far behind.

use sovereign_rules::{Bitboard, Role, Square};

use crate::field::Field;

fn hunters<P: Field>(position: &P, side: P::Side) -> Bitboard {
    position.pieces(side) & !position.board().by_role(Role::Pawn)
}

/// Grows as the king on `prey` is driven to the edge and the winner's pieces come near.
pub(crate) fn cornering<P: Field>(position: &P, winner: P::Side, prey: Square) -> i32 {
    let nearness = |hunter: Square| 15 - hunter.distance(prey) as i32;
    70 * (7 - prey.ring() as i32)
        + 4 * hunters(position, winner).into_iter().map(nearness).sum::<i32>()
        + 10 * position.king(winner).map_or(0, nearness)
}

/// One army cannot touch a king on its own two squares. It takes a second color, or keeping the
/// king away. `None` unless the winner has just one.
pub(crate) fn steps_to_shelter<P: Field>(position: &P, winner: P::Side, prey: Square) -> Option<u32> {
    let board = position.board();
    let officers = hunters(position, winner) & !board.by_role(Role::King);
    let colors = position.controlled(winner).iter().chain(position.owned(winner));
    let mut armed = colors.filter(|&color| !(officers & board.by_color(color)).is_empty());
    let (Some(only), None) = (armed.next(), armed.next()) else { return None };
    only.squares().into_iter().map(|shelter| shelter.distance(prey)).min()
}

pub(crate) fn shelter_cost(steps_to_shelter: Option<u32>) -> i32 {
    steps_to_shelter.map_or(0, |steps| 100 * (5 - steps as i32).max(0))
}
