//! Resigning, aborting, claiming a win, and leaving for good.

use sovereign_data::{Error, Reason, StoredGame, Timestamp};
use sovereign_rules::Side;

use super::change::Change;
use super::{Call, News, Refusal, Result, Service, Target, archive, clock, computer_side};

impl Service {
    pub fn resign(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            Ok(change.end(Reason::Resignation, Some(!side)))
        })
    }

    pub fn abort(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| match change.game.side_of(call.user) {
            Some(side) if !may_abort(&change.game, side, call.now) => Err(Refusal::TooLateToAbort),
            None if !call.is_moderator && !is_deserted(&change.game, call.now) => Err(Refusal::NotPlaying),
            _ => Ok(change.end(Reason::Aborted, None)),
        })
    }

    /// Frees a channel whose game cannot be read, and so cannot say who may abort it.
    pub fn abort_damaged(&self, call: &Call) -> Result<()> {
        self.once(call, |tx| {
            let id = tx.live_game_in(call.venue.channel)?.ok_or(Refusal::NoGame)?;
            match tx.game(id) {
                Err(Error::Damaged { .. }) => Ok(tx.abort_damaged_game(id, call.now)?),
                other => other.map_err(Refusal::from).and(Err(Refusal::Stale(id))),
            }
        })
    }

    pub fn claim_win(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| match change.player(call)? {
            side if may_claim_win(&change.game, side, call.now) => {
                Ok(change.end(Reason::Abandonment, Some(side)))
            }
            _ => Err(Refusal::NothingToClaim),
        })
    }

    /// Gives up the caller's live games, and removes all that names them.
    pub fn forget(&self, call: &Call) -> Result<()> {
        self.once(call, |tx| {
            for game in archive::readable(tx, tx.live_games_of(call.user)?)? {
                let mut change = Change::new(tx, game, call.now);
                let side = change.player(call)?;
                let headline = match both_have_moved(&change.game) {
                    true => change.end(Reason::Resignation, Some(!side)),
                    false => change.end(Reason::Aborted, None),
                };
                change.commit(headline, None)?;
            }
            for damaged in tx.live_games_of(call.user)? {
                tx.abort_damaged_game(damaged, call.now)?;
            }
            Ok(tx.forget_user(call.user)?)
        })
    }
}

/// A swap counts as a move: its victim may not walk away from it.
pub(super) fn both_have_moved(game: &StoredGame) -> bool {
    game.own_acts() >= 2
}

pub fn may_abort(game: &StoredGame, side: Side, now: Timestamp) -> bool {
    !both_have_moved(game) || computer_side(game).is_some() || may_claim_win(game, side, now)
}

pub fn may_claim_win(game: &StoredGame, side: Side, now: Timestamp) -> bool {
    side != game.turn() && clock::is_absent(game, now)
}

/// Whether a game against the computer has kept its channel idle for so long that anyone may abort it.
fn is_deserted(game: &StoredGame, now: Timestamp) -> bool {
    computer_side(game).is_some() && now.since(game.turn_started) >= std::time::Duration::from_hours(24)
}
