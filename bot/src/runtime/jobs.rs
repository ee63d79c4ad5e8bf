//! Work that takes a while, on threads of low priority. It must take no lock that a reply needs, since it may be
//! kept waiting for the processor.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sovereign_data::UserId;
use sovereign_engine::Engine;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::core::Runtime;
use super::limits::{Admission, LimitedWork};
use super::pool::{OwnEngine, Owner, Pool};
use crate::app::records::Archive;
use crate::app::{self, Job, JobKind, Keep, ShouldStop};
use crate::service::{Call, MAX_IMPORT_BYTES, Refusal, Result};
use crate::view::Message;

/// However many searches wait, each is done about this long after it was asked for.
const SEARCH_ROUND: Duration = Duration::from_millis(2_500);
const LEAST_SHARE: Duration = Duration::from_millis(15);

/// How long each kind of job may wait for a thread before it is refused.
const HINT_PATIENCE: Duration = Duration::from_secs(10);
const ANALYSIS_PATIENCE: Duration = Duration::from_secs(20);
/// This is well within the quarter of an hour in which Discord takes an answer.
const STUDY_PATIENCE: Duration = Duration::from_mins(5);

/// Who asks for work that needs no database.
#[derive(Clone, Copy)]
pub enum Asker {
    SignedIn(UserId),
    /// Someone with no link, by the id that stands for their address.
    Visitor(UserId),
}

impl Runtime {
    /// Reserves a place in the queue for a job. The adapter may then say that the answer will take a while.
    pub fn admit(&self, call: &Call, kind: JobKind) -> Result<Admission> {
        let work = match kind {
            JobKind::Hint(_) => LimitedWork::Hint,
            JobKind::Evaluation => LimitedWork::Evaluation,
            JobKind::Review => LimitedWork::Review,
            JobKind::Replay { .. } => LimitedWork::Replay,
        };
        Ok(self.limits.admit(call, work)?)
    }

    pub async fn run<T: Send + 'static>(self: &Arc<Self>, admission: Admission, job: Job<T>) -> Result<T> {
        let owner = Some(admission.user);
        let patience = match job.kind {
            JobKind::Hint(version) => {
                return tokio::select! {
                    hint = self.search(owner, HINT_PATIENCE, |engine, should_stop| job.run(engine, should_stop)) => Ok(hint?.0),
                    () = self.feed.moved_on(version) => Err(Refusal::Stale(version.game).into()),
                };
            }
            JobKind::Evaluation => ANALYSIS_PATIENCE,
            JobKind::Review | JobKind::Replay { .. } => STUDY_PATIENCE,
        };
        let work = |engine: &mut OwnEngine, is_abandoned: ShouldStop| job.run(engine, is_abandoned);
        let (found, keep) = self.run_slowly(&self.pools.studies, owner, patience, work).await?;
        if let Some(Keep { call, store }) = keep {
            self.ask(&call, store).await?;
        }
        Ok(found)
    }

    /// Reads or describes a position or a record for the analysis board.
    pub async fn compute<T: Send + 'static>(
        &self,
        asker: Asker,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (pool, user) = match asker {
            Asker::SignedIn(user) => (&self.pools.analysis, user),
            Asker::Visitor(client) => (&self.pools.visitors, client),
        };
        self.run_slowly(pool, Some(user), ANALYSIS_PATIENCE, |_, _| work()).await
    }

    /// Reserves a place in the queue for asking Discord which channels there are.
    pub fn admit_spectator(&self, call: &Call) -> Result<Admission> {
        Ok(self.limits.admit(call, LimitedWork::Spectating)?)
    }

    /// Reserves a place in the queue for a file that the adapter is about to fetch.
    pub fn admit_import(&self, call: &Call, size: usize) -> Result<Admission> {
        if size > MAX_IMPORT_BYTES {
            return Err(Refusal::FileTooLarge.into());
        }
        Ok(self.limits.admit(call, LimitedWork::Import)?)
    }

    /// Keeps a file's game as a study. `wanted` is its number in a file of several.
    pub async fn import(
        self: &Arc<Self>,
        call: &Call,
        admission: Admission,
        bytes: Vec<u8>,
        wanted: Option<u32>,
    ) -> Result<Message> {
        let read = move |_: &mut OwnEngine, _: ShouldStop| app::read_study(&bytes, wanted);
        let read = self.run_slowly(&self.pools.studies, Some(admission.user), STUDY_PATIENCE, read).await?;
        self.ask(call, |service, call| Ok(app::studies::import(service, call, read)?.drawn())).await
    }

    /// It only reads, and so holds up no reply.
    pub async fn archive(self: &Arc<Self>, call: &Call, first: u32) -> Result<Archive> {
        let _admission = self.limits.admit(call, LimitedWork::Import)?;
        let runtime = Arc::clone(self);
        let owner = Some(call.user);
        let call = call.clone();
        let write = move |_: &mut OwnEngine, _: ShouldStop| {
            app::records::archive(&runtime.service, &call, first as usize)
        };
        self.run_slowly(&self.pools.studies, owner, STUDY_PATIENCE, write).await
    }

    /// Runs a search whose share of the time shrinks as others line up behind it.
    pub(super) async fn search<T: Send + 'static>(
        self: &Arc<Self>,
        owner: Owner,
        patience: Duration,
        search: impl FnOnce(&mut Engine, ShouldStop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let due = Instant::now() + SEARCH_ROUND;
        let runtime = Arc::clone(self);
        let work = move |engine: &mut OwnEngine, is_abandoned: ShouldStop| {
            let started = Instant::now();
            let own_share = || share(due.duration_since(started), runtime.pools.searches.backlog());
            search(engine, &|| is_abandoned() || started.elapsed() >= own_share())
        };
        self.run_slowly(&self.pools.searches, owner, patience, work).await
    }

    /// Refuses the work if it has not started within `patience`. The work can ask whether anyone still waits for it.
    async fn run_slowly<T: Send + 'static>(
        &self,
        pool: &Pool,
        owner: Owner,
        patience: Duration,
        work: impl FnOnce(&mut OwnEngine, ShouldStop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let abandoned = CancellationToken::new();
        let _abandon_when_dropped = abandoned.clone().drop_guard();
        let (waiting, started) = oneshot::channel::<()>();
        let run = pool.run(owner, move |engine| {
            drop(waiting);
            work(engine, &|| abandoned.is_cancelled())
        });
        tokio::select! {
            done = run => done,
            Err(_) = tokio::time::timeout(patience, started) => Err(Refusal::Busy.into()),
            () = self.stopping.cancelled() => Err(Refusal::Stopping.into()),
        }
    }
}

fn share(left: Duration, backlog: usize) -> Duration {
    (left / backlog.max(1) as u32).max(LEAST_SHARE)
}

#[cfg(test)]
mod tests {
    use sovereign_data::{Store, Timestamp, Venue};

    use super::*;
    use crate::runtime::Boards;
    use crate::service::Failure;

    #[test]
    fn the_shares_of_all_who_wait_add_up_to_one_round() {
        let spent = (1..=50)
            .rev()
            .fold(Duration::ZERO, |spent, backlog| spent + share(SEARCH_ROUND - spent, backlog));
        assert_eq!(
            (spent, share(SEARCH_ROUND, 50).as_millis(), share(Duration::ZERO, 9)),
            (SEARCH_ROUND, 50, LEAST_SHARE)
        );
    }

    #[tokio::test]
    async fn an_evaluation_that_has_waited_behind_a_review_is_not_cut_short() {
        let runtime = Runtime::new(Store::in_memory().unwrap(), None, Boards::Undrawn).unwrap();
        let call = Call::new(UserId(1), String::new(), Venue::in_browser(1), Timestamp(0));
        let is_stopped_after = |kind, time| {
            let job = Job::new(kind, move |_, should_stop| {
                std::thread::sleep(time);
                Ok(should_stop())
            });
            runtime.run(runtime.admit(&call, kind).unwrap(), job)
        };
        let (_, is_cut_short) = tokio::join!(
            is_stopped_after(JobKind::Review, SEARCH_ROUND),
            is_stopped_after(JobKind::Evaluation, 2 * LEAST_SHARE)
        );
        assert!(!is_cut_short.unwrap());
    }

    #[tokio::test]
    async fn a_job_is_stopped_once_nobody_waits_for_it_and_refused_once_stale() {
        let runtime = Runtime::new(Store::in_memory().unwrap(), None, Boards::Undrawn).unwrap();
        let studies = &runtime.pools.studies;
        let (started, has_started) = oneshot::channel();
        let (release, released) = std::sync::mpsc::channel();
        let (report, seen) = oneshot::channel();
        let mut first = Box::pin(runtime.run_slowly(studies, None, Duration::MAX, move |_, is_abandoned| {
            started.send(()).unwrap();
            released.recv().unwrap();
            Ok(report.send(is_abandoned()))
        }));
        tokio::select! { _ = &mut first => unreachable!(), _ = has_started => {} }
        let stale = runtime.run_slowly::<()>(studies, None, Duration::ZERO, |_, _| unreachable!()).await;
        assert!(matches!(stale, Err(Failure::Refused(Refusal::Busy))));
        drop(first);
        release.send(()).unwrap();
        assert!(seen.await.unwrap());
    }
}
