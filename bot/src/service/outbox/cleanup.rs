//! Keeping a channel to one board for each game, and to the offers that still stand.

use sovereign_data::{Address, Cleanup, Job, Language, Purpose, Timestamp};

use super::item::OutboxItem;
use crate::service::failure::Result;
use crate::service::transaction::claims::DeliveryResult;
use crate::service::transaction::tx::{Access, Service, Tx};

/// A message that has gone out, and will need to be cleaned up.
pub struct SentMessage {
    pub purpose: Purpose,
    pub address: Address,
    pub language: Language,
}

impl Service {
    pub(super) fn prepare_cleanup(&self, cleanup: &Cleanup, now: Timestamp) -> Result<OutboxItem> {
        let game = match cleanup.job {
            Job::Reopen(id, _) => self.transact(Access::Read, now, |tx| {
                let Some(game) = tx.load_game(id)? else { return Ok(None) };
                Ok(Some(Box::new(tx.snapshot(game)?)))
            })?,
            _ => None,
        };
        Ok(OutboxItem::Cleanup(Box::new(cleanup.clone()), game))
    }

    pub fn remember_messages(&self, sent: &[SentMessage], now: Timestamp) -> Result<()> {
        self.transact(Access::Lazy, now, |tx| remember(tx, sent))
    }
}

pub fn remember(tx: &Tx, sent: &[SentMessage]) -> Result<()> {
    for SentMessage { purpose, address, language } in sent {
        tx.save_message(purpose, address, *language, tx.time.now)?;
    }
    Ok(())
}

pub fn record(tx: &Tx, cleanup: &Cleanup, result: DeliveryResult, retry: Option<Timestamp>) -> Result<()> {
    Ok(match (result, retry) {
        (DeliveryResult::Failed, Some(due)) => tx.retry_cleanup(cleanup, due),
        (DeliveryResult::Done(message), _) => tx.finish_cleanup(cleanup, message),
        _ => tx.finish_cleanup(cleanup, None),
    }?)
}
