//! Who is at the table, and whom the game waits for.

use sovereign_data::{Match, SideNumber};

/// The first of the computer's sides, if it plays in a game.
pub fn computer_side(game: &Match) -> Option<SideNumber> {
    game.seats.iter().find(|(_, seat)| seat.player.level().is_some()).map(|(side, _)| side)
}

/// The side for which the computer has a move to make, or a draw to answer.
pub fn waiting_for_computer(game: &Match) -> Option<SideNumber> {
    let is_draw_offered = game.seats.iter().any(|(_, seat)| seat.draw_offer.is_some());
    let mut computers = game.seats.iter().filter(|(_, seat)| game.is_live() && seat.player.level().is_some());
    computers
        .find(|&(side, seat)| side == game.turn() || is_draw_offered && seat.draw_offer.is_none())
        .map(|(side, _)| side)
}

/// A swap counts as a move: its victim may not walk away from it.
pub fn all_have_moved(game: &Match) -> bool {
    game.own_acts() as usize >= game.seats.sides().count()
}

/// The one who is left if `side` goes, where that is a single side.
pub fn sole_rival(game: &Match, side: SideNumber) -> Option<SideNumber> {
    let mut others = game.seats.others(side);
    others.next().filter(|_| others.next().is_none())
}

/// How many acts lead back to the start of `side`'s last turn. The seats act in rotation, the swap included.
pub fn acts_since_last_turn(game: &Match, side: SideNumber) -> u8 {
    let count = game.seats.sides().count() as u8;
    (game.turn().get() + count - side.get() - 1) % count + 1
}
