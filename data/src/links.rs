//! Links to the board in the browser. Only a digest of each secret is kept.

use rusqlite::params;

use crate::columns::parsed;
use crate::rematches::SERIES;
use crate::{Error, GameId, ImportId, Language, Timestamp, Transaction, UserId};

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grant {
    /// This game: to move in if its user has a seat, and else to watch.
    Game(GameId),
    /// Its user's own analysis and lessons, beginning with this record, if any.
    Study(Option<ImportId>),
}

/// What a secret stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub user: UserId,
    /// Their display name when it was made.
    pub name: String,
    pub language: Language,
    pub grant: Grant,
    /// How it was given out.
    pub kind: LinkKind,
    /// Until then it can sign one browser in.
    pub signs_in_until: Option<Timestamp>,
}

/// How a secret was given out, and so what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum LinkKind {
    /// It acts as its user, in what it opens.
    Personal,
    /// It keeps a browser signed in, and opens all of its user's games.
    Cookie,
    /// Its user has passed it on, for others to watch by.
    Shared,
}

impl Link {
    /// A link of this user's.
    pub fn new(user: UserId, name: String, language: Language, grant: Grant) -> Self {
        Self { user, name, language, grant, kind: LinkKind::Personal, signs_in_until: None }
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
            "INSERT INTO links (digest, user, name, language, game, import, expires_at, kind, signs_in_until)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                digest,
                link.user,
                link.name,
                link.language.to_string(),
                game,
                import,
                expires,
                link.kind.to_string(),
                link.signs_in_until
            ],
        )?;
        let sql = "DELETE FROM links WHERE digest IN
                       (SELECT digest FROM links WHERE user = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)";
        self.change(sql, params![link.user, kept])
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
                Ok(Link {
                    kind: parsed(row, "kind")?,
                    signs_in_until: row.get("signs_in_until")?,
                    ..Link::new(row.get("user")?, row.get("name")?, parsed(row, "language")?, grant)
                })
            },
        )?)
    }

    /// Removes all of a user's links, and returns the games that they led to.
    pub fn revoke_links(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        let games: Vec<Option<GameId>> =
            self.all("DELETE FROM links WHERE user = ? RETURNING game", [user], |row| row.get(0))?;
        // A signed-in browser may have any of their games open.
        Ok(games.into_iter().flatten().chain(self.live_games_of(user)?).collect())
    }

    /// Uses up a link's one chance to sign a browser in. Says whether it still had that.
    pub fn spend_sign_in(&self, digest: &[u8], now: Timestamp) -> Result<bool, Error> {
        let sql = "UPDATE links SET signs_in_until = NULL WHERE digest = ? AND signs_in_until > ?";
        Ok(self.execute(sql, params![digest, now])? > 0)
    }

    pub fn extend_link(&self, digest: &[u8], expires: Timestamp) -> Result<(), Error> {
        self.change("UPDATE links SET expires_at = ? WHERE digest = ?", params![expires, digest])
    }

    pub fn delete_link(&self, digest: &[u8]) -> Result<(), Error> {
        self.change("DELETE FROM links WHERE digest = ?", [digest])
    }

    /// Whether a user has shared a link that opens this game.
    pub fn is_shared(&self, user: UserId, game: GameId, now: Timestamp) -> Result<bool, Error> {
        let sql = format!(
            "{SERIES} SELECT count(*) > 0 FROM links WHERE game IN series AND user = ?2 AND kind = 'shared' AND expires_at > ?3"
        );
        Ok(self.one(&sql, params![game, user, now], |row| row.get(0))?)
    }

    pub fn revoke_shared_links(&self, user: UserId, game: GameId) -> Result<(), Error> {
        let sql =
            format!("{SERIES} DELETE FROM links WHERE game IN series AND user = ?2 AND kind = 'shared'");
        self.change(&sql, params![game, user])
    }
}
