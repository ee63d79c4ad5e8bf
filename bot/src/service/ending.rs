//! Resigning and aborting.

use sovereign_data::{Reason, StoredGame};

use super::{Call, News, Refusal, Result, Service, Target};

impl Service {
    pub fn resign(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            Ok(change.end(Reason::Resignation, Some(!side)))
        })
    }

    pub fn abort(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| {
            may_abort(&change.game, call)?;
            Ok(change.end(Reason::Aborted, None))
        })
    }
}

pub fn both_have_moved(game: &StoredGame) -> bool {
    game.state.turns() >= 2
}

fn may_abort(game: &StoredGame, call: &Call) -> Result<()> {
    match game.side_of(call.user) {
        Some(_) if both_have_moved(game) => Err(Refusal::TooLateToAbort),
        None if !call.is_moderator => Err(Refusal::NotPlaying),
        _ => Ok(()),
    }
}
