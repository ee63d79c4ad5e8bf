//! Threads for long computations, which must never hold up a reply.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tokio::sync::{Semaphore, oneshot};

use crate::service::Refusal;

pub struct Pool {
    size: usize,
    threads: Arc<Semaphore>,
    jobs: AtomicUsize,
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self { size: threads, threads: Arc::new(Semaphore::new(threads)), jobs: AtomicUsize::new(0) }
    }

    /// How many jobs are running or waiting.
    pub fn jobs(&self) -> usize {
        self.jobs.load(Relaxed)
    }

    /// How many of those there are for each thread.
    pub fn backlog(&self) -> usize {
        self.jobs().div_ceil(self.size)
    }

    /// Runs a job when a thread is free. It must take no lock that a reply needs, as it may be
    /// kept waiting for the processor.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.jobs.fetch_add(1, Relaxed);
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        let (sender, result) = oneshot::channel();
        // If the thread cannot start, or panics, the sender is dropped and that is the answer.
        drop(std::thread::Builder::new().name("pool".into()).spawn(move || {
            lower_priority();
            drop((sender.send(job()), thread));
        }));
        let result = result.await.or(Err(Refusal::Internal));
        self.jobs.fetch_sub(1, Relaxed);
        result
    }
}

/// Only on Linux is niceness a thread's own, and not the whole process's.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!(%error, "cannot lower a thread's priority");
    }
}
