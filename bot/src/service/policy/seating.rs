//! Who is at the table, and whom the game waits for.

use sovereign_data::{Game, UserId};
use sovereign_rules::{Act, Record, Side};

use crate::service::refusal::Refusal;

/// Whether a user plays a side. People who play in the browser alone share one screen, so its user plays for all of them.
pub fn plays(game: &Game, user: UserId, side: Side) -> bool {
    let shares_screen = game.is_at_one_screen() && game.seats.side_of(user).is_some();
    game.seats[side].player.user().is_some_and(|player| player == user || shares_screen)
}

/// The sides that a user plays and that have not left, from the side to move on.
pub fn sides_in_play(game: &Game, user: UserId) -> impl Iterator<Item = Side> {
    game.state.position().order_of_play().filter(move |&side| plays(game, user, side))
}

/// The side that a user acts for now.
pub fn side_in_play(game: &Game, user: UserId) -> Result<Side, Refusal> {
    game.seats.side_of(user).ok_or(Refusal::NotPlaying)?;
    sides_in_play(game, user).next().ok_or(Refusal::YouHaveLeft)
}

/// Whether a user has a move to make.
pub fn waits_for(game: &Game, user: UserId) -> bool {
    game.is_live() && game.paused_after.is_none() && plays(game, user, game.turn())
}

pub fn computers(game: &Game) -> impl Iterator<Item = Side> {
    game.seats.remaining().filter(|(_, seat)| seat.player.level().is_some()).map(|(side, _)| side)
}

/// The sides of the people who have not left.
pub fn people(game: &Game) -> impl Iterator<Item = Side> {
    game.seats.remaining().filter(|(_, seat)| seat.player.level().is_none()).map(|(side, _)| side)
}

/// Whether one person plays against the computer, and nobody else does.
pub fn is_solo(game: &Game) -> bool {
    people(game).count() == 1 && computers(game).next().is_some() && !game.is_vote_game()
}

pub fn is_crowds_turn(game: &Game) -> bool {
    game.is_live() && game.seats[game.turn()].player.crowd().is_some()
}

/// The side that a user votes for, at the table that the game is seen from. Whoever has a seat has no vote.
pub fn side_voted_for(game: &Game, user: UserId) -> Option<Side> {
    game.crowd_here().filter(|_| game.seats.side_of(user).is_none()).map(|(side, _)| side)
}

/// The side of the crowd at the game's table, or else of the only one there, leaving out the computer.
pub fn only_one_here(game: &Game) -> Option<Side> {
    if let Some((side, _)) = game.crowd_here() {
        return Some(side);
    }
    let here =
        game.seats.sides().filter(|&side| game.sits_here(side) && game.seats[side].player.level().is_none());
    if let [only] = here.collect::<Vec<_>>()[..] { Some(only) } else { None }
}

pub fn is_computers_turn(game: &Game) -> bool {
    game.is_live() && game.seats[game.turn()].player.level().is_some()
}

/// Whether the computer has a move to make, or a draw to answer.
pub fn waits_for_computer(game: &Game) -> bool {
    let is_draw_offered = game.is_live() && game.seats.iter().any(|(_, seat)| seat.draw_offer.is_some());
    is_computers_turn(game)
        || is_draw_offered && computers(game).any(|side| game.seats[side].draw_offer.is_none())
}

/// Whether a side has moved. A swap counts as a move, so the player who was swapped cannot simply abort.
pub fn has_moved(game: &Game, side: Side) -> bool {
    game.state.position().order_of_play().rev().take(game.own_acts() as usize).any(|mover| mover == side)
}

/// Whether every person has moved. The computer need not have.
pub fn all_have_moved(game: &Game) -> bool {
    people(game).all(|side| has_moved(game, side))
}

/// The other side, in a game for two. With four it returns `None`.
pub fn sole_rival(game: &Game, side: Side) -> Option<Side> {
    (game.seats.sides().count() == 2).then(|| game.variant().facing(side))
}

/// How many acts lead back to before the last one that `side`'s player chose, the swap included.
pub fn acts_since_last_turn(game: &Game, record: &Record, mut side: Side) -> Result<u8, Refusal> {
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

/// The sides of a tournament's game whose players have shown no sign of being there.
pub fn missing(game: &Game) -> impl Iterator<Item = Side> {
    game.seats.sides().filter(|&side| !game.seats[side].has_turned_up && !has_moved(game, side))
}

/// Whether a league game waits for its players to say that they are ready.
pub fn awaits_ready(game: &Game) -> bool {
    game.is_live() && game.begin_by.is_some()
}
