//! Threads for long computations, which must never hold up a reply.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::turnstile::{Owner, Turnstile};
use crate::service::{Fault, Refusal, Result};

/// However many searches wait, each is done about this long after it was asked for.
const ROUND: Duration = Duration::from_millis(2_500);
const LEAST_SHARE: Duration = Duration::from_millis(15);

pub struct Pool {
    threads: usize,
    niceness: i32,
    turnstile: Turnstile,
    /// Counts the jobs that run or wait.
    jobs: TaskTracker,
    stopping: CancellationToken,
}

/// A running job's share of the time. It shrinks as others line up behind.
pub struct Budget {
    pool: Arc<Pool>,
    started: Instant,
    due: Instant,
    abandoned: CancellationToken,
}

impl Budget {
    pub fn is_spent(&self) -> bool {
        let backlog = self.pool.jobs.len().div_ceil(self.pool.threads);
        self.abandoned.is_cancelled()
            || self.started.elapsed() >= share(self.due.duration_since(self.started), backlog)
    }
}

fn share(left: Duration, backlog: usize) -> Duration {
    (left / backlog.max(1) as u32).max(LEAST_SHARE)
}

impl Pool {
    pub fn new(threads: usize, niceness: i32, stopping: CancellationToken) -> Arc<Self> {
        Arc::new(Self {
            threads,
            niceness,
            turnstile: Turnstile::new(threads),
            jobs: TaskTracker::new(),
            stopping,
        })
    }

    /// Runs a job when its owner's turn comes, unless it has gone stale by then. Dropping the future
    /// spends the job's budget. The job must take no lock that a reply needs, as it may be kept
    /// waiting for the processor.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        owner: Owner,
        stale_after: Duration,
        job: impl FnOnce(&Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (due, counted, abandoned) = (Instant::now() + ROUND, self.jobs.token(), CancellationToken::new());
        let _abandon = abandoned.clone().drop_guard();
        let run = async {
            let pass = tokio::time::timeout(stale_after, self.turnstile.enter(owner))
                .await
                .or(Err(Refusal::Busy))?;
            let (sender, result) = oneshot::channel();
            let budget = Budget { pool: Arc::clone(self), started: Instant::now(), due, abandoned };
            // If the thread cannot start, or panics, the sender is dropped and that is the answer.
            drop(std::thread::Builder::new().name("pool".into()).spawn(move || {
                lower_priority(budget.pool.niceness);
                let done = job(&budget);
                drop((counted, pass, sender.send(done)));
            }));
            result.await.or(Err(Fault::Internal))?
        };
        self.stopping.run_until_cancelled(run).await.ok_or(Refusal::Stopping)?
    }
}

/// Only on Linux is niceness a thread's own, and not the whole process's.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!(%error, "cannot lower a thread's priority");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::Failure;

    #[test]
    fn the_shares_of_all_who_wait_add_up_to_one_round() {
        let spent =
            (1..=50).rev().fold(Duration::ZERO, |spent, backlog| spent + share(ROUND - spent, backlog));
        assert_eq!((spent, share(ROUND, 50).as_millis(), share(Duration::ZERO, 9)), (ROUND, 50, LEAST_SHARE));
    }

    #[tokio::test]
    async fn a_job_is_stopped_once_nobody_waits_for_it_and_dropped_once_stale() {
        let pool = Pool::new(1, 0, CancellationToken::new());
        let (started, has_started) = oneshot::channel();
        let (release, released) = std::sync::mpsc::channel();
        let (report, seen) = oneshot::channel();
        let mut first = Box::pin(pool.run(None, Duration::MAX, move |budget| {
            started.send(()).unwrap();
            released.recv().unwrap();
            Ok(report.send(budget.abandoned.is_cancelled() && budget.is_spent()))
        }));
        tokio::select! {
            _ = &mut first => unreachable!(),
            _ = has_started => {}
        }
        let stale = pool.run::<()>(None, Duration::ZERO, |_| unreachable!()).await;
        assert!(matches!(stale, Err(Failure::Refused(Refusal::Busy))));
        drop(first);
        release.send(()).unwrap();
        assert!(seen.await.unwrap());
    }

    #[tokio::test]
    async fn a_panic_is_a_fault_and_the_next_job_runs() {
        let pool = Pool::new(1, 0, CancellationToken::new());
        let panicked = pool.run::<()>(None, Duration::MAX, |_| panic!("planted")).await;
        assert!(matches!(panicked, Err(Failure::Fault(Fault::Internal))));
        assert_eq!(pool.run(None, Duration::MAX, |_| Ok(7)).await.unwrap(), 7);
        pool.jobs.close();
        let counted_out = tokio::time::timeout(Duration::from_mins(1), pool.jobs.wait()).await;
        assert!(counted_out.is_ok(), "a job that has ended still shortens the others' shares");
    }
}
