//! Giving an opponent time.

use std::time::Duration;

use sovereign_data::{PostKind, RemarkKind};

use super::command::GameOutcome;
use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::policy::rights;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::Service;

/// Gifts that follow each other within this time share one announcement.
const ANNOUNCED_AFTER: Duration = Duration::from_secs(3);

impl Service {
    pub(super) fn give_time(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.write_once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target)?);
            let giver = change.player(call)?;
            let (receiver, gift) = rights::gift_of_time(&change.game, giver).ok_or(Refusal::NoTimeToGive)?;
            change.add_time(gift, Some(receiver))?;
            change.save()?;
            tx.add_remark(&change.game, RemarkKind::TimeGiven, giver)?;
            for table in change.game.tables() {
                let post = PostKind::TimeGiven { game: change.game.id, table: table.number, giver, receiver };
                tx.owe_post_at(table, post, ANNOUNCED_AFTER)?;
            }
            Ok(GameOutcome::TimeGiven(Box::new(change.game), receiver, gift))
        })
    }
}
