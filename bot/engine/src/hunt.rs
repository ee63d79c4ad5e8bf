//! What brings the end nearer for a king that is far behind.

use sovereign_rules::two_player::Side;
use sovereign_rules::{Bitboard, Color, Role, Square};

use crate::armies::Node;
use crate::field::Field;
use crate::tally::{Reach, steps_to_zone};

/// In pawns: a queen or two rooks, which can mate, and the most that a hunted king may still have.
const MATING_FORCE: i32 = 10;
const REMNANT: i32 = 4;
/// What a hunt is worth once the king cannot shelter, or a second color is there to drive it out.
const WON: i32 = 4_000;

/// Whether the game is only a matter of this side's giving mate.
#[inline(always)]
pub(crate) fn is_on(node: &Node, winner: Side) -> bool {
    let position = &node.position;
    let board = node.position.board();
    let pawns = board.by_role(Role::Pawn);
    position.pieces(!winner).len() <= 2
        && (position.pieces(!winner) & pawns).is_empty()
        && node.forces(!winner) <= REMNANT
        && node.forces(winner) - (position.pieces(winner) & pawns).len() as i32
            >= MATING_FORCE + node.forces(!winner)
}

/// For the winner of a hunt.
#[inline(always)]
pub(crate) fn value(node: &Node, winner: Side, reach: &Reach) -> i32 {
    let position = &node.position;
    let prey = node.position.king(!winner);
    let shelter = only_army(position, winner).map_or(Bitboard::EMPTY, Color::squares);
    let (room, steps) = room(prey, !(reach.all | position.board().occupied()), shelter);
    let material = 40 * node.forces(winner).min(60) - 150 * node.forces(!winner);
    let recruiting = only_army(position, winner).map_or(0, |only| recruiting(node, winner, only));
    let chase =
        cornering(position, winner, prey) + 40 * position.king(winner).distance(prey).abs_diff(15) as i32;
    match steps {
        Some(0) => material / 4 + recruiting,
        Some(steps) => WON + material + chase - 3 * 256 - 60 * (12 - steps).max(0),
        None => WON + material + chase - 3 * room,
    }
}

/// How many squares a king could walk to if nothing else moved, and in how many steps to a `shelter`.
#[inline(always)]
fn room(king: Square, open: Bitboard, shelter: Bitboard) -> (i32, Option<i32>) {
    let mut reached = Bitboard::from(king);
    let mut steps = 0;
    while (reached & shelter).is_empty() {
        let further = reached | reached.grown() & open;
        if further == reached {
            return (reached.len() as i32, None);
        }
        reached = further;
        steps += 1;
    }
    (0, Some(steps))
}

/// How near a side is to an officer of a second color: by taking an army's square, and then promoting its pawn.
fn recruiting(node: &Node, winner: Side, only: Color) -> i32 {
    let position = &node.position;
    let board = node.position.board();
    let progress = |color: Color| {
        let pawns = board.by_color(color) & board.by_role(Role::Pawn);
        let steps = pawns.into_iter().map(steps_to_zone).min().unwrap_or(0);
        if position.controller(color).is_some() {
            return 2_000 - 120 * steps;
        }
        let from_square = |piece: Square| color.squares().into_iter().map(move |to| to.distance(piece));
        200 - 10 * position.pieces(winner).into_iter().flat_map(from_square).min().unwrap_or(0) as i32
    };
    let can_serve = |&color: &Color| {
        color != only && node.material(color) > 0 && position.controller(color) != Some(!winner)
    };
    Color::ALL.into_iter().filter(can_serve).map(progress).max().unwrap_or(0)
}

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

/// One army cannot touch a king on its own two squares. It takes a second color, or keeping the king away.
#[inline(always)]
fn only_army<P: Field>(position: &P, winner: P::Side) -> Option<Color> {
    let board = position.board();
    let officers = hunters(position, winner) & !board.by_role(Role::King);
    let color = board.piece_at(officers.first()?)?.color;
    (officers & !board.by_color(color)).is_empty().then_some(color)
}

/// For a king that is few steps from such a shelter.
pub(crate) fn shelter_cost<P: Field>(position: &P, winner: P::Side, prey: Square) -> i32 {
    let shelters = only_army(position, winner).into_iter().flat_map(Color::squares);
    shelters.map(|shelter| 100 * (5 - shelter.distance(prey) as i32)).fold(0, i32::max)
}
