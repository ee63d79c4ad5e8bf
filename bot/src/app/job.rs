//! Work that takes too long to be answered at once.

use sovereign_engine::Engine;

use crate::service::{Call, GameVersion, Result, Service};

/// A job is checked, and has read all that it needs, when it is made. It then runs without the database.
pub struct Job<T> {
    pub kind: JobKind,
    work: Box<Work<T>>,
}

/// Says when a search is to stop early.
pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);
type Work<T> = dyn FnOnce(&mut Engine, ShouldStop<'_>) -> Result<(T, Option<Keep>)> + Send;

/// What is to be stored of a job's result, once it is off the job's slow thread.
pub struct Keep {
    pub call: Call,
    pub store: Box<Store>,
}
type Store = dyn FnOnce(&Service, &Call) -> Result<()> + Send;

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
        work: impl FnOnce(&mut Engine, ShouldStop<'_>) -> Result<T> + Send + 'static,
    ) -> Self {
        Self { kind, work: Box::new(|engine, should_stop| Ok((work(engine, should_stop)?, None))) }
    }

    /// Adds a step that runs on the job's own thread, such as wording and drawing its result.
    pub fn map<U: 'static>(self, show: impl FnOnce(T) -> U + Send + 'static) -> Job<U> {
        let Self { kind, work } = self;
        Job {
            kind,
            work: Box::new(|engine, should_stop| {
                work(engine, should_stop).map(|(found, keep)| (show(found), keep))
            }),
        }
    }

    /// Has something of the result stored before it is shown. `prepare` takes what that needs.
    pub fn keeping<F>(self, call: &Call, prepare: impl FnOnce(&T) -> F + Send + 'static) -> Self
    where
        F: FnOnce(&Service, &Call) -> Result<()> + Send + 'static,
    {
        let Self { kind, work } = self;
        let call = call.clone();
        let work = |engine: &mut Engine, should_stop: ShouldStop<'_>| {
            let (found, _) = work(engine, should_stop)?;
            let keep = Keep { call, store: Box::new(prepare(&found)) };
            Ok((found, Some(keep)))
        };
        Self { kind, work: Box::new(work) }
    }

    pub fn run(self, engine: &mut Engine, should_stop: ShouldStop<'_>) -> Result<(T, Option<Keep>)> {
        (self.work)(engine, should_stop)
    }

    pub fn is_private(&self) -> bool {
        !matches!(self.kind, JobKind::Replay { is_private: false })
    }
}
