//! A user's studies. None expires, and none makes room for another.

use sovereign_data::{Error, GameId, Revision, StoredStudy, StudyHeading, StudyId, StudySource};
use sovereign_rules::{Position, Study};

use crate::service::board::links::Secret;
use crate::service::call::{Call, GameVersion};
use crate::service::failure::{Failure, Fault, Result};
use crate::service::policy::study_tree::{Edit, StudyTree};
use crate::service::records::archive::MAX_GAME_BYTES;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service, Tx};

const MOST_STUDIES: u32 = 1_000;
const MOST_MEGABYTES: u32 = 20;
const LONGEST_NAME: usize = 60;
const MOVES_IN_SUMMARY: usize = 4;
/// An exported study has its name in this tag.
const NAME_TAG: &str = "StudyName";

pub struct OpenStudy {
    pub stored: StoredStudy,
    pub content: Study,
}

pub struct NewStudy {
    pub content: Study,
    /// Its id in the browser that has kept it so far.
    pub origin: Option<String>,
}

pub enum StudyChange {
    Edit(Vec<Edit>),
    Rename(String),
    /// Takes in its game as that stands now.
    Follow(GameVersion, Box<Study>),
    KeepReview(String),
    Share,
    StopSharing,
}

impl OpenStudy {
    pub fn read(stored: StoredStudy) -> Result<Self> {
        let content = match stored.record.as_str() {
            "" => Study::new(Position::start()),
            record => record.parse().or(Err(Fault::Internal))?,
        };
        Ok(Self { stored, content })
    }

    /// With its name, and with the result if the rules have ended its game.
    pub fn into_export(self) -> Study {
        let mut study = self.content;
        study.tags.insert(0, (NAME_TAG.to_owned(), self.stored.heading.name.unwrap_or_default()));
        study.conclude();
        study
    }

    fn set_content(&mut self, tree: StudyTree) -> Result<()> {
        self.content = tree.into_study()?;
        // The tags that an export adds must fit too.
        if self.content.to_string().len() + 1_000 > MAX_GAME_BYTES {
            return Err(Refusal::GameTooLarge.into());
        }
        self.stored.record = format!("{:#}", self.content);
        self.stored.heading.summary = summary(&self.content);
        Ok(())
    }

    fn apply(&mut self, change: &StudyChange) -> Result<()> {
        match change {
            StudyChange::Edit(edits) => {
                let mut tree = StudyTree::new(self.content.clone());
                for edit in edits {
                    tree.edit(edit.clone());
                }
                self.set_content(tree)?;
            }
            StudyChange::Follow(version, game) => {
                let mut tree = StudyTree::new(self.content.clone());
                tree.follow((**game).clone());
                self.set_content(tree)?;
                self.stored.game = Some((version.game, version.revision));
            }
            StudyChange::Rename(name) => self.stored.heading.name = as_name(name),
            StudyChange::KeepReview(review) => self.stored.review = Some(review.clone()),
            StudyChange::Share if self.stored.share.is_some() => {}
            StudyChange::Share => self.stored.share = Some(Secret::random()?.0),
            StudyChange::StopSharing => self.stored.share = None,
        }
        Ok(())
    }
}

/// What a study is called. It is empty for one that has nothing in it but a position.
pub fn study_name(heading: &StudyHeading) -> &str {
    heading.name.as_ref().unwrap_or(&heading.summary)
}

fn as_name(text: &str) -> Option<String> {
    let name: String =
        text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}

fn summary(study: &Study) -> String {
    let is_player = |(tag, name): &&(String, String)| {
        ["White", "Ash", "Slate", "Black"].contains(&tag.as_str()) && name != "?"
    };
    let players: Vec<_> = study.tags.iter().filter(is_player).map(|(_, name)| name.as_str()).collect();
    let moves: Vec<_> = study.line.iter().take(MOVES_IN_SUMMARY).map(|node| node.act.to_string()).collect();
    as_name(&players.join(" – ")).or(as_name(&study.notes.comment)).unwrap_or(moves.join(" "))
}

impl Service {
    pub fn study(&self, call: &Call, id: StudyId) -> Result<OpenStudy> {
        OpenStudy::read(self.stored_study(call, id)?)
    }

    pub fn stored_study(&self, call: &Call, id: StudyId) -> Result<StoredStudy> {
        self.read(call, |tx| {
            Ok(tx.study(id)?.filter(|study| study.owner == call.user).ok_or(Refusal::GoneStudy)?)
        })
    }

    pub fn shared_study(&self, call: &Call, secret: &str) -> Result<StoredStudy> {
        self.read(call, |tx| Ok(tx.shared_study(secret)?.ok_or(Refusal::LinkGone)?))
    }

    pub fn studies(&self, call: &Call, limit: u32) -> Result<Vec<StudyHeading>> {
        self.read(call, |tx| Ok(tx.studies_of(call.user, limit)?))
    }

    /// What is brought twice is kept once.
    pub fn create_study(&self, call: &Call, NewStudy { mut content, origin }: NewStudy) -> Result<StudyId> {
        let name = content
            .tags
            .extract_if(.., |(tag, _)| tag == NAME_TAG)
            .last()
            .and_then(|(_, name)| as_name(&name));
        let mut study = OpenStudy { stored: blank(call), content: Study::new(Position::start()) };
        study.set_content(StudyTree::new(content))?;
        study.stored.heading.name = name;
        let source =
            origin.map_or_else(|| StudySource::Record(study.stored.record.clone()), StudySource::Browser);
        self.keep_new_study(call, study.stored, &source)
    }

    /// The caller's one study of a game. `record` is that game as it stands.
    pub fn study_of_game(&self, call: &Call, version: GameVersion, record: Study) -> Result<StudyId> {
        let start = Study::new(record.start.clone());
        let follow = StudyChange::Follow(version, Box::new(record));
        if let Some(id) =
            self.read(call, |tx| Ok(tx.study_from(call.user, &StudySource::Game(version.game))?))?
        {
            if self.stored_study(call, id)?.game != Some((version.game, version.revision)) {
                self.change_study(call, id, &follow)?;
            }
            return Ok(id);
        }
        let mut study = OpenStudy { stored: blank(call), content: start };
        study.apply(&follow)?;
        self.keep_new_study(call, study.stored, &StudySource::Game(version.game))
    }

    /// The study's game, if that has gone on since it was last taken in.
    pub fn outgrowing_game(&self, call: &Call, study: &StoredStudy) -> Result<Option<GameId>> {
        let Some((id, revision)) = study.game else { return Ok(None) };
        self.read(call, |tx| {
            Ok(tx.readable([id])?.pop().filter(|game| game.revision != revision).map(|_| id))
        })
    }

    fn keep_new_study(&self, call: &Call, mut study: StoredStudy, source: &StudySource) -> Result<StudyId> {
        self.transact_for(Access::Durable, call, |tx| {
            if let Some(id) = tx.study_from(call.user, source)? {
                return Ok(id);
            }
            study.heading.id = tx.create_study(call.user, source)?;
            tx.save_within_limits(&mut study, 0)?;
            Ok(study.heading.id)
        })
    }

    /// The work is done outside the write, and again if another change has come between.
    pub fn change_study(&self, call: &Call, id: StudyId, change: &StudyChange) -> Result<OpenStudy> {
        loop {
            let mut study = self.study(call, id)?;
            let length_before = study.stored.record.len();
            study.apply(change)?;
            let saved = self.transact_for(Access::Durable, call, |tx| {
                if matches!(change, StudyChange::Edit(_)) {
                    tx.record_request(call)?;
                }
                tx.save_within_limits(&mut study.stored, length_before)
            });
            if !matches!(saved, Err(Failure::Fault(Fault::Storage(Error::Stale)))) {
                return saved.map(|()| study);
            }
        }
    }

    pub fn delete_study(&self, call: &Call, id: StudyId) -> Result<()> {
        self.write_once(call, |tx| Ok(tx.delete_study(call.user, id)?))
    }
}

fn blank(call: &Call) -> StoredStudy {
    let heading = StudyHeading {
        id: StudyId(0),
        revision: Revision(0),
        changed: call.now,
        name: None,
        summary: String::new(),
    };
    StoredStudy { heading, owner: call.user, record: String::new(), game: None, review: None, share: None }
}

impl Tx<'_> {
    /// A study can always be made smaller.
    fn save_within_limits(&self, study: &mut StoredStudy, length_before: usize) -> Result<()> {
        let is_new = study.heading.revision == Revision(0);
        self.save_study(study, self.time.now)?;
        let (count, bytes) = self.study_usage(study.owner)?;
        if is_new && count > MOST_STUDIES {
            Err(Refusal::TooManyStudies(MOST_STUDIES).into())
        } else if bytes > MOST_MEGABYTES << 20 && study.record.len() > length_before {
            Err(Refusal::StudiesTooLarge(MOST_MEGABYTES).into())
        } else {
            Ok(())
        }
    }
}
