//! Links to the page. Of a secret that can act for a user, only a digest is kept.

use rusqlite::params;

use crate::columns::parsed;
use crate::rematches::SERIES;
use crate::{Error, GameId, Language, StudyId, TicketId, Timestamp, Transaction, UserId};

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Home,
    Game(GameId),
    Study(StudyId),
}

/// What a secret stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub kind: LinkKind,
    pub user: UserId,
    /// Their display name when it was made.
    pub name: String,
    pub language: Language,
    pub destination: Destination,
    /// Until then a ticket can sign one browser in.
    pub signs_in_until: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum LinkKind {
    /// It opens a session once, and admits its user to its game.
    Ticket,
    /// It keeps a browser signed in.
    Session,
    /// It shows a game and its rematches to anyone.
    Watch,
}

impl Transaction<'_> {
    /// Stores a link until `expires`, and returns a random number for it.
    pub fn create_link(&self, digest: &[u8], link: &Link, expires: Timestamp) -> Result<TicketId, Error> {
        let (game, study) = match link.destination {
            Destination::Home => (None, None),
            Destination::Game(game) => (Some(game), None),
            Destination::Study(study) => (None, Some(study)),
        };
        let number = TicketId(fastrand::u64(..1 << 63));
        self.execute(
            "INSERT INTO links (digest, kind, user, name, language, game, study, expires_at, signs_in_until, number)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![digest, link.kind.to_string(), link.user, link.name, link.language.to_string(), game, study, expires, link.signs_in_until, number],
        )?;
        Ok(number)
    }

    /// Drops all but a user's newest `kept` links of one kind.
    pub fn trim_links(&self, user: UserId, kind: LinkKind, kept: u32) -> Result<(), Error> {
        let sql = "DELETE FROM links WHERE digest IN
            (SELECT digest FROM links WHERE user = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)";
        self.change(sql, params![user, kind.to_string(), kept])
    }

    /// The link with this digest, unless it has expired.
    pub fn link(&self, digest: &[u8], now: Timestamp) -> Result<Option<Link>, Error> {
        let sql = "SELECT * FROM links WHERE digest = ? AND expires_at > ?";
        Ok(self.optional(sql, params![digest, now], |row| {
            Ok(Link {
                kind: parsed(row, "kind")?,
                user: row.get("user")?,
                name: row.get("name")?,
                language: parsed(row, "language")?,
                destination: match (row.get("game")?, row.get("study")?) {
                    (Some(game), _) => Destination::Game(game),
                    (_, Some(study)) => Destination::Study(study),
                    _ => Destination::Home,
                },
                signs_in_until: row.get("signs_in_until")?,
            })
        })?)
    }

    /// Uses up a ticket, and notes the session that it has served.
    pub fn spend_ticket(&self, digest: &[u8], session: &[u8]) -> Result<(), Error> {
        self.change("UPDATE links SET signs_in_until = NULL, session = ? WHERE digest = ?", [session, digest])
    }

    /// Ends the session that one of this user's tickets has served.
    pub fn end_session_of(&self, user: UserId, ticket: TicketId) -> Result<(), Error> {
        let sql =
            "DELETE FROM links WHERE digest = (SELECT session FROM links WHERE number = ? AND user = ?)";
        self.change(sql, params![ticket, user])
    }

    /// Whether a user has had a ticket to this game.
    pub fn is_admitted(&self, user: UserId, game: GameId, now: Timestamp) -> Result<bool, Error> {
        let sql = "SELECT count(*) > 0 FROM links WHERE game = ? AND user = ? AND kind = 'ticket' AND expires_at > ?";
        Ok(self.one(sql, params![game, user, now], |row| row.get(0))?)
    }

    /// The games that a user's links lead to.
    pub fn linked_games(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        Ok(self.all("SELECT game FROM links WHERE user = ? AND game IS NOT NULL", [user], |row| row.get(0))?)
    }

    pub fn revoke_links(&self, user: UserId) -> Result<(), Error> {
        self.change("UPDATE studies SET share = NULL WHERE user = ? AND share IS NOT NULL", [user])?;
        self.change("DELETE FROM links WHERE user = ?", [user])
    }

    pub fn extend_link(&self, digest: &[u8], expires: Timestamp) -> Result<(), Error> {
        self.change("UPDATE links SET expires_at = ? WHERE digest = ?", params![expires, digest])
    }

    pub fn delete_link(&self, digest: &[u8]) -> Result<(), Error> {
        self.change("DELETE FROM links WHERE digest = ?", [digest])
    }

    pub fn save_watch_secret(&self, digest: &[u8], secret: &str) -> Result<(), Error> {
        self.change("UPDATE links SET secret = ? WHERE digest = ?", params![secret, digest])
    }

    /// A user's links for watching this game, each with its secret if that was kept.
    pub fn watch_links(
        &self,
        user: UserId,
        game: GameId,
        now: Timestamp,
    ) -> Result<Vec<Option<String>>, Error> {
        let sql = format!(
            "{SERIES} SELECT secret FROM links WHERE game IN series AND +user = ?2 AND kind = 'watch' AND expires_at > ?3"
        );
        Ok(self.all(&sql, params![game, user, now], |row| row.get(0))?)
    }

    pub fn revoke_watch_links(&self, user: UserId, game: GameId) -> Result<(), Error> {
        let sql = format!("{SERIES} DELETE FROM links WHERE game IN series AND user = ?2 AND kind = 'watch'");
        self.change(&sql, params![game, user])
    }
}
