//! Who may end a game without winning it on the board.

use std::time::Duration;

use sovereign_data::{Clock, Game, Timestamp};
use sovereign_rules::{Side, Variant};

use super::clock::away_until;
use super::seating::{self, all_have_moved, is_solo};

pub(super) const ABSENT_AFTER: Duration = Duration::from_hours(14 * 24);
const DESERTED_AFTER: Duration = Duration::from_hours(24);

pub(super) fn can_be_claimed(game: &Game) -> bool {
    game.terms.clock == Clock::None
        && all_have_moved(game)
        && !is_solo(game)
        && !seating::is_crowds_turn(game)
        && game.paused_after.is_none()
}

/// Whether the player to move has been away so long that another may claim the win or, with four, make them leave.
pub fn is_absent(game: &Game, now: Timestamp) -> bool {
    game.is_live()
        && can_be_claimed(game)
        && away_until(game, game.turn(), now).is_none()
        && now.since(game.turn_started) >= ABSENT_AFTER
}

/// Whether the game can still be aborted with no result. A tournament's game never can, nor one on the ladder after help.
pub fn is_unbegun(game: &Game) -> bool {
    !all_have_moved(game) && game.tournament.is_none() && game.climb.is_none_or(|climb| !climb.is_assisted)
}

pub fn may_abort(game: &Game, side: Side, now: Timestamp) -> bool {
    is_unbegun(game)
        || is_solo(game) && game.climb.is_none()
        || game.variant() == Variant::TwoPlayer && may_claim_win(game, side, now)
}

pub fn may_claim_win(game: &Game, side: Side, now: Timestamp) -> bool {
    side != game.turn() && is_absent(game, now)
}

/// Whether a game against the computer has kept its channel idle for so long that anyone may abort it.
pub fn is_deserted(game: &Game, now: Timestamp) -> bool {
    is_solo(game)
        && away_until(game, game.turn(), now).is_none()
        && now.since(game.turn_started) >= DESERTED_AFTER
}

/// To whom `giver` can give time, and how much: to the player to move, or on their own turn to the next.
pub fn gift_of_time(game: &Game, giver: Side) -> Option<(Side, Duration)> {
    let receiver = game.state.position().order_of_play().find(|&side| side != giver)?;
    let allowance = game.terms.clock.initial();
    let gift = match allowance.as_secs() / 3_600 {
        0 => Duration::from_mins(1),
        1..24 => Duration::from_mins(15),
        24.. => Duration::from_hours(24),
    };
    let seat = &game.seats[receiver];
    let is_possible = game.terms.clock != Clock::None
        && game.tournament.is_none()
        && seat.player.user().is_some()
        && !game.is_at_one_screen();
    // The limit keeps gifts, and their announcements, from going on forever.
    (is_possible && seat.time_left < 2 * allowance.max(5 * gift)).then_some((receiver, gift))
}
