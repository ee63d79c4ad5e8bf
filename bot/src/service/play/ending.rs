//! Resigning, aborting, and claiming a win.

use sovereign_data::{Error, Game, Reason};
use sovereign_rules::Variant;

use super::command::{Confirmation, GameOutcome};
use super::voting::may_run_vote;
use crate::service::call::{Call, Target};
use crate::service::failure::{Failure, Result};
use crate::service::policy::rights;
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::snapshot::require_revision;
use crate::service::transaction::tx::Service;

impl Service {
    pub(super) fn resign(
        &self,
        call: &Call,
        target: Target,
        confirmation: Confirmation,
    ) -> Result<GameOutcome> {
        if confirmation == Confirmation::Needed {
            let (snapshot, side) = self.own_game(call, target)?;
            return Ok(GameOutcome::ConfirmResign(Box::new(snapshot.game), side));
        }
        self.change(call, target.at_any_revision(), |change| {
            require_unchanged(&change.game, target)?;
            change.forfeit(change.player(call)?, Reason::Resignation)
        })
    }

    /// Only a moderator who ends a game of other people's is asked to confirm.
    pub(super) fn abort(
        &self,
        call: &Call,
        target: Target,
        confirmation: Confirmation,
    ) -> Result<GameOutcome> {
        let game = match self.read(call, |tx| tx.live_game(call, target.at_any_revision())) {
            Err(failure) if failure.is_damage() && target == Target::Channel => {
                return self.abort_damaged(call);
            }
            found => found?,
        };
        require_unchanged(&game, target)?;
        if game.tournament.is_some() {
            return Err(ClubRefusal::TournamentAbort.into());
        }
        let is_moderating =
            game.seats.side_of(call.user).is_none() && (call.is_moderator || may_run_vote(call, &game));
        if is_moderating && confirmation == Confirmation::Needed {
            return Ok(GameOutcome::ConfirmAbort(Box::new(game)));
        }
        // No moderator decides a game for another server. A crowd can only give up.
        match game.crowd_here() {
            _ if !is_moderating || !game.is_between_servers() => {}
            Some((side, _)) => {
                return self
                    .change(call, Target::Game(game.id), |change| change.forfeit(side, Reason::Resignation));
            }
            None => return self.close_table(call, Target::Game(game.id)).map(|()| GameOutcome::TableClosed),
        }
        self.change(call, Target::Game(game.id), |change| {
            require_unchanged(&change.game, target)?;
            let now = change.clock_time();
            let is_deserted = !call.is_from_browser() && rights::is_deserted(&change.game, now);
            let outsider = match change.player(call) {
                Ok(side) if rights::may_abort(&change.game, side, now) => {
                    change.tx.note_walk_out(&change.game, call.user)?;
                    None
                }
                Ok(_) => return Err(Refusal::TooLateToAbort.into()),
                Err(Failure::Refused(Refusal::NotPlaying)) if is_moderating || is_deserted => Some(call.user),
                Err(failure) => return Err(failure),
            };
            Ok(change.abort(outsider))
        })
    }

    /// Frees a channel whose game cannot be read, and so cannot say who may abort it.
    fn abort_damaged(&self, call: &Call) -> Result<GameOutcome> {
        self.write_once(call, |tx| {
            let id = tx.live_game_in(call.venue.channel)?.ok_or(Refusal::NoGame)?;
            match tx.load_game(id) {
                Err(Error::Damaged { .. }) => {
                    Ok(tx.abort_damaged_game(id, call.now).map(|()| GameOutcome::DamagedGameAborted)?)
                }
                Err(error) => Err(error.into()),
                Ok(_) => Err(Refusal::Stale(id).into()),
            }
        })
    }

    pub(super) fn claim_win(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.change(call, target, |change| {
            if !rights::may_claim_win(&change.game, change.player(call)?, change.clock_time()) {
                return Err(Refusal::NothingToClaim.into());
            }
            change.forfeit(change.game.turn(), Reason::Abandonment)
        })
    }
}

/// Refuses to end a game from an old position, unless that does no harm.
fn require_unchanged(game: &Game, target: Target) -> Result<()> {
    // With four, the others may move while one player decides to leave. But on a shared screen, a
    // repeated press would resign for the next player.
    let shares_screen = game.is_at_one_screen() && game.seats.users().count() > 1;
    let is_harmless = game.variant() == Variant::Royale && !shares_screen;
    if is_harmless { Ok(()) } else { require_revision(game, target) }
}
