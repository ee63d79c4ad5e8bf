//! What the outbox remembers between its rounds. A restart may forget all of it.

use std::collections::HashSet;
use std::time::Duration;

use sovereign_data::{TableId, Timestamp};

use super::claims::{Claim, DeliveryResult};

/// While only some requests succeed, the failed ones are tried again at most this often.
const EARLY_RETRY_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct OutboxState {
    /// Results that the database could not take yet. Their claims are kept, so that nothing is sent twice.
    pub unrecorded: Vec<(Claim, DeliveryResult)>,
    pub last_cleanup: Option<Timestamp>,
    pub has_cleanup_backlog: bool,
    /// Tables whose news waits because Discord was in trouble.
    pub backing_off: HashSet<TableId>,
    /// Tables whose news need wait no longer, because Discord has since taken another request.
    pub retry_early: HashSet<TableId>,
    has_succeeded: bool,
    last_early_retry: Option<Timestamp>,
}

impl OutboxState {
    pub fn note_success(&mut self) -> bool {
        self.has_succeeded = !self.backing_off.is_empty();
        self.has_succeeded
    }

    pub fn tables_to_retry_early(&mut self, now: Timestamp) -> Vec<TableId> {
        if self.has_succeeded && has_passed(EARLY_RETRY_PAUSE, self.last_early_retry, now) {
            self.has_succeeded = false;
            self.last_early_retry = Some(now);
            self.retry_early.extend(self.backing_off.drain());
        }
        self.retry_early.iter().copied().collect()
    }
}

/// Whether `pause` has passed since `last`. It has if the clock was set back meanwhile.
pub fn has_passed(pause: Duration, last: Option<Timestamp>, now: Timestamp) -> bool {
    last.is_none_or(|last| now < last || now.since(last) >= pause)
}
