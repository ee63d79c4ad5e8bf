//! What comes before and after an adapter sends an item. A failure here stays within the item's own lane.

use sovereign_data::{Error, Timestamp};

use super::cleanup::SentMessage;
use super::item::OutboxItem;
use super::{cleanup, club_posts, news, retry};
use crate::service::failure::{Failure, Fault, Result};
use crate::service::transaction::claims::{Claim, DeliveryResult, Owed};
use crate::service::transaction::tx::{Access, Service, Tx};

impl Service {
    /// Reads all that it takes to send a claimed item. Returns `None` if there turns out to be nothing to send.
    pub fn prepare_item(&self, mut claim: Claim, now: Timestamp) -> Option<(Claim, OutboxItem)> {
        let prepared = match &mut claim.owed {
            Owed::News(owed) => self.prepare_news(owed, now),
            Owed::ClubPost(post) => self
                .prepare_club_post(*post, now)
                .map(|read| read.map(|read| OutboxItem::ClubPost(post.id, Box::new(read)))),
            Owed::Cleanup(cleanup) => self.prepare_cleanup(cleanup, now).map(Some),
        };
        match prepared {
            Ok(item) => Some((claim, item?)),
            Err(failure) => {
                tracing::error!(?failure, ?claim, "cannot prepare an item of the outbox");
                self.record_delivery(claim, DeliveryResult::Rejected, now);
                None
            }
        }
    }

    /// Stores how an attempt went, and all that follows from it.
    pub fn record_delivery(&self, claim: Claim, result: DeliveryResult, now: Timestamp) {
        self.record_delivery_of(claim, result, &[], now);
    }

    /// Also remembers the messages that the item was sent in, with no second transaction.
    pub fn record_delivery_of(
        &self,
        claim: Claim,
        result: DeliveryResult,
        sent: &[SentMessage],
        now: Timestamp,
    ) {
        if result == DeliveryResult::Failed {
            self.outbox.lock().backing_off.extend(claim.table());
        }
        let owed = &claim.owed;
        let retry = retry::next_attempt(owed, now);
        // The loss of a post's record could open a pairing's game twice. The others only repeat a message.
        let access = if matches!(owed, Owed::ClubPost(_)) { Access::Durable } else { Access::Lazy };
        let recorded = self.transact(access, now, |tx| {
            cleanup::remember(tx, sent)?;
            match owed {
                Owed::News(news) => news::record(tx, news, result, retry),
                Owed::ClubPost(post) => club_posts::record(tx, *post, result, retry),
                Owed::Cleanup(cleanup) => cleanup::record(tx, cleanup, result, retry),
            }
        });
        let Err(failure) = recorded else { return };
        tracing::error!(?failure, ?claim, "cannot record a delivery");
        let is_database_down =
            matches!(failure, Failure::Fault(Fault::Storage(Error::Locked | Error::Disk(_))));
        if is_database_down || self.transact(Access::Lazy, now, |tx| put_off(tx, owed, retry)).is_err() {
            self.outbox.lock().unrecorded.push((claim, result));
        }
    }

    /// Any request that Discord takes is a reason to try again the news that it failed. Says whether there is any.
    pub fn note_success(&self) -> bool {
        self.outbox.lock().note_success()
    }

    /// Whether other items may be waiting for this one. What follows a clean-up can wait for the next round.
    pub fn holds_up_others(&self, claim: &Claim) -> bool {
        !matches!(claim.owed, Owed::Cleanup(_)) || self.outbox.lock().has_cleanup_backlog
    }
}

/// Counts a failed attempt and touches nothing else, for an item whose game or tournament cannot be read.
fn put_off(tx: &Tx, owed: &Owed, retry: Option<Timestamp>) -> Result<()> {
    match (owed, retry) {
        (Owed::News(news), Some(due)) => news::count_attempts(tx, news, due),
        (Owed::News(news), None) => tx.clear_announcements(news.table),
        (Owed::ClubPost(post), Some(due)) => tx.retry_post(*post, due),
        (Owed::ClubPost(post), None) => tx.drop_post(post.kind),
        (Owed::Cleanup(cleanup), _) => tx.finish_cleanup(cleanup, None),
    }?;
    Ok(())
}
