//! The loops that act without being asked. All that they have to do is in the database.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;

use super::core::Runtime;
use super::memory::return_free_memory;
use crate::service::{ComputerTurn, Result, Service};

const DATABASE_CHECK: Duration = Duration::from_millis(250);
const ROUND: Duration = Duration::from_secs(1);
/// However often a loop is woken, its rounds are this far apart, so that replies get the database first.
const PAUSE_BETWEEN_ROUNDS: Duration = Duration::from_millis(20);
const HOUSEKEEPING: Duration = Duration::from_secs(30);
const MEMORY_TRIM: Duration = Duration::from_secs(5);
/// After this time the service gives the computer its turn again.
const COMPUTER_RETRY_AFTER: Duration = Duration::from_mins(2);

impl Runtime {
    /// Starts the loops. They end at shutdown.
    pub fn schedule(self: &Arc<Self>) {
        let runtime = Arc::clone(self);
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(async move {
            tokio::join!(
                runtime.keep_time(),
                runtime.meet_deadlines(),
                runtime.delete_expired_rows(),
                keep_memory_low()
            )
        }));
    }

    async fn keep_time(self: &Arc<Self>) {
        let mut was_well = true;
        loop {
            let runtime = Arc::clone(self);
            let followed = self.pools.bookkeeping.run(None, move |_| runtime.follow_system_clock());
            let kept = followed.await.and(self.bookkeep(Service::check_database).await);
            match &kept {
                Err(failure) if was_well => {
                    tracing::error!(?failure, "the database takes no writes; all clocks stop")
                }
                Ok(()) if !was_well => tracing::info!("the database takes writes again; the clocks run"),
                _ => {}
            }
            was_well = kept.is_ok();
            drop(tokio::time::timeout(DATABASE_CHECK, self.clocks_may_run.notified()).await);
        }
    }

    async fn meet_deadlines(self: &Arc<Self>) {
        loop {
            let woken = self.next_round(&self.deadlines_may_be_due);
            for turn in logged(self.in_background(Service::run_deadlines).await) {
                tokio::spawn(Arc::clone(self).play_computer(turn));
                self.deadlines_may_be_due.notify_one();
            }
            woken.await;
        }
    }

    /// A shutdown does not wait for the search, which is done again after the restart.
    fn play_computer(self: Arc<Self>, turn: ComputerTurn) -> impl Future<Output = ()> {
        let moved_on = self.feed.moved_on(turn.version());
        async move {
            let game = turn.version().game.0;
            let play = async {
                let opponent = turn.opponent();
                let search = self.search(opponent, COMPUTER_RETRY_AFTER, move |engine, should_stop| {
                    Ok(turn.decide(engine, should_stop))
                });
                let Ok(decision) = search.await else { return };
                while let Err(failure) = self
                    .with_service(&self.pools.moves, (opponent, None), move |service, now| {
                        service.play_computers_decision(decision, now)
                    })
                    .await
                {
                    tracing::warn!(game, ?failure, "cannot store the computer's move");
                    if !failure.may_pass() {
                        return;
                    }
                    sleep(ROUND).await;
                }
            };
            tokio::select! {
                () = play => {}
                () = moved_on => tracing::debug!(game, "the game is past the computer's search"),
            }
        }
    }

    async fn delete_expired_rows(self: &Arc<Self>) {
        loop {
            sleep(HOUSEKEEPING).await;
            self.feed.forget_unwatched();
            logged(self.in_background(Service::delete_expired).await);
        }
    }

    /// Ends when any game changes, when `woken` is notified, or after a second.
    pub(super) fn next_round(&self, woken: &Notify) -> impl Future<Output = ()> {
        let changed = self.feed.next(|_| true);
        async move {
            sleep(PAUSE_BETWEEN_ROUNDS).await;
            tokio::select! {
                () = changed => {}
                () = woken.notified() => {}
                () = sleep(ROUND) => {}
            }
        }
    }
}

async fn keep_memory_low() {
    loop {
        sleep(MEMORY_TRIM).await;
        drop(tokio::task::spawn_blocking(return_free_memory).await);
    }
}

pub(super) fn logged<T: Default>(result: Result<T>) -> T {
    result
        .inspect_err(|failure| tracing::error!(?failure, "a round of the scheduler failed"))
        .unwrap_or_default()
}
