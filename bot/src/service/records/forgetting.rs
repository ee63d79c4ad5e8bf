//! Leaving for good.

use sovereign_data::{Erasure, Error, Reason, Timestamp, UserId};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::{rights, seating};
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Access, Service, Tx};

/// A long history is erased in small writes, between which other players' moves get in.
const TURN_FOR_OTHERS: std::time::Duration = std::time::Duration::from_millis(1);

impl Service {
    /// Gives up the caller's live games, and removes all that names them.
    pub fn forget(&self, call: &Call) -> Result<()> {
        let erasure = Erasure::of(call.user);
        self.write_once(call, |tx| leave_play(tx, call.user))?;
        // From here on, a start would finish what a kill has cut short.
        if let Err(error) = self.store.log_erasure(&erasure) {
            tracing::error!(%error, "cannot note a /forget beside the database, so a restore would undo it");
        }
        while self.transact(Access::Lazy, call.now, |tx| Ok(tx.forget_some(call.user)?))? {
            std::thread::sleep(TURN_FOR_OTHERS);
        }
        self.transact(Access::Durable, call.now, |tx| {
            tx.note_erasure(&erasure)?;
            erase(tx, call.user)
        })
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
    leave_play(tx, user)?;
    Ok(tx.forget_user(user)?)
}

fn leave_play(tx: &Tx, user: UserId) -> Result<()> {
    let live = tx.live_games_of(user)?;
    tx.end_overdue(live.clone())?;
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
    // These are about to be told of in their channels.
    Ok(live.into_iter().try_for_each(|game| tx.forget_in_game(user, game))?)
}
