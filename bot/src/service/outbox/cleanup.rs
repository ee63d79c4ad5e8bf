//! Keeping a channel to one board for each game, and to the offers that still stand.

use sovereign_data::{Address, Chore, Job, Language, Purpose, Timestamp};

use super::item::{Cleanup, OutboxItem};
use crate::service::failure::Result;
use crate::service::transaction::claims::DeliveryResult;
use crate::service::transaction::tx::{Access, Service, Tx};

/// A message that has gone out, and will need to be cleaned up.
pub struct SentMessage {
    pub purpose: Purpose,
    pub address: Address,
    pub language: Language,
    /// Whether it is an earlier message that has been edited.
    pub was_edited: bool,
}

impl Service {
    pub(super) fn prepare_cleanup(&self, chore: &Chore, now: Timestamp) -> Result<OutboxItem> {
        let game = match chore.job {
            Job::Reopen(id, _) => self.transact(Access::Read, now, |tx| {
                tx.load_match(id)?.map(|game| tx.snapshot(game)).transpose()
            })?,
            _ => None,
        };
        Ok(OutboxItem::Cleanup(Box::new(Cleanup { chore: chore.clone(), game })))
    }

    pub fn remember_messages(&self, sent: &[SentMessage], now: Timestamp) -> Result<()> {
        self.transact(Access::Lazy, now, |tx| remember(tx, sent))
    }
}

pub fn remember(tx: &Tx, sent: &[SentMessage]) -> Result<()> {
    for SentMessage { purpose, address, language, was_edited } in sent {
        if let (true, Some(id), Purpose::Board(game, ..) | Purpose::LastBoard(game)) =
            (was_edited, address.message, purpose)
        {
            tx.forget_board(*game, id)?;
        }
        tx.save_message(purpose, address, *language, tx.time.now)?;
    }
    Ok(())
}

pub fn record(tx: &Tx, chore: &Chore, result: DeliveryResult, retry: Option<Timestamp>) -> Result<()> {
    Ok(match (result, retry) {
        (DeliveryResult::Failed, Some(due)) => tx.retry_chore(chore, due),
        (DeliveryResult::Done(message), _) => tx.finish_chore(chore, message),
        _ => tx.finish_chore(chore, None),
    }?)
}
