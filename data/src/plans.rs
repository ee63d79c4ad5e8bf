//! Tests that no query reads the whole of a table that grows.

use crate::{Error, Store};

/// These hold only what is under way, or a row for each server or puzzle, or are no tables but a query's own rows.
const SMALL_TABLES: &str = "announcements challenges deadlines drafted_reasons epochs heartbeat outages posts \
    posting_allowances puzzle_ratings vote_offers watchers sqlite_master sqlite_sequence pragma_foreign_key_check json_each newest";

/// No player's request runs these: they are for the start, `doctor` and a restore.
const UNHURRIED: [&str; 3] =
    ["SELECT count(*) FROM games", "EXISTS (SELECT 1 FROM games)", "FROM links WHERE true"];

/// The string literals of this crate that are whole statements.
fn statements(folder: &std::path::Path, found: &mut Vec<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            statements(&path, found);
            continue;
        }
        let source = std::fs::read_to_string(path).unwrap();
        let code = source.split("#[cfg(test)]").next().unwrap();
        for verb in ["\"SELECT ", "\"UPDATE ", "\"DELETE ", "\"INSERT ", "\"REPLACE "] {
            let literals = code.match_indices(verb).filter_map(|(at, _)| code[at + 1..].split('"').next());
            found.extend(literals.map(|sql| sql.replace("{}", "ratings")).filter(|sql| !sql.contains('{')));
        }
    }
}

fn scans(store: &mut Store, sql: &str) -> Vec<String> {
    let partial = "SELECT name FROM sqlite_schema WHERE type = 'index' AND sql LIKE '% WHERE %'";
    let partial: Vec<String> =
        store.read::<_, Error>(|tx| Ok(tx.all(partial, [], |row| row.get(0))?)).unwrap();
    let Ok(mut plan) = store.connection().prepare(&format!("EXPLAIN QUERY PLAN {sql}")) else {
        return Vec::new();
    };
    let steps = plan.raw_query().mapped(|row| row.get::<_, String>("detail")).map(Result::unwrap);
    let is_bounded = |word: &str| {
        word == "CONSTANT"
            || word.starts_with("(subquery")
            || SMALL_TABLES.split(' ').any(|small| small == word)
            || partial.iter().any(|index| index == word)
    };
    steps.filter(|step| step.starts_with("SCAN") && !step.split(' ').any(is_bounded)).collect()
}

#[test]
fn no_query_scans_a_table_that_grows() {
    let mut store = Store::in_memory().unwrap();
    assert_eq!(scans(&mut store, "SELECT * FROM games WHERE opening = ?").len(), 1);
    let mut all = Vec::new();
    statements(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut all);
    assert!(all.len() > 150);
    all.retain(|sql| !UNHURRIED.iter().any(|part| sql.contains(part)));
    let faults: Vec<_> = all
        .iter()
        .flat_map(|sql| scans(&mut store, sql).into_iter().map(move |scan| format!("{scan}: {sql}")))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
