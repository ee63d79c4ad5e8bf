//! Users' studies. Each is kept as the text of its record.

use rusqlite::{Row, params};

use crate::{Error, GameId, Revision, StudyId, Timestamp, Transaction, UserId};

/// A study as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyHeading {
    pub id: StudyId,
    pub revision: Revision,
    pub changed: Timestamp,
    /// The name that its owner has given it.
    pub name: Option<String>,
    /// What it is called otherwise. It may be empty.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredStudy {
    pub heading: StudyHeading,
    pub owner: UserId,
    pub record: String,
    /// The game that it grows with, and how far.
    pub game: Option<(GameId, Revision)>,
    /// Its latest review, as the page shows it.
    pub review: Option<String>,
    /// The secret of its link.
    pub share: Option<String>,
}

/// What makes a new study the same as one that its owner has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudySource {
    Game(GameId),
    /// Its id in the browser that has kept it so far.
    Browser(String),
    /// This record, in a study that nothing has been done to.
    Record(String),
}

const HEADING: &str = "id, revision, changed_at, name, summary";

fn read_heading(row: &Row) -> rusqlite::Result<StudyHeading> {
    Ok(StudyHeading {
        id: row.get("id")?,
        revision: row.get("revision")?,
        changed: row.get("changed_at")?,
        name: row.get("name")?,
        summary: row.get("summary")?,
    })
}

impl Transaction<'_> {
    /// An empty study, for [`Transaction::save_study`] to fill.
    pub fn create_study(&self, user: UserId, source: &StudySource) -> Result<StudyId, Error> {
        let origin = if let StudySource::Browser(origin) = source { Some(origin) } else { None };
        let sql = "INSERT INTO studies (user, origin, changed_at, summary, bytes, record) VALUES (?, ?, 0, '', 0, '') RETURNING id";
        Ok(self.one(sql, params![user, origin], |row| row.get(0))?)
    }

    pub fn study_from(&self, user: UserId, source: &StudySource) -> Result<Option<StudyId>, Error> {
        let id = |row: &Row| row.get(0);
        Ok(match source {
            StudySource::Game(game) => self.optional("SELECT id FROM studies WHERE user = ? AND game = ?", params![user, game], id),
            StudySource::Browser(origin) => self.optional("SELECT id FROM studies WHERE user = ? AND origin = ?", params![user, origin], id),
            StudySource::Record(record) => self.optional(
                "SELECT id FROM studies WHERE user = ?1 AND bytes = octet_length(?2) AND revision <= 1 AND game IS NULL AND share IS NULL AND record = ?2",
                params![user, record],
                id,
            ),
        }?)
    }

    /// Fails with [`Error::Stale`] unless the stored study is at `study`'s revision, which then rises by one.
    pub fn save_study(&self, study: &mut StoredStudy, now: Timestamp) -> Result<(), Error> {
        let StoredStudy { heading, record, game, review, share, .. } = study;
        let (game, game_revision) = game.unzip();
        let changed = self.execute(
            "UPDATE studies SET revision = revision + 1, changed_at = ?3, name = ?4, summary = ?5, record = ?6, review = ?7,
                bytes = octet_length(?6) + ifnull(octet_length(?7), 0), game = ?8, game_revision = ?9, share = ?10
            WHERE id = ?1 AND revision = ?2",
            params![heading.id, heading.revision, now, heading.name, heading.summary, *record, *review, game, game_revision, *share],
        )?;
        if changed == 0 {
            return Err(Error::Stale);
        }
        heading.revision.0 += 1;
        Ok(())
    }

    pub fn study(&self, id: StudyId) -> Result<Option<StoredStudy>, Error> {
        Ok(self.optional("SELECT * FROM studies WHERE id = ?", [id], read_study)?)
    }

    pub fn shared_study(&self, secret: &str) -> Result<Option<StoredStudy>, Error> {
        Ok(self.optional("SELECT * FROM studies WHERE share = ?", [secret], read_study)?)
    }

    /// A user's studies, from the one that was changed last.
    pub fn studies_of(&self, user: UserId, limit: u32) -> Result<Vec<StudyHeading>, Error> {
        let sql =
            format!("SELECT {HEADING} FROM studies WHERE user = ? ORDER BY changed_at DESC, id DESC LIMIT ?");
        Ok(self.all(&sql, params![user, limit], read_heading)?)
    }

    /// How many studies a user has, and how many bytes they take.
    pub fn study_usage(&self, user: UserId) -> Result<(u32, u32), Error> {
        let sql = "SELECT count(*), ifnull(sum(bytes), 0) FROM studies WHERE user = ?";
        Ok(self.one(sql, [user], |row| Ok((row.get(0)?, row.get(1)?)))?)
    }

    pub fn delete_study(&self, user: UserId, id: StudyId) -> Result<(), Error> {
        self.change("DELETE FROM studies WHERE id = ? AND user = ?", params![id, user])
    }
}

fn read_study(row: &Row) -> rusqlite::Result<StoredStudy> {
    Ok(StoredStudy {
        heading: read_heading(row)?,
        owner: row.get("user")?,
        record: row.get("record")?,
        game: Option::zip(row.get("game")?, row.get("game_revision")?),
        review: row.get("review")?,
        share: row.get("share")?,
    })
}
