//! Resigning, aborting, claiming a win, and leaving for good.

use sovereign_data::{Error, Match, Reason};

use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::policy::rights;
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::tx::Service;

#[derive(Debug)]
pub enum Abort {
    Done(Box<GameNews>),
    /// A moderator is about to end this game of other people's.
    Unconfirmed(Box<Match>),
}

impl Service {
    pub fn resign(&self, call: &Call, target: Target) -> Result<GameNews> {
        self.change(call, target, |change| change.forfeit(change.player(call)?, Reason::Resignation))
    }

    pub fn ask_to_abort(&self, call: &Call, target: Target) -> Result<Abort> {
        let game = self.read(call, |tx| tx.live_game(call, target))?;
        if game.tournament.is_some() {
            return Err(ClubRefusal::TournamentAbort.into());
        }
        if call.is_moderator && game.seats.side_of(call.user).is_none() {
            return Ok(Abort::Unconfirmed(Box::new(game)));
        }
        Ok(Abort::Done(Box::new(self.abort(call, target)?)))
    }

    pub fn abort(&self, call: &Call, target: Target) -> Result<GameNews> {
        self.change(call, target, |change| {
            let (game, now) = (&change.game, change.clock_time());
            let by = match game.seats.side_of(call.user) {
                _ if game.tournament.is_some() => return Err(ClubRefusal::TournamentAbort.into()),
                Some(side) if game.seats[side].departure.is_some() => return Err(Refusal::HasLeft.into()),
                Some(side) if rights::may_abort(game, side, now) => None,
                Some(_) => return Err(Refusal::TooLateToAbort.into()),
                None if call.is_moderator || rights::is_deserted(game, now) => Some(call.user),
                None => return Err(Refusal::NotPlaying.into()),
            };
            let headline = change.end(Reason::Aborted, None);
            change.game.finish.iter_mut().for_each(|finish| finish.by = by);
            Ok(headline)
        })
    }

    /// Frees a channel whose game cannot be read, and so cannot say who may abort it.
    pub fn abort_damaged(&self, call: &Call) -> Result<()> {
        self.once(call, |tx| {
            let id = tx.live_match_in(call.venue.channel, None)?.ok_or(Refusal::NoGame)?;
            match tx.load_match(id) {
                Err(Error::Damaged { .. }) => Ok(tx.abort_damaged_game(id, call.now)?),
                Err(error) => Err(error.into()),
                Ok(_) => Err(Refusal::Stale(id).into()),
            }
        })
    }

    pub fn claim_win(&self, call: &Call, target: Target) -> Result<GameNews> {
        self.change(call, target, |change| {
            if !rights::may_claim_win(&change.game, change.player(call)?, change.clock_time()) {
                return Err(Refusal::NothingToClaim.into());
            }
            change.forfeit(change.game.turn(), Reason::Abandonment)
        })
    }

    /// Gives up the caller's live games, and removes all that names them.
    pub fn forget(&self, call: &Call) -> Result<()> {
        self.once(call, |tx| {
            tx.end_overdue(tx.live_matches_of(call.user, None)?)?;
            for game in tx.readable(tx.live_matches_of(call.user, None)?)? {
                let mut change = Change::new(tx, game);
                let headline = match rights::is_unbegun(&change.game) {
                    true => change.end(Reason::Aborted, None),
                    false => change.forfeit(change.player(call)?, Reason::Resignation)?,
                };
                change.commit(headline)?;
            }
            for damaged in tx.live_matches_of(call.user, None)? {
                tx.abort_damaged_game(damaged, call.now)?;
            }
            tx.leave_tournaments(call.user)?;
            tx.revoke(call.user)?;
            Ok(tx.forget_user(call.user)?)
        })
    }
}
