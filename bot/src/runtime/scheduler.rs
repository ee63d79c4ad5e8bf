//! The loops that act without being asked. All that they have to do is in the database.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;

use super::core::Runtime;
use super::memory::return_free_memory;
use crate::service::{ComputerTurn, Result, Service};

const PULSE: Duration = Duration::from_millis(250);
const ROUND: Duration = Duration::from_secs(1);
/// However often a loop is woken, its rounds are this far apart, so that replies get the database first.
const REST: Duration = Duration::from_millis(20);
const HOUSEKEEPING: Duration = Duration::from_secs(30);
const TRIM: Duration = Duration::from_secs(5);
/// By then the service hands the task out anew.
const TASK_STALE_AFTER: Duration = Duration::from_mins(2);

impl Runtime {
    /// Starts the loops. They end at shutdown.
    pub fn schedule(self: &Arc<Self>) {
        let runtime = Arc::clone(self);
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(async move {
            tokio::join!(
                runtime.keep_time(),
                runtime.meet_deadlines(),
                runtime.keep_house(),
                keep_memory_low()
            )
        }));
    }

    async fn keep_time(self: &Arc<Self>) {
        let mut was_well = true;
        loop {
            let runtime = Arc::clone(self);
            let followed = self.pools.bookkeeping.run(None, move |_| runtime.follow_system_clock());
            let kept = followed.await.and(self.at_once(Service::pulse).await);
            match &kept {
                Err(failure) if was_well => {
                    tracing::error!(?failure, "the database takes no writes; all clocks stop")
                }
                Ok(()) if !was_well => tracing::info!("the database takes writes again; the clocks run"),
                _ => {}
            }
            was_well = kept.is_ok();
            drop(tokio::time::timeout(PULSE, self.clocks_may_run.notified()).await);
        }
    }

    async fn meet_deadlines(self: &Arc<Self>) {
        loop {
            let woken = self.next_round(&self.deadlines_may_be_due);
            for task in logged(self.in_background(Service::run_deadlines).await) {
                tokio::spawn(Arc::clone(self).play_computer(task));
                self.deadlines_may_be_due.notify_one();
            }
            woken.await;
        }
    }

    /// A search is not work in hand: cut off by a shutdown, it is done again after the restart.
    fn play_computer(self: Arc<Self>, task: ComputerTurn) -> impl Future<Output = ()> {
        let moved_on = self.feed.moved_on(task.version());
        async move {
            let game = task.version().game.0;
            let play = async {
                let opponent = task.opponent();
                let search = self.search(opponent, TASK_STALE_AFTER, move |engine, should_stop| {
                    Ok(task.decide(engine, should_stop))
                });
                let Ok(decision) = search.await else { return };
                while let Err(failure) = self
                    .with_service(&self.pools.moves, (opponent, None), move |service, now| {
                        service.carry_out(decision, now)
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

    async fn keep_house(self: &Arc<Self>) {
        loop {
            sleep(HOUSEKEEPING).await;
            self.feed.forget_unwatched();
            logged(self.in_background(Service::delete_expired).await);
        }
    }

    /// Ends with any change from now on, when woken, or after a while.
    pub(super) fn next_round(&self, woken: &Notify) -> impl Future<Output = ()> {
        let changed = self.feed.next(|_| true);
        async move {
            sleep(REST).await;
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
        sleep(TRIM).await;
        drop(tokio::task::spawn_blocking(return_free_memory).await);
    }
}

pub(super) fn logged<T: Default>(result: Result<T>) -> T {
    result
        .inspect_err(|failure| tracing::error!(?failure, "a round of the scheduler failed"))
        .unwrap_or_default()
}
