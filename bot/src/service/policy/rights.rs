//! Who may end a game without winning it on the board.

use std::time::Duration;

use sovereign_data::{Clock, Match, Timestamp};
use sovereign_rules::any::{Side, Variant};

use super::seating::{all_have_moved, is_solo};

pub(super) const ABSENT_AFTER: Duration = Duration::from_hours(14 * 24);
const DESERTED_AFTER: Duration = Duration::from_hours(24);

pub(super) fn can_be_claimed(game: &Match) -> bool {
    game.terms.clock == Clock::None && all_have_moved(game) && !is_solo(game) && game.paused_after.is_none()
}

/// Whether the player to move has been away so long that another may claim the win or, with four, make them leave.
pub fn is_absent(game: &Match, now: Timestamp) -> bool {
    game.is_live() && can_be_claimed(game) && now.since(game.turn_started) >= ABSENT_AFTER
}

/// Whether the game can still be aborted with no result. A tournament's game never can.
pub fn is_unbegun(game: &Match) -> bool {
    !all_have_moved(game) && game.tournament.is_none()
}

pub fn may_abort(game: &Match, side: Side, now: Timestamp) -> bool {
    is_unbegun(game)
        || is_solo(game)
        || game.variant() == Variant::TwoPlayer && may_claim_win(game, side, now)
}

pub fn may_claim_win(game: &Match, side: Side, now: Timestamp) -> bool {
    side != game.turn() && is_absent(game, now)
}

/// Whether a game against the computer has kept its channel idle for so long that anyone may abort it.
pub fn is_deserted(game: &Match, now: Timestamp) -> bool {
    is_solo(game) && now.since(game.turn_started) >= DESERTED_AFTER
}
