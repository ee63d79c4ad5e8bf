//! Leaving for good.

use sovereign_data::{Erasure, Error, Reason, Timestamp, UserId};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::{rights, seating};
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Access, Service, Tx};

impl Service {
    /// Gives up the caller's live games, and removes all that names them.
    pub fn forget(&self, call: &Call) -> Result<()> {
        let erasure = Erasure::of(call.user);
        self.write_once(call, |tx| {
            tx.note_erasure(&erasure)?;
            erase(tx, call.user)
        })?;
        // Only now, or a user who was told that nothing had changed would be forgotten at the next start.
        if let Err(error) = self.store.log_erasure(&erasure) {
            tracing::error!(%error, "cannot note a /forget beside the database, so a restore would undo it");
        }
        Ok(())
    }

    /// Forgets anew those whom a restore has brought back.
    pub(in crate::service) fn repeat_lost_erasures(&self, now: Timestamp) -> Result<()> {
        let logged = self.store.logged_erasures().map_err(|error| Error::Other(error.into()))?;
        self.transact(Access::Durable, now, |tx| {
            let mut lost = Vec::new();
            for erasure in &logged {
                if tx.note_erasure(erasure)? {
                    lost.push(erasure);
                }
            }
            if lost.is_empty() {
                return Ok(());
            }
            for user in tx.all_users()? {
                if lost.iter().any(|erasure| erasure.is_of(user)) {
                    erase(tx, user)?;
                }
            }
            Ok(())
        })
    }
}

fn erase(tx: &Tx, user: UserId) -> Result<()> {
    tx.end_overdue(tx.live_games_of(user)?)?;
    for game in tx.readable(tx.live_games_of(user)?)? {
        let side = seating::side_in_play(&game, user)?;
        let mut change = Change::new(tx, game);
        let headline = if rights::is_unbegun(&change.game) {
            change.abort(None)
        } else {
            change.forfeit(side, Reason::Resignation)?
        };
        change.commit(headline)?;
    }
    for damaged in tx.live_games_of(user)? {
        tx.abort_damaged_game(damaged, tx.time.now)?;
    }
    tx.leave_tournaments(user)?;
    tx.revoke(user)?;
    Ok(tx.forget_user(user)?)
}
