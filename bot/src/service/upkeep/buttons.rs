//! Buttons outlive what they were made for.

use sovereign_data::{ChannelId, Epoch, MessageId, Offer, Prompt, Receipt, Subject, Timestamp};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::session::{Access, Service};

/// A message that has gone out with the buttons of an offer.
#[derive(Debug)]
pub struct Shown {
    pub offer: Offer,
    pub channel: ChannelId,
    pub message: MessageId,
    /// If it is a reply.
    pub receipt: Option<Receipt>,
}

impl Service {
    /// The epoch that new buttons are of.
    pub fn epoch(&self, now: Timestamp) -> Result<Epoch> {
        self.transact(Access::Read, now, |tx| Ok(tx.epoch()?))
    }

    /// Refuses a button whose number may mean something else by now.
    pub fn check_epoch(&self, call: &Call, subject: Subject, made_in: Epoch) -> Result<()> {
        self.read(call, |tx| if tx.is_lost(subject, made_in)? { Err(Refusal::Lost.into()) } else { Ok(()) })
    }

    pub fn note_shown(&self, shown: &Shown, now: Timestamp) -> Result<()> {
        let &Shown { offer, channel, message, ref receipt } = shown;
        self.transact(Access::Lazy, now, |tx| {
            Ok(tx.save_prompt(offer, channel, message, receipt.as_ref())?)
        })
    }

    /// Hands out messages whose buttons are to be removed, each once.
    pub(super) fn take_lapsed_prompts(&self, now: Timestamp, limit: usize) -> Result<Vec<Prompt>> {
        let lapsed = self.transact(Access::Read, now, |tx| Ok(tx.lapsed_prompts(now, limit as u32)?))?;
        if !lapsed.is_empty() {
            self.transact(Access::Lazy, now, |tx| {
                Ok(lapsed.iter().try_for_each(|prompt| tx.delete_prompt(prompt.message))?)
            })?;
        }
        Ok(lapsed)
    }
}
