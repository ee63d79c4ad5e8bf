//! What servers are owed, for an adapter to deliver.

use std::collections::HashSet;
use std::sync::Arc;

use sovereign_data::{Bulletin, ChannelId, GuildId};
use tokio::sync::Notify;

use super::core::Runtime;
use super::scheduler::logged;
use crate::service::{Report, Result, Service};
use crate::view::club::bulletins::{Dispatch, dispatch};

impl Runtime {
    /// At most one for each server that is not `busy`. With none, it first waits a while or for a change.
    pub async fn next_bulletins(self: &Arc<Self>, busy: &HashSet<GuildId>) -> Vec<Bulletin> {
        let nobody_wakes = Notify::new();
        let woken = self.next_round(&nobody_wakes);
        let mut due = logged(self.in_background(Service::due_bulletins).await);
        due.retain(|bulletin| !busy.contains(&bulletin.guild));
        if due.is_empty() {
            woken.await;
        }
        due
    }

    /// `None` if that has settled it.
    pub async fn prepare_bulletin(
        self: &Arc<Self>,
        bulletin: Bulletin,
    ) -> Result<Option<(ChannelId, Dispatch)>> {
        self.in_background(move |service, now| {
            let prepared =
                service.prepare_bulletin(bulletin, now)?.map(dispatch).map(|prepared| match prepared {
                    (channel, Dispatch::Message(message, language, replaces)) => {
                        (channel, Dispatch::Message(message.drawn(), language, replaces))
                    }
                    thread => thread,
                });
            Ok(prepared)
        })
        .await
    }

    pub async fn report_bulletin(self: &Arc<Self>, bulletin: Bulletin, report: Report) -> Result<()> {
        self.in_background(move |service, now| service.report_bulletin(bulletin, report, now)).await
    }
}
