use rusqlite::params;
use sovereign_rules::{Pgn, Record};

use crate::{Error, ImportId, Timestamp, Transaction, UserId, columns};

impl Transaction<'_> {
    /// Keeps a game that a user brought, until `expires`. Of its tags, only a result is kept.
    pub fn create_import(&self, user: UserId, game: &Pgn, expires: Timestamp) -> Result<ImportId, Error> {
        Ok(self.one(
            "INSERT INTO imports (user, start_fen, acts, result, expires_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
            params![user, columns::start_fen(&game.record), columns::acts(&game.record), game.result(), expires],
            |row| row.get(0),
        )?)
    }

    /// Deletes a user's oldest imports, so that at most this many are left, with this many bytes of moves.
    pub fn trim_imports(&self, user: UserId, most: u32, most_bytes: u32) -> Result<(), Error> {
        let sql = "DELETE FROM imports WHERE id IN (SELECT id FROM
                   (SELECT id, count(*) OVER newer AS number, sum(octet_length(acts)) OVER newer AS bytes
                    FROM imports WHERE user = ? WINDOW newer AS (ORDER BY id DESC))
                   WHERE number > ? OR bytes > ?)";
        self.change(sql, params![user, most, most_bytes])
    }

    /// Replaces the moves of one of a user's imports.
    pub fn rewrite_import(&self, id: ImportId, user: UserId, record: &Record) -> Result<(), Error> {
        let sql = "UPDATE imports SET acts = ?, result = NULL WHERE id = ? AND user = ?";
        self.change(sql, params![columns::acts(record), id, user])
    }

    /// A game that this user brought, unless it has expired.
    pub fn import(&self, id: ImportId, user: UserId, now: Timestamp) -> Result<Option<Pgn>, Error> {
        let sql = "SELECT * FROM imports WHERE id = ? AND user = ? AND expires_at > ?";
        Ok(self.optional(sql, params![id, user, now], |row| {
            let result = row.get::<_, Option<String>>("result")?.map(|result| ("Result".to_owned(), result));
            Ok(Pgn { tags: result.into_iter().collect(), record: columns::record(row)? })
        })?)
    }
}
