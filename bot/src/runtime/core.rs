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
use super::pool::{OwnEngine, Owner, Pool};
use super::questions::Questions;
use crate::service::PendingCommand;
use crate::service::{Result, Service};

const MAX_SEARCH_THREADS: usize = 4;
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(4);

/// The classes of work, from the highest down. Each has threads of its own, so none waits behind a lower one.
pub(super) struct Pools {
    /// Moves and other commands in games, from any adapter.
    pub moves: Pool,
    /// The check that the database takes writes, and records of what was sent. Neither may wait behind users.
    pub bookkeeping: Pool,
    /// All other answers that come at once, and the scheduler's rounds.
    pub quick: Pool,
    /// The computer's moves, and hints.
    pub searches: Pool,
    /// Positions and records for the analysis board of someone who has a link.
    pub analysis: Pool,
    /// Reviews, evaluations, replays and imports.
    pub studies: Pool,
    /// Whatever a visitor with no link asks for.
    pub visitors: Pool,
}

impl Pools {
    fn start() -> Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            // More threads than cores keep the cores busy while some wait for the disk.
            moves: Pool::new("moves", 4, 0)?,
            bookkeeping: Pool::new("bookkeeping", 2, 0)?,
            quick: Pool::new("quick", 3, 0)?,
            searches: Pool::new("searches", cores.saturating_sub(1).clamp(1, MAX_SEARCH_THREADS), 10)?,
            analysis: Pool::new("analysis", 1, 15)?,
            studies: Pool::new("studies", 1, 15)?,
            visitors: Pool::new("visitors", 1, 19)?,
        })
    }
}

/// Whether the adapter takes boards as PNGs, or shows them in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Drawn,
    Undrawn,
}

pub struct Runtime {
    pub(super) service: Service,
    pub(super) clock: Clock,
    pub feed: Feed,
    pub questions: Questions,
    pub(super) limits: Limits,
    pub(super) pools: Pools,
    pub(super) boards: Boards,
    /// Each wakes one of the loops before its next round is due.
    pub(super) clocks_may_run: Notify,
    pub(super) deadlines_may_be_due: Notify,
    pub(super) items_may_be_due: Notify,

    pub stopping: CancellationToken,
    /// This follows once the work that was under way is done.
    pub stopped: CancellationToken,
    /// The tasks that a shutdown waits for.
    pub unfinished: TaskTracker,
}

impl Runtime {
    /// Takes up where the last run on this store left off. [`Runtime::schedule`] sets it going.
    pub fn new(store: Store, board_url: Option<String>, boards: Boards) -> Result<Arc<Self>> {
        let now = Timestamp::now();
        let feed = Feed::new();
        let publisher = feed.clone();
        let mut service = Service::new(store, now, move |changed| publisher.publish(changed))?;
        service.board_url = board_url;
        service.resume(now)?;
        Ok(Arc::new(Self {
            service,
            clock: Clock::new(now),
            feed,
            questions: Questions::new(),
            limits: Limits::new(),
            pools: Pools::start()?,
            boards,
            clocks_may_run: Notify::new(),
            deadlines_may_be_due: Notify::new(),
            items_may_be_due: Notify::new(),

            stopping: CancellationToken::new(),
            stopped: CancellationToken::new(),
            unfinished: TaskTracker::new(),
        }))
    }

    /// The epoch that new buttons are made in.
    pub fn epoch(&self) -> Epoch {
        self.service.epoch
    }

    /// Runs work that needs the database. It is given the time of `arrival`, so that nobody pays for the wait.
    pub(super) async fn with_service<T: Send + 'static>(
        self: &Arc<Self>,
        pool: &Pool,
        (owner, arrival): (Owner, Option<Instant>),
        work: impl FnOnce(&Service, Timestamp) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let runtime = Arc::clone(self);
        let job = move |_: &mut OwnEngine| {
            // If this fails, the next check of the database tries again and logs it.
            drop(runtime.follow_system_clock());
            runtime.clock.steady(|anchor| {
                let started = Instant::now();
                runtime.service.stop_clocks_if_stalled(anchor.time_of(started));
                work(&runtime.service, anchor.time_of(arrival.unwrap_or(started)))
            })
        };
        pool.run(owner, job).await
    }

    /// Runs work of the bot's own, in turn with users' quick answers.
    pub(super) async fn in_background<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Service, Timestamp) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_service(&self.pools.quick, (None, None), work).await
    }

    /// Runs work of the bot's own that is over in a moment, and that no user's request may delay.
    pub(super) async fn bookkeep<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Service, Timestamp) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_service(&self.pools.bookkeeping, (None, None), work).await
    }

    pub(super) fn follow_system_clock(&self) -> Result<()> {
        self.clock.follow(Timestamp::now, |from, to| self.service.follow_clock(from, to))
    }

    pub fn note_absence(&self, game: GameId, user: UserId) {
        self.service.presence.note_absence(game, user);
    }

    /// Counts a board that has been opened or closed, and tells the game's other boards if its user has come or gone.
    pub fn count_board(&self, game: GameId, user: UserId, is_opened: bool) {
        if self.service.presence.count_board(game, user, is_opened) {
            self.feed.wake_watchers(game);
        }
    }

    /// Stops the clocks that depend on Discord. Each shard's run again once it has connected.
    pub fn expect_shards(&self, count: u32) {
        self.clock.steady(|anchor| self.service.expect_shards(count, anchor.time_of(Instant::now())));
    }

    pub fn shard_lost(&self, shard: u32) {
        self.service.shard_lost(shard);
    }

    pub fn shard_connected(&self, shard: u32) {
        self.clock.steady(|anchor| self.service.shard_connected(shard, anchor.time_of(Instant::now())));
        self.clocks_may_run.notify_one();
    }

    pub fn note_sign_of_life(&self, shard: u32, at: Instant) {
        self.clock.steady(|anchor| self.service.note_sign_of_life(shard, anchor.time_of(at)));
    }

    /// For a request that may be a move. Until the result is dropped, no game is lost on a deadline after `arrival`.
    pub fn hold_time_outs(&self, arrival: Instant) -> PendingCommand {
        self.clock.steady(|anchor| self.service.pending.add(anchor.time_of(arrival)))
    }

    /// Refuses new work and all that waits for a thread, and gives the rest a few seconds.
    pub async fn shut_down(&self) {
        self.stopping.cancel();
        self.unfinished.close();
        if tokio::time::timeout(SHUTDOWN_PATIENCE, self.unfinished.wait()).await.is_err() {
            tracing::warn!(left = self.unfinished.len(), "leaving unfinished posts to the next start");
        }
        self.stopped.cancel();
    }
}
