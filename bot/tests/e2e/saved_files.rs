//! Files as people save them. Those in `saved/` are model-written.

use serde_json::json;

use crate::loopback::{ALICE, BOB, Person, Sent, World};

const SET_UP: &str = "8bk7/16/16/16/16/16/16/16/16/16/16/4wp11/16/16/16/4wr3wk7 1 w b E 0";

fn import(importer: &Person, name: &str) -> Sent {
    let bytes = std::fs::read(format!("{}/tests/e2e/saved/{name}.pgn", env!("CARGO_MANIFEST_DIR"))).unwrap();
    importer.slash("import", json!({ "file": importer.upload(&bytes) })).then()
}

#[test]
fn each_record_gives_its_moves_its_start_and_its_result() {
    let world = World::start();
    let cases = [
        ("shift-jis-tag", SET_UP, "e1e3", ""),
        ("backslash-ends-tag", SET_UP, "e1e3", ""),
        ("shift-jis-comment", "", "e2e4 e15e13 e4e5", ""),
        ("novelty", "", "e2e4 e15e13 e4e5", ""),
        ("shift-jis-moves", "", "f1g3 e15e13", ""),
        ("result-half", "", "e2e4 e15e13", "1/2-1/2"),
        ("result-spaced", "", "e2e4 e15e13", "1-0"),
        ("full-width", "", "e2e4 e15e13", "1-0"),
    ];
    for (user, (name, start, moves, result)) in (10..).zip(cases) {
        import(&world.person(user), name).says("Imported");
        let stored: String = world.query(&format!("SELECT record FROM studies WHERE user = {user}"));
        let game: sovereign_rules::Pgn = stored.parse().unwrap();
        let acts: Vec<_> = game.record.acts().iter().map(ToString::to_string).collect();
        assert_eq!((acts.join(" ").as_str(), game.result().unwrap_or_default()), (moves, result), "{name}");
        assert_eq!(
            *game.record.start(),
            start.parse().unwrap_or(sovereign_rules::Position::start()),
            "{name}"
        );
    }
    import(&world.person(ALICE), "two-unfinished-games").refuses("Line 3: a second game begins");
    import(&world.person(BOB), "null-move").refuses("Line 1: `--` is a pass");
}

#[test]
fn quotes_around_a_setting_in_the_environment_are_dropped() {
    let mut world = World::new();
    world.boot_with("DATABASE_PATH", "\"my games.db\"");
    assert!(world.folder.path().join("my games.db").exists());
}
