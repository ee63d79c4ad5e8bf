//! Choosing the items to send next. It needs no write.

use std::collections::HashSet;
use std::time::Duration;

use sovereign_data::{DuePost, PostKind, Timestamp};

use crate::service::failure::Result;
use crate::service::transaction::claims::{Claim, ClubSubject, Lane, Owed, OwedNews};
use crate::service::transaction::outbox_state::has_passed;
use crate::service::transaction::tx::{Access, Service};

const NEWS_AT_ONCE: usize = 32;
const CLUB_POSTS_AT_ONCE: usize = 8;
const CLEANUPS_AT_ONCE: usize = 16;
/// Many posts may share a lane, as a round's threads do, so far more are read than can be sent.
const POSTS_READ: u32 = 1_000;
/// The clean-up waits while news is being sent, but no longer than this.
const LONGEST_CLEANUP_WAIT: Duration = Duration::from_secs(2);

impl Service {
    /// Claims the first item that is due in each free lane, for as many lanes as there is room for.
    pub fn claim_due_items(&self, now: Timestamp) -> Result<Vec<Claim>> {
        let unrecorded = std::mem::take(&mut self.outbox.lock().unrecorded);
        for (claim, result) in unrecorded {
            self.record_delivery(claim, result, now);
        }

        // This comes before the reading. A lane that is freed after it may have cleared the row that was read.
        let busy = self.claims.busy_lanes();
        let is_sending_news = busy.iter().any(|lane| matches!(lane, Lane::News(_)));
        let may_clean_up = has_passed(LONGEST_CLEANUP_WAIT, self.outbox.lock().last_cleanup, now);
        let (mut tables, posts, cleanups) = self.transact(Access::Read, now, |tx| {
            let tables = tx.tables_with_news(now, (NEWS_AT_ONCE + busy.len()) as u32)?;
            // A player waits for the picker, so that is never put off.
            let mut cleanups = tx.picker_cleanups(now, CLEANUPS_AT_ONCE as u32)?;
            if may_clean_up || !is_sending_news && tables.is_empty() {
                cleanups.extend(tx.cleanups(now, CLEANUPS_AT_ONCE as u32)?);
            }
            // News that is on its way may be edited into one of these boards, and so make it the newest again.
            let has_news =
                |game| busy.iter().any(|lane| matches!(lane, Lane::News(table) if table.game == game));
            cleanups.retain(|cleanup| !cleanup.board_of.is_some_and(has_news));
            let mut posts = tx.due_posts(now, POSTS_READ)?;
            // A tournament's calendar stands still with its games' clocks.
            posts.retain(|due| {
                !(matches!(due.kind, PostKind::Progress { .. }) && tx.time.is_cut_off(due.guild))
            });
            Ok((tables, posts, cleanups))
        })?;
        tables.extend(self.outbox.lock().tables_to_retry_early(now));
        self.outbox.lock().has_cleanup_backlog = cleanups.len() >= CLEANUPS_AT_ONCE;
        if !cleanups.is_empty() {
            self.outbox.lock().last_cleanup = Some(now);
        }

        // A game's announcements are read once its lane is claimed, or a reply could clear them in between.
        let news = tables
            .into_iter()
            .map(|table| Owed::News(OwedNews { table, announcements: Vec::new(), was_blocked: false }));
        let due =
            news.chain(posts.into_iter().map(Owed::ClubPost)).chain(cleanups.into_iter().map(Owed::Cleanup));
        Ok(self.claim_while_there_is_room(due, busy))
    }

    fn claim_while_there_is_room(
        &self,
        due: impl Iterator<Item = Owed>,
        mut busy: HashSet<Lane>,
    ) -> Vec<Claim> {
        let mut claims = Vec::new();
        for owed in due {
            let (lane, most) = match &owed {
                Owed::News(news) => (Lane::News(news.table), NEWS_AT_ONCE),
                Owed::ClubPost(post) => (Lane::ClubPosts(subject(post)), CLUB_POSTS_AT_ONCE),
                Owed::Cleanup(cleanup) => (Lane::Cleanup(cleanup.message_key()), CLEANUPS_AT_ONCE),
            };
            let alike =
                busy.iter().filter(|other| std::mem::discriminant(*other) == std::mem::discriminant(&lane));
            if alike.count() < most && busy.insert(lane) {
                let place = self.claims.enter(lane);
                claims.extend(place.is_first.then(|| place.claim(owed)));
            }
        }
        claims
    }
}

fn subject(post: &DuePost) -> ClubSubject {
    match (post.tournament, post.game) {
        (Some(tournament), _) => ClubSubject::Tournament(tournament),
        // One table's set-up must not wait for the other's.
        (None, Some(_)) if matches!(post.kind, PostKind::Table { .. }) => ClubSubject::Server(post.guild),
        (None, Some(game)) => ClubSubject::Game(game),
        (None, None) => ClubSubject::Server(post.guild),
    }
}
