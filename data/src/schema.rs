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
];

/// 0 for an empty database.
pub(crate) fn schema_version(connection: &Connection) -> Result<u32, OpenError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    if (owner, version, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0, 0) {
        return Ok(0);
    }
    let known = MIGRATIONS.len() as u32;
    match u32::try_from(version) {
        Ok(found) if owner == APPLICATION_ID.into() && found > known => {
            Err(OpenError::TooNew { found, known })
        }
        Ok(found) if owner == APPLICATION_ID.into() => Ok(found),
        _ => Err(OpenError::Foreign),
    }
}

pub(crate) fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), OpenError> {
    let done = schema_version(connection)? as usize;
    if done == migrations.len() {
        return Ok(());
    }
    let transaction = connection.transaction()?;
    migrations[done..].iter().try_for_each(|sql| transaction.execute_batch(sql))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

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
