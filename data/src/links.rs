//! Links to the board in the browser. Only a digest of each secret is kept.

use rusqlite::params;

use crate::columns::parsed;
use crate::{Error, GameId, ImportId, Language, Timestamp, Transaction, UserId};

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grant {
    /// This game: to move in if its user has a seat, and else to watch.
    Game(GameId),
    /// Its user's own analysis and lessons, beginning with this record, if any.
    Study(Option<ImportId>),
}

/// What a secret stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Whose it is.
    pub user: UserId,
    /// Their display name when it was made.
    pub name: String,
    /// Their language then.
    pub language: Language,
    /// What it opens.
    pub grant: Grant,
}

impl Link {
    /// A link of this user's.
    pub fn new(user: UserId, name: String, language: Language, grant: Grant) -> Self {
        Self { user, name, language, grant }
    }
}

impl Transaction<'_> {
    /// Stores a link until `expires`, and drops all but its user's newest `kept`.
    pub fn create_link(
        &self,
        digest: &[u8],
        link: &Link,
        expires: Timestamp,
        kept: u32,
    ) -> Result<(), Error> {
        let (game, import) = match link.grant {
            Grant::Game(game) => (Some(game), None),
            Grant::Study(import) => (None, import),
        };
        self.execute(
            "INSERT INTO links (digest, user, name, language, game, import, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![digest, link.user, link.name, link.language.to_string(), game, import, expires],
        )?;
        let sql = "DELETE FROM links WHERE digest IN
                       (SELECT digest FROM links WHERE user = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)";
        Ok(self.execute(sql, params![link.user, kept]).map(drop)?)
    }

    /// The link with this digest, unless it has expired.
    pub fn link(&self, digest: &[u8], now: Timestamp) -> Result<Option<Link>, Error> {
        Ok(self.optional(
            "SELECT * FROM links WHERE digest = ? AND expires_at > ?",
            params![digest, now],
            |row| {
                let grant = row
                    .get::<_, Option<GameId>>("game")?
                    .map_or(Grant::Study(row.get("import")?), Grant::Game);
                Ok(Link::new(row.get("user")?, row.get("name")?, parsed(row, "language")?, grant))
            },
        )?)
    }

    /// Removes all of a user's links, and returns the games that they led to.
    pub fn revoke_links(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        let games: Vec<Option<GameId>> =
            self.all("DELETE FROM links WHERE user = ? RETURNING game", [user], |row| row.get(0))?;
        Ok(games.into_iter().flatten().collect())
    }
}
