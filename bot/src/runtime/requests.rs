//! What an adapter awaits for a user.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sovereign_data::MessageId;

use super::core::Runtime;
use super::limits::{LimitedWork, Place};
use super::pool::Budget;
use crate::app::{self, Request, Response, Study, Work};
use crate::service::{Call, GameNews, MAX_IMPORT_BYTES, Refusal, Result, Service};
use crate::view::{self, Message, Viewer};

const HINT_STALE_AFTER: Duration = Duration::from_secs(10);
/// Well within the quarter of an hour in which Discord takes an answer.
const STUDY_STALE_AFTER: Duration = Duration::from_mins(5);

/// A call, and when it came.
#[derive(Clone, Debug)]
pub struct Visit {
    pub call: Call,
    pub arrival: Instant,
    pub boards: Boards,
}

/// Whether an adapter takes boards as PNGs, or shows them in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Drawn,
    Undrawn,
}

/// A study that has been let in.
pub struct Ticket {
    pub work: Work,
    kind: LimitedWork,
    _place: Place,
}

impl Runtime {
    /// Reads or changes something for a user, in the first class of work.
    pub async fn serve<T: Send + 'static>(
        self: &Arc<Self>,
        visit: &Visit,
        work: impl FnOnce(&Service, &Call) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if self.stopping.is_cancelled() {
            return Err(Refusal::Stopping.into());
        }
        let call = visit.call.clone();
        self.quickly(Some(call.user), visit.arrival, move |service, now| work(service, &Call { now, ..call }))
            .await
    }

    pub async fn answer(self: &Arc<Self>, visit: &Visit, request: Request) -> Result<Response> {
        let boards = visit.boards;
        self.serve(visit, move |service, call| {
            let mut response = app::answer(service, call, request)?;
            if boards == Boards::Drawn {
                response.draw();
            }
            Ok(response)
        })
        .await
    }

    /// The message that tells some news, drawn.
    /// With it comes the earlier message that it is to replace, if any.
    pub async fn compose(self: &Arc<Self>, news: Arc<GameNews>) -> Result<(Message, Option<MessageId>)> {
        self.quickly(None, Instant::now(), move |_, _| {
            let (message, replaces) = view::play::run::posted(&news);
            Ok((finished(message, Boards::Drawn), replaces))
        })
        .await
    }

    /// Checks a study, and keeps a place for it. The adapter may then say that it will take a while.
    pub async fn admit(self: &Arc<Self>, visit: &Visit, study: Study) -> Result<Ticket> {
        let kind = match study {
            Study::Evaluate(_) | Study::EvaluateKept(..) => LimitedWork::Evaluation,
            Study::Hint(_) => LimitedWork::Hint,
            Study::Review(_) => LimitedWork::Review,
            Study::Replay(_) => LimitedWork::Replay,
        };
        let call = visit.call.clone();
        let work = match call.is_from_browser {
            true => {
                self.browse(call.user, move |service, now| study.prepare(service, &Call { now, ..call }))
                    .await?
            }
            false => self.serve(visit, move |service, call| study.prepare(service, call)).await?,
        };
        Ok(Ticket { work, kind, _place: self.limits.admit(&visit.call, kind)? })
    }

    pub async fn study(self: &Arc<Self>, visit: &Visit, ticket: Ticket) -> Result<Message> {
        let (Ticket { work, kind, _place }, user, boards) = (ticket, Some(visit.call.user), visit.boards);
        let version = work.version();
        let job = move |budget: &Budget| Ok(finished(work.run(|| budget.is_spent())?, boards));
        let Some(version) = version.filter(|_| kind == LimitedWork::Hint) else {
            let patience =
                if kind == LimitedWork::Evaluation { HINT_STALE_AFTER * 2 } else { STUDY_STALE_AFTER };
            return self.studies.run(user, patience, job).await;
        };
        tokio::select! {
            hint = self.searches.run(user, HINT_STALE_AFTER, job) => hint,
            () = self.feed.moved_on(version) => Err(Refusal::Stale(version.game).into()),
        }
    }

    /// Keeps a place for asking Discord which channels there are.
    pub fn admit_spectator(&self, visit: &Visit) -> Result<Place> {
        Ok(self.limits.admit(&visit.call, LimitedWork::Spectating)?)
    }

    /// Keeps a place for a file that the adapter is about to fetch.
    pub fn admit_import(&self, visit: &Visit, size: usize) -> Result<Place> {
        if size > MAX_IMPORT_BYTES {
            return Err(Refusal::FileTooLarge.into());
        }
        Ok(self.limits.admit(&visit.call, LimitedWork::Import)?)
    }

    pub async fn import(
        self: &Arc<Self>,
        visit: &Visit,
        _place: Place,
        bytes: Vec<u8>,
        wanted: Option<u32>,
    ) -> Result<Message> {
        let (user, boards) = (Some(visit.call.user), visit.boards);
        let game =
            self.studies.run(user, STUDY_STALE_AFTER, move |_| app::read_import(&bytes, wanted)).await?;
        let stored = self.serve(visit, |service, call| {
            Ok((
                Viewer::new(call.language, service.settings(call)?, None),
                service.import(call, &game)?,
                game,
            ))
        });
        let (viewer, id, game) = stored.await?;
        self.studies
            .run(user, STUDY_STALE_AFTER, move |_| Ok(finished(app::imported(viewer, id, &game), boards)))
            .await
    }
}

fn finished(mut message: Message, boards: Boards) -> Message {
    if boards == Boards::Drawn {
        message.draw();
    }
    message
}
