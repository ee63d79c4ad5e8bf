//! The outbox, as an adapter sees it: it waits for claims, and delivers each one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use sovereign_data::{GuildId, UserId};

use super::core::{Boards, Runtime};
use super::scheduler::logged;
use crate::app;
use crate::service::SeekerSearch;
use crate::service::{Claim, DeliveryResult, SentMessage, Service};
use crate::view::Outgoing;
use crate::view::Post;

impl Runtime {
    pub async fn claim_due_items(self: &Arc<Self>) -> Vec<Claim> {
        logged(self.in_background(Service::claim_due_items).await)
    }

    /// Waits until some items are due, and claims them.
    pub async fn next_claims(self: &Arc<Self>) -> Vec<Claim> {
        loop {
            let next_round = self.next_round(&self.items_may_be_due);
            let claims = self.claim_due_items().await;
            if !claims.is_empty() {
                return claims;
            }
            next_round.await;
        }
    }

    /// Prepares a claimed item, has the adapter `send` it, and records how that went.
    pub async fn deliver<F: Future<Output = DeliveryResult>>(
        self: &Arc<Self>,
        claim: Claim,
        send: impl FnOnce(Outgoing) -> F,
    ) {
        let draw = if self.boards == Boards::Drawn { Outgoing::drawn } else { std::convert::identity };
        let prepare = move |service: &Service, now| {
            // The claim must outlive a panic in a view, so that the item is put off.
            let show = |item| catch_unwind(AssertUnwindSafe(|| draw(app::outbox::show(item)))).ok();
            Ok(service.prepare_item(claim, now).map(|(claim, item)| (claim, show(item))))
        };
        let (claim, result) = match logged(self.in_background(prepare).await) {
            Some((claim, Some(outgoing))) => (claim, send(outgoing).await),
            Some((claim, None)) => (claim, DeliveryResult::Rejected),
            None => return self.items_may_be_due.notify_one(),
        };
        if matches!(result, DeliveryResult::Done(_)) {
            self.service.note_success();
        }
        self.record(Some((claim, result)), Vec::new()).await;
    }

    /// Stores what has become of a claim's item, if there is one, and the messages that will need a clean-up.
    pub async fn record(self: &Arc<Self>, delivery: Option<(Claim, DeliveryResult)>, sent: Vec<SentMessage>) {
        if delivery.is_none() && sent.is_empty() {
            return;
        }
        let wakes = delivery.as_ref().is_none_or(|(claim, _)| self.service.holds_up_others(claim));
        let record = move |service: &Service, now| match delivery {
            Some((claim, result)) => {
                service.record_delivery_of(claim, result, &sent, now);
                Ok(())
            }
            None => service.remember_messages(&sent, now),
        };
        logged(self.bookkeep(record).await);
        if wakes {
            self.items_may_be_due.notify_one();
        }
    }

    /// Tells the outbox that Discord has taken a reply, and so may take what it failed before.
    pub fn note_success(&self) {
        if self.service.note_success() {
            self.items_may_be_due.notify_one();
        }
    }

    pub async fn note_members_left(self: &Arc<Self>, guild: GuildId, users: Vec<UserId>) {
        if !users.is_empty() {
            logged(self.bookkeep(move |service, now| service.note_members_left(guild, &users, now)).await);
        }
    }

    /// The ping for those of a search's candidates who can see its lobby, unless nobody is left to ping.
    pub async fn choose_seekers(
        self: &Arc<Self>,
        search: SeekerSearch,
        viewers: Vec<UserId>,
    ) -> Option<Post> {
        logged(
            self.in_background(move |service, now| app::outbox::ping_seekers(service, search, viewers, now))
                .await,
        )
    }
}
