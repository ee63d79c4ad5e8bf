//! Knowing our database from another, and bringing it up to date.

use rusqlite::Connection;

use crate::OpenError;

/// "SovC", in the file's header.
const APPLICATION_ID: u32 = 0x536f_7643;

/// Each brings the schema to the next version. A released one is never edited.
pub(crate) const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1-initial.sql"),
    include_str!("../migrations/2-any-seats.sql"),
    include_str!("../migrations/3-depth.sql"),
    include_str!("../migrations/4-tables.sql"),
];

/// 0 for an empty database.
pub(crate) fn schema_version(connection: &Connection) -> Result<u32, OpenError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let owner = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    if (owner, version, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0, 0) {
        return Ok(0);
    }
    let known = MIGRATIONS.len() as u32;
    match u32::try_from(version) {
        Ok(found) if owner == i64::from(APPLICATION_ID) && found > known => {
            Err(OpenError::TooNew { found, known })
        }
        Ok(found) if owner == i64::from(APPLICATION_ID) => Ok(found),
        _ => Err(OpenError::Foreign),
    }
}

pub(crate) fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), OpenError> {
    let done = schema_version(connection)? as usize;
    if done == migrations.len() {
        return Ok(());
    }
    // With foreign keys on, a table that is rebuilt would take along every row that refers to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = connection.transaction()?;
    let orphans_before = count_orphans(&transaction)?;
    for sql in &migrations[done..] {
        transaction.execute_batch(sql)?;
    }
    if count_orphans(&transaction)? > orphans_before {
        return Err(OpenError::BrokenMigration);
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

/// How many rows refer to one that is not there.
fn count_orphans(connection: &Connection) -> rusqlite::Result<u32> {
    connection.query_row("SELECT count(*) FROM pragma_foreign_key_check", [], |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_may_rebuild_a_table_but_not_orphan_a_row() {
        let first = "CREATE TABLE games (id INTEGER PRIMARY KEY); INSERT INTO games VALUES (1);
                     CREATE TABLE moves (game REFERENCES games ON DELETE CASCADE); INSERT INTO moves VALUES (1)";
        let rebuild = "CREATE TABLE new (id INTEGER PRIMARY KEY); INSERT INTO new SELECT id FROM games;
                       DROP TABLE games; ALTER TABLE new RENAME TO games";
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, &[first]).unwrap();
        connection.pragma_update(None, "foreign_keys", true).unwrap();
        migrate(&mut connection, &[first, rebuild]).unwrap();

        let refused = migrate(&mut connection, &[first, rebuild, "DELETE FROM games"]);
        assert!(matches!(refused, Err(OpenError::BrokenMigration)));
        let sql = "SELECT count(*) FROM moves JOIN games ON id = game";
        assert_eq!(connection.query_row(sql, [], |row| row.get(0)).ok(), Some(1));
    }

    #[test]
    fn a_migration_applies_whole_or_not_at_all() {
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, MIGRATIONS).unwrap();
        let has_table = |connection: &Connection| connection.table_exists(None, "later").unwrap();

        let failing = [MIGRATIONS, &["CREATE TABLE later (x); nonsense"]].concat();
        assert!(migrate(&mut connection, &failing).is_err());
        assert!(!has_table(&connection));

        migrate(&mut connection, &[MIGRATIONS, &["CREATE TABLE later (x)"]].concat()).unwrap();
        assert!(has_table(&connection));
        assert!(matches!(schema_version(&connection), Err(OpenError::TooNew { .. })));
    }
}
