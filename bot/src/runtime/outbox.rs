//! The outbox, as an adapter sees it: it waits for claims, and delivers each one.

use std::sync::Arc;

use super::core::{Boards, Runtime};
use super::scheduler::logged;
use crate::app;
use crate::service::{Claim, DeliveryResult, SentMessage, Service};
use crate::view::Outgoing;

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
        let prepared = self.in_background(move |service, now| Ok(service.prepare_item(claim, now))).await;
        let Some((claim, item)) = logged(prepared) else { return self.items_may_be_due.notify_one() };
        // This is a job of its own so that the claim outlives a panic in a view, and the item is put off.
        let result = match self.in_background(move |_, _| Ok(draw(app::outbox::show(item)))).await {
            Ok(outgoing) => send(outgoing).await,
            Err(_) => DeliveryResult::Rejected,
        };
        self.record_delivery(claim, result).await;
    }

    pub async fn record_delivery(self: &Arc<Self>, claim: Claim, result: DeliveryResult) {
        if matches!(result, DeliveryResult::Done(_)) {
            self.service.note_success();
        }
        let record = move |service: &Service, now| {
            service.record_delivery(claim, result, now);
            Ok(())
        };
        logged(self.bookkeep(record).await);
        self.items_may_be_due.notify_one();
    }

    /// Tells the outbox that Discord has taken a reply, and so may take what it failed before.
    pub fn note_success(&self) {
        self.service.note_success();
        self.items_may_be_due.notify_one();
    }

    pub async fn remember_messages(self: &Arc<Self>, sent: Vec<SentMessage>) {
        if !sent.is_empty() {
            logged(self.bookkeep(move |service, now| service.remember_messages(&sent, now)).await);
            self.items_may_be_due.notify_one();
        }
    }
}
