//! Buttons outlive what they were made for.

use sovereign_data::{Epoch, Subject, Timestamp};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service};

impl Service {
    /// The epoch that new buttons are of.
    pub fn epoch(&self, now: Timestamp) -> Result<Epoch> {
        self.transact(Access::Read, now, |tx| Ok(tx.epoch()?))
    }

    /// Refuses a button whose number may mean something else by now.
    pub fn check_epoch(&self, call: &Call, subject: Subject, made_in: Epoch) -> Result<()> {
        self.read(call, |tx| if tx.is_lost(subject, made_in)? { Err(Refusal::Lost.into()) } else { Ok(()) })
    }
}
