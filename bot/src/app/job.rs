//! Work that takes too long to be answered at once.

use sovereign_engine::Engine;

use crate::service::{GameVersion, Result};

/// A job is checked, and has read all that it needs, when it is made. It then runs without the database.
pub struct Job<T> {
    pub kind: JobKind,
    work: Box<Work<T>>,
}

/// The second argument says when a search is to stop early.
type Work<T> = dyn FnOnce(&mut Engine, &dyn Fn() -> bool) -> Result<T> + Send;

#[derive(Clone, Copy)]
pub enum JobKind {
    /// A hint is of no use once its game has moved on from this version.
    Hint(GameVersion),
    Evaluation,
    Review,
    Replay {
        is_private: bool,
    },
}

impl<T: 'static> Job<T> {
    pub fn new(
        kind: JobKind,
        work: impl FnOnce(&mut Engine, &dyn Fn() -> bool) -> Result<T> + Send + 'static,
    ) -> Self {
        Self { kind, work: Box::new(work) }
    }

    /// Adds a step that runs on the job's own thread, such as wording and drawing its result.
    pub fn map<U: 'static>(self, show: impl FnOnce(T) -> U + Send + 'static) -> Job<U> {
        Job::new(self.kind, |engine, should_stop| self.run(engine, should_stop).map(show))
    }

    pub fn run(self, engine: &mut Engine, should_stop: &dyn Fn() -> bool) -> Result<T> {
        (self.work)(engine, should_stop)
    }

    pub fn is_private(&self) -> bool {
        !matches!(self.kind, JobKind::Replay { is_private: false })
    }
}
