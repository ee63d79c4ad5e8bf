//! Who is at the table, and whom the game waits for.

use sovereign_data::{Match, UserId};
use sovereign_rules::any::{Act, Record, Side};

use crate::service::refusal::Refusal;

/// The side that a user plays, and has not left.
pub fn side_in_play(game: &Match, user: UserId) -> Result<Side, Refusal> {
    let side = game.seats.side_of(user).ok_or(Refusal::NotPlaying)?;
    if game.seats[side].departure.is_none() { Ok(side) } else { Err(Refusal::HasLeft) }
}

pub fn computers(game: &Match) -> impl Iterator<Item = Side> {
    game.seats.remaining().filter(|(_, seat)| seat.player.level().is_some()).map(|(side, _)| side)
}

/// The sides of the people who have not left.
pub fn people(game: &Match) -> impl Iterator<Item = Side> {
    game.seats.remaining().filter(|(_, seat)| seat.player.level().is_none()).map(|(side, _)| side)
}

/// Whether one person plays against the computer, and nobody else does.
pub fn is_solo(game: &Match) -> bool {
    people(game).count() == 1 && computers(game).next().is_some()
}

pub fn is_computers_turn(game: &Match) -> bool {
    game.is_live() && game.seats[game.turn()].player.level().is_some()
}

/// Whether the computer has a move to make, or a draw to answer.
pub fn waits_for_computer(game: &Match) -> bool {
    let is_draw_offered = game.is_live() && game.seats.iter().any(|(_, seat)| seat.draw_offer.is_some());
    is_computers_turn(game)
        || is_draw_offered && computers(game).any(|side| game.seats[side].draw_offer.is_none())
}

/// Whether every person has. A swap counts as a move: its victim may not walk away from it.
pub fn all_have_moved(game: &Match) -> bool {
    let mut still_to_move = game.state.position().order_of_play().rev().skip(game.own_acts() as usize);
    still_to_move.all(|side| game.seats[side].player.level().is_some())
}

/// The one who is left if `side` goes, where the game has just two.
pub fn sole_rival(game: &Match, side: Side) -> Option<Side> {
    let mut others = game.seats.others(side);
    others.next().filter(|_| others.next().is_none())
}

/// How many acts lead back to before the last one that `side`'s player chose, the swap included.
pub fn acts_since_last_turn(game: &Match, record: &Record, mut side: Side) -> Result<u8, Refusal> {
    let latest_first = record.acts().iter().zip(record.movers()).rev().take(game.own_acts() as usize);
    for (count, (&act, &mover)) in (1..=u8::MAX).zip(latest_first) {
        if act == Act::Swap {
            side = game.variant().facing(side);
        }
        match act {
            Act::Leave(_) => return Err(Refusal::UndoPastLeaving),
            Act::Move(_) | Act::Swap if mover == side => return Ok(count),
            _ => {}
        }
    }
    Err(Refusal::NothingToUndo)
}
