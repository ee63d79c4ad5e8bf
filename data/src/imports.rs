use rusqlite::params;
use sovereign_rules::Record;

use crate::{Error, ImportId, Timestamp, Transaction, UserId, columns};

impl Transaction<'_> {
    /// Keeps a record that a user brought, until `expires`.
    pub fn create_import(
        &self,
        user: UserId,
        record: &Record,
        expires: Timestamp,
    ) -> Result<ImportId, Error> {
        Ok(self.one(
            "INSERT INTO imports (user, start_fen, acts, expires_at) VALUES (?, ?, ?, ?) RETURNING id",
            params![user, columns::start_fen(record), columns::acts(record), expires],
            |row| row.get(0),
        )?)
    }

    /// A record that this user brought, unless it has expired.
    pub fn import(&self, id: ImportId, user: UserId, now: Timestamp) -> Result<Option<Record>, Error> {
        let sql = "SELECT * FROM imports WHERE id = ? AND user = ? AND expires_at > ?";
        Ok(self.optional(sql, params![id, user, now], columns::record)?)
    }
}
