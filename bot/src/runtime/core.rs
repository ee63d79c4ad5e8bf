//! The runtime's parts, and how work gets onto its threads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sovereign_data::{Epoch, GameId, Store, Timestamp, UserId};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::clock::Clock;
use super::feed::Feed;
use super::limits::Limits;
use super::pool::Pool;
use super::turnstile::{Owner, Turnstile};
use crate::service::{Fault, Result, Service};

/// Enough to keep the cores busy while some wait for the disk.
const QUICK_WORKERS: usize = 4;
const BROWSING_WORKERS: usize = 2;
const MAX_SEARCH_THREADS: usize = 4;
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(4);

pub struct Runtime {
    pub(super) service: Service,
    pub(super) clock: Clock,
    pub feed: Feed,
    pub(super) limits: Limits,
    /// The first class of work: moves, and other quick answers.
    quick: Turnstile,
    /// What pages ask for that changes no game. It has a line of its own, so that no move waits behind it.
    browsing: Turnstile,
    /// The second: the computer's moves, and hints.
    pub(super) searches: Arc<Pool>,
    /// The third: reviews, replays and imports.
    pub(super) studies: Arc<Pool>,
    /// Each wakes one of the loops before its next round is due.
    pub(super) clocks_may_run: Notify,
    pub(super) deadlines_may_be_due: Notify,
    pub(super) news_may_be_due: Notify,
    pub(super) chores_may_be_due: Notify,

    /// The one that buttons made by this run are of.
    pub epoch: Epoch,
    pub stopping: CancellationToken,
    /// What a shutdown waits for.
    pub in_hand: TaskTracker,
}

impl Runtime {
    /// Takes up where the last run on this store left off. [`Runtime::schedule`] sets it going.
    pub fn new(store: Store, board_url: Option<String>) -> Result<Arc<Self>> {
        let (now, feed, stopping) = (Timestamp::now(), Feed::new(), CancellationToken::new());
        let (clock, publisher) = (Clock::new(now), feed.clone());
        let mut service = Service::new(store, now, move |changed| publisher.publish(changed));
        service.board_url = board_url;
        service.resume(now)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Arc::new(Self {
            epoch: service.epoch(now)?,
            service,
            clock,
            feed,
            limits: Limits::new(),
            quick: Turnstile::new(QUICK_WORKERS),
            browsing: Turnstile::new(BROWSING_WORKERS),
            searches: Pool::new(cores.saturating_sub(1).clamp(1, MAX_SEARCH_THREADS), 10, stopping.clone()),
            studies: Pool::new(1, 19, stopping.clone()),
            clocks_may_run: Notify::new(),
            deadlines_may_be_due: Notify::new(),
            news_may_be_due: Notify::new(),
            chores_may_be_due: Notify::new(),

            stopping,
            in_hand: TaskTracker::new(),
        }))
    }

    /// The async threads, with a few for blocking work beside the quick workers.
    pub fn executor() -> std::io::Result<tokio::runtime::Runtime> {
        tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(QUICK_WORKERS + BROWSING_WORKERS + 3)
            .enable_all()
            .build()
    }

    /// Runs SQLite, drawing and the like off the async threads, in its owner's turn. The work is
    /// given the time of `arrival`, so that nobody pays for the wait.
    pub(super) async fn quickly<T: Send + 'static>(
        self: &Arc<Self>,
        owner: Owner,
        arrival: Instant,
        work: impl FnOnce(&Service, Timestamp) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _pass = self.quick.enter(owner).await;
        self.at_once(arrival, work).await
    }

    /// The same for a page, which takes turns with the other pages.
    pub async fn browse<T: Send + 'static>(
        self: &Arc<Self>,
        owner: UserId,
        work: impl FnOnce(&Service, Timestamp) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let pass = self.browsing.enter(Some(owner)).await;
        // The place is held until the work ends, even if the page has hung up.
        self.at_once(Instant::now(), move |service, now| (work(service, now), pass).0).await
    }

    pub fn note_absence(&self, game: GameId, user: UserId) {
        self.service.presence.note_absence(game, user);
    }

    /// As [`Runtime::quickly`], ahead of the line. Only for work that is over in a moment.
    pub(super) async fn at_once<T: Send + 'static>(
        self: &Arc<Self>,
        arrival: Instant,
        work: impl FnOnce(&Service, Timestamp) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(move |runtime| {
            // If this fails, the pulse tries again, and says so.
            drop(runtime.follow_system_clock());
            runtime.clock.steady(|anchor| {
                runtime.service.check_pulse(anchor.time_of(Instant::now()));
                work(&runtime.service, anchor.time_of(arrival))
            })
        })
        .await
    }

    pub(super) fn follow_system_clock(&self) -> Result<()> {
        self.clock.follow(Timestamp::now, |from, to| self.service.follow_clock(from, to))
    }

    /// A panic there becomes a fault.
    pub(super) async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let runtime = Arc::clone(self);
        tokio::task::spawn_blocking(move || work(&runtime)).await.or(Err(Fault::Internal))?
    }

    /// Stops all clocks. Each shard's run again once it has connected.
    pub fn expect_shards(&self, count: u32) {
        self.clock.steady(|anchor| self.service.expect_shards(count, anchor.time_of(Instant::now())));
    }

    pub fn shard_lost(&self, shard: u32, since: Instant) {
        self.clock.steady(|anchor| self.service.shard_lost(shard, anchor.time_of(since)));
    }

    pub fn shard_connected(&self, shard: u32) {
        self.service.shard_connected(shard);
        self.clocks_may_run.notify_one();
    }

    /// Refuses new work and all that waits for a thread, and gives the rest a few seconds.
    pub async fn shut_down(&self) {
        self.stopping.cancel();
        self.in_hand.close();
        if tokio::time::timeout(SHUTDOWN_PATIENCE, self.in_hand.wait()).await.is_err() {
            tracing::warn!(left = self.in_hand.len(), "leaving unfinished posts to the next start");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::Failure;

    #[tokio::test]
    async fn a_panic_in_one_handler_is_a_fault_and_the_next_one_runs() {
        let runtime = Runtime::new(Store::in_memory().unwrap(), None).unwrap();
        for _ in 0..=QUICK_WORKERS {
            let panicked = runtime.quickly::<()>(None, Instant::now(), |_, _| panic!("planted")).await;
            assert!(matches!(panicked, Err(Failure::Fault(Fault::Internal))));
        }
        assert!(runtime.quickly(None, Instant::now(), Service::pulse).await.is_ok());
    }
}
