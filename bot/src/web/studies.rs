//! A user's studies. The page sends small edits, and asks for the whole when the revision is not the one that it has.

use axum::Json;
use axum::extract::{Path, Query};
use serde::{Deserialize, Serialize};
use sovereign_data::{GameId, Language, StoredStudy, StudyHeading, StudyId};
use ts_rs::TS;

use super::callers::{Answer, SignedIn, Visitor};
use super::trees::{Tree, TreeNode, TreeNotes, read_act, read_line};
use crate::app::studies;
use crate::service::policy::study_tree::{Edit, EditKind};
use crate::service::{Failure, NewStudy, OpenStudy, Refusal, Result, StudyChange};
use crate::view::learning::study::title;

#[derive(Serialize, TS)]
pub struct ListedStudy {
    id: u64,
    title: String,
    /// In milliseconds since 1970.
    changed: i64,
}

impl ListedStudy {
    pub fn new(language: Language, heading: &StudyHeading) -> Self {
        Self { id: heading.id.0, title: title(language, heading), changed: heading.changed.0 }
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    /// How many to list.
    latest: u32,
}

pub async fn list(user: SignedIn, Query(Wanted { latest }): Query<Wanted>) -> Answer<Vec<ListedStudy>> {
    user.ask(move |service, call| {
        Ok(service
            .studies(call, latest)?
            .iter()
            .map(|study| ListedStudy::new(call.language, study))
            .collect())
    })
    .await
}

#[derive(Serialize, TS)]
pub struct ShownStudy {
    revision: u64,
    title: String,
    tree: Tree,
    /// These three are only for its owner.
    game: Option<u64>,
    share: Option<String>,
    #[ts(type = "{ acts: string[], note: Note } | null")]
    review: Option<serde_json::Value>,
}

#[derive(Deserialize)]
pub struct Known {
    /// The revision that the page has. If that is the latest, the answer is `null`.
    known: Option<u64>,
}

pub async fn open(
    user: SignedIn,
    Path(id): Path<u64>,
    Query(known): Query<Known>,
) -> Answer<Option<ShownStudy>> {
    let Json(stored) = user.ask(move |service, call| studies::up_to_date(service, call, StudyId(id))).await?;
    show(&user, stored, known).await
}

pub async fn open_shared(
    visitor: Visitor,
    Path(secret): Path<String>,
    Query(known): Query<Known>,
) -> Answer<Option<ShownStudy>> {
    let Json(stored) = visitor.ask(move |service, call| service.shared_study(call, &secret)).await?;
    show(&visitor, StoredStudy { game: None, share: None, review: None, ..stored }, known).await
}

async fn show(visitor: &Visitor, stored: StoredStudy, Known { known }: Known) -> Answer<Option<ShownStudy>> {
    let language = visitor.language;
    if known == Some(stored.heading.revision.0) {
        return Ok(Json(None));
    }
    let shown = visitor.compute(move || {
        let OpenStudy { stored, content } = OpenStudy::read(stored)?;
        Ok(Some(ShownStudy {
            revision: stored.heading.revision.0,
            title: title(language, &stored.heading),
            tree: Tree::new(language, content),
            game: stored.game.map(|(game, _)| game.0),
            share: stored.share,
            review: stored.review.and_then(|review| serde_json::from_str(&review).ok()),
        }))
    });
    shown.await
}

#[derive(Deserialize)]
pub struct Brought {
    tree: Tree,
    /// Its id in this browser's storage, if it comes from there.
    origin: Option<String>,
}

pub async fn create(user: SignedIn, Json(Brought { tree, origin }): Json<Brought>) -> Answer<u64> {
    const LONGEST_ORIGIN: usize = 40;
    let origin = origin.map(|origin| origin.chars().take(LONGEST_ORIGIN).collect());
    user.ask(|service, call| Ok(service.create_study(call, NewStudy { content: tree.read()?, origin })?.0))
        .await
}

pub async fn of_game(user: SignedIn, Path(id): Path<u64>) -> Answer<u64> {
    user.ask(move |service, call| Ok(studies::of_game(service, call, Some(GameId(id)))?.0)).await
}

pub async fn delete(user: SignedIn, Path(id): Path<u64>) -> Answer<()> {
    user.ask(move |service, call| service.delete_study(call, StudyId(id))).await
}

/// Each is as the [`EditKind`] of its name.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum StudyEdit {
    Add { path: Vec<String>, line: Vec<TreeNode>, ends_game: bool },
    Retract { path: Vec<String> },
    Remove { path: Vec<String> },
    Place { path: Vec<String>, index: usize },
    Note { path: Vec<String>, from: TreeNotes, to: TreeNotes },
}

impl StudyEdit {
    fn read(self) -> Result<Edit> {
        let (path, kind) = match self {
            Self::Add { path, line, ends_game } => {
                (path, EditKind::Add { line: read_line(&line)?, ends_game })
            }
            Self::Retract { path } => (path, EditKind::Retract),
            Self::Remove { path } => (path, EditKind::Remove),
            Self::Place { path, index } => (path, EditKind::Place(index)),
            Self::Note { path, from, to } => (path, EditKind::Note { from: from.read(), to: to.read() }),
        };
        Ok(Edit { path: path.iter().map(|act| read_act(act)).collect::<Result<_>>()?, kind })
    }
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StudyRequest {
    Edits(Vec<StudyEdit>),
    Name(String),
    IsShared(bool),
}

#[derive(Serialize, TS)]
pub struct Saved {
    revision: u64,
    share: Option<String>,
}

pub async fn change(user: SignedIn, Path(id): Path<u64>, Json(request): Json<StudyRequest>) -> Answer<Saved> {
    let id = StudyId(id);
    let user = user.acting_once();
    let saved = user.ask(move |service, call| {
        let change = match request {
            StudyRequest::Edits(edits) => {
                StudyChange::Edit(edits.into_iter().map(StudyEdit::read).collect::<Result<_>>()?)
            }
            StudyRequest::Name(name) => StudyChange::Rename(name),
            StudyRequest::IsShared(true) => StudyChange::Share,
            StudyRequest::IsShared(false) => StudyChange::StopSharing,
        };
        let stored = match service.change_study(call, id, &change) {
            Err(Failure::Refused(Refusal::Repeated)) => service.stored_study(call, id)?,
            changed => changed?.stored,
        };
        Ok(Saved { revision: stored.heading.revision.0, share: stored.share })
    });
    saved.await
}
