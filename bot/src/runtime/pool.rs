//! Threads for one class of work. Users take turns in it, however much each has waiting.

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::{Condvar, Mutex};
use sovereign_data::UserId;
use sovereign_engine::Engine;
use tokio::sync::oneshot;

use crate::service::{Fault, Result};

/// Whose turn a job uses. `None` is the bot itself.
pub type Owner = Option<UserId>;

/// Each thread has an engine, which keeps its tables from search to search. It is made when it is first used.
pub type OwnEngine = LazyCell<Engine>;

type Job = Box<dyn FnOnce(&mut OwnEngine) + Send>;

pub struct Pool {
    threads: usize,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_work: Condvar,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(Owner, VecDeque<Job>)>,
    /// How many jobs wait or run.
    unfinished: usize,
    is_closed: bool,
}

impl Pool {
    /// A thread with a higher `niceness` gets the processor only when the others leave it.
    pub fn new(name: &str, threads: usize, niceness: i32) -> Result<Self> {
        let pool = Self { threads, shared: Arc::default() };
        for _ in 0..threads {
            let shared = Arc::clone(&pool.shared);
            let thread = std::thread::Builder::new().name(name.into());
            thread.spawn(move || shared.work(niceness)).or(Err(Fault::Internal))?;
        }
        Ok(pool)
    }

    /// Runs a job in its owner's turn, unless the future has been dropped by then. A panic becomes a fault.
    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        job: impl FnOnce(&mut OwnEngine) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        let job = move |engine: &mut OwnEngine| {
            if !sender.is_closed() {
                drop(sender.send(job(engine)));
            }
        };
        self.shared.queue.lock().push(owner, Box::new(job));
        self.shared.has_work.notify_one();
        result.await.or(Err(Fault::Internal))?
    }

    /// How many jobs each thread has to finish, the one that it runs included.
    pub fn backlog(&self) -> usize {
        self.shared.queue.lock().unfinished.div_ceil(self.threads)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.queue.lock().is_closed = true;
        self.shared.has_work.notify_all();
    }
}

impl Shared {
    fn work(&self, niceness: i32) {
        lower_priority(niceness);
        let mut engine = OwnEngine::default();
        while let Some((owner, job)) = self.next_job() {
            if catch_unwind(AssertUnwindSafe(|| job(&mut engine))).is_err() {
                engine = OwnEngine::default();
            }
            self.queue.lock().finish(owner);
        }
    }

    fn next_job(&self) -> Option<(Owner, Job)> {
        let mut queue = self.queue.lock();
        self.has_work.wait_while(&mut queue, |queue| queue.waiting.is_empty() && !queue.is_closed);
        let (owner, mut jobs) = queue.waiting.pop_front()?;
        let job = jobs.pop_front()?;
        queue.waiting.extend((!jobs.is_empty()).then_some((owner, jobs)));
        Some((owner, job))
    }
}

impl Queue {
    fn push(&mut self, owner: Owner, job: Job) {
        self.unfinished += 1;
        match self.waiting.iter_mut().find(|(other, _)| *other == owner) {
            Some((_, jobs)) => jobs.push_back(job),
            None => self.waiting.push_back((owner, [job].into())),
        }
    }

    /// An owner who has just been served goes behind all who have come meanwhile.
    fn finish(&mut self, served: Owner) {
        self.unfinished -= 1;
        let place = self.waiting.iter().position(|(owner, _)| *owner == served);
        let jobs = place.and_then(|place| self.waiting.remove(place));
        self.waiting.extend(jobs);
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
    use futures_util::FutureExt;

    use super::*;
    use crate::service::Failure;

    #[tokio::test]
    async fn users_take_turns_and_one_who_gives_up_is_skipped() {
        let pool = Pool::new("test", 1, 0).unwrap();
        let served = Arc::new(Mutex::new(Vec::new()));
        let held = served.lock();
        let mut jobs = Vec::from([1, 1, 1, 1, 2, 3, 2, 4].map(|user| {
            let served = Arc::clone(&served);
            let mut job = Box::pin(pool.run(Some(UserId(user)), move |_| {
                served.lock().push(user);
                Ok(())
            }));
            assert!(job.as_mut().now_or_never().is_none());
            job
        }));
        drop(jobs.remove(5));
        drop(held);
        for job in jobs {
            job.await.unwrap();
        }
        assert_eq!(*served.lock(), [1, 2, 4, 1, 2, 1, 1]);
    }

    #[tokio::test]
    async fn an_engine_lasts_from_job_to_job_and_a_panic_is_only_a_fault() {
        let pool = Pool::new("test", 1, 0).unwrap();
        let had_engine =
            || pool.run(None, |engine| Ok((LazyCell::get(engine).is_some(), LazyCell::force(engine)).0));
        assert_eq!([had_engine().await.unwrap(), had_engine().await.unwrap()], [false, true]);
        let panicked = pool.run::<()>(None, |_| panic!("planted")).await;
        assert!(matches!(panicked, Err(Failure::Fault(Fault::Internal))));
        assert!(!had_engine().await.unwrap());
    }
}
