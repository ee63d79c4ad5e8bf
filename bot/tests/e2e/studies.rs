//! Whole analyses and set-up positions, on their way to the page and back.

use serde_json::{Value, json};

use crate::loopback::{ALICE, BOB, Browser, World};
use crate::records::import;

fn read(page: &Browser, text: &str) -> Value {
    page.send("POST", "api/study/read", text).json()
}

#[test]
fn a_record_comes_back_from_the_page_with_all_that_was_in_it() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let two = "[White \"Alice\"]\n[Result \"1-0\"]\n\n{Why?} 1. e4 e13?! {Slow. [%cal Ge2e4]} (1... i13) (1... h13 $14) 2. e5 1-0";
    let four = "[FEN \"royale\"]\n\n1. h4! {First.} (1. g4) 2. b9d9 *";
    for (text, parts) in [
        (two, &["Alice", "{Why?}", "e13?!", "[%cal Ge2e4]", "h13 $14", "1-0"][..]),
        (four, &["h4!", "{First.}", "g4"]),
    ] {
        let tree = read(&page, text)["tree"].take();
        let written = page.post("api/study/write", tree.clone()).json();
        assert_eq!(read(&page, written.as_str().unwrap())["tree"], tree, "{written}");
        let record = written.as_str().unwrap().replace('\n', " ");
        assert!(parts.iter().all(|part| record.contains(part)), "{record}");
    }
}

#[test]
fn a_mate_is_written_with_its_result() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let tree = read(&page, &crate::game_to_checkmate().join(" "))["tree"].take();
    let written = page.post("api/study/write", tree).json();
    assert!(written.as_str().unwrap().ends_with("0-1\n"), "{written}");
}

#[test]
fn the_games_of_a_file_are_told_apart_and_a_fault_stays_in_its_game() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let unclosed = include_str!("saved/unclosed-comment.pgn");
    for file in [
        unclosed,
        include_str!("saved/comment-quotes-tag.pgn"),
        include_str!("saved/headings-between-games.pgn"),
        include_str!("saved/joined-no-newline.pgn"),
    ] {
        assert_eq!(read(&page, file)["games"].as_array().map(Vec::len), Some(2), "{file}");
        assert!(page.send("POST", "api/study/read/2", file).json()["tree"]["line"][0].is_object());
        assert_eq!(page.send("POST", "api/study/read/1", file).status == 200, file != unclosed, "{file}");
    }
    assert!(page.send("POST", "api/study/read/1", unclosed).text().contains("never closed"));
    assert!(read(&page, include_str!("saved/heading-above-game.pgn"))["tree"].is_object());
}

#[test]
fn a_position_that_is_opened_in_the_editor_and_left_alone_stays_the_same() {
    let mut world = World::new();
    let page = world.boot_local_board();
    for fen in [
        "4br3bk7/16/16/16/16/16/16/16/16/16/16/4wp11/16/16/16/4wr3wk2wr4 2 w b L 37",
        "royale 7bk8/16/16/16/16/16/16/16/15sk/16/16/16/16/16/1wp14/4wr3wk7 1 w a* s b e1 40",
    ] {
        let setup = page.post("api/setup/read", json!({ "fen": fen })).json();
        assert_eq!(page.post("api/setup", setup).json()["fen"], fen);
    }
}

#[test]
fn the_engine_gives_three_lines_from_the_view_of_side_one() {
    let mut world = World::new();
    let page = world.boot_local_board();
    for side in [1, 2] {
        let start = format!("4bp3bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/16/4wr2wqwk7 {side} w b - 40");
        let view = page.post("api/engine", json!({ "start": start })).json();
        assert!(view["share"].as_f64().unwrap() > 0.7, "{view}");
        assert_eq!(view["lines"].as_array().unwrap().len(), 3);
    }
}

/// The record of a file as it is kept, on one line.
fn kept(page: &Browser, file: &str) -> String {
    let written = page.post("api/study/write", read(page, file)["tree"].take()).json();
    written.as_str().unwrap().replace('\n', " ")
}

#[test]
fn marks_comments_and_wrappers_are_read_as_people_write_them() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let wrong = include_str!("saved/one-wrong-move.pgn");
    for (file, expected) in [
        (
            include_str!("saved/marks.pgn"),
            "1. wPe2-e4?? $16 1... bPe15-e13 $18 2. wPk2-k4 $14 2... bPk15-k13 $7 *",
        ),
        (include_str!("saved/comment-before-move.pgn"), "({More usual is} 2. wPh2-h4 {with a center})"),
        (include_str!("saved/marked-novelty.pgn"), "1. wPe2-e4!? $146"),
        (include_str!("saved/forum-wrapper.pgn"), "[Black \"B\"]  1. wPe2-e4 bPe15-e13 *"),
        (wrong, "{Our game from Saturday:} 1. wPe2-e4"),
        (wrong, "3. wPh2-h4 bPi15-i13 {4. h9 i12} *"),
    ] {
        let record = kept(&page, file);
        assert!(record.contains(expected), "{record}");
    }
    assert!(read(&page, wrong)["warning"].as_str().unwrap().contains("move 4, h9"));
}

fn add(path: &[&str], act: &str) -> Value {
    json!({ "kind": "add", "path": path, "line": [{ "act": act }], "endsGame": false })
}

fn comment(path: &[&str], from: &str, to: &str) -> Value {
    json!({ "kind": "note", "path": path, "from": { "comment": from }, "to": { "comment": to } })
}

#[test]
fn edits_from_two_places_are_both_kept_and_undo_takes_back_only_ones_own() {
    let mut world = World::new();
    let page = world.boot_local_board();
    assert_eq!(page.post("api/studies", json!({ "tree": read(&page, "e4 e13")["tree"] })).json(), 1);
    let edit = |edits: Value| {
        page.post("api/studies/1", json!({ "edits": edits })).json();
        let tree = page.get("api/studies/1").json()["tree"].take();
        let record: sovereign_rules::Study =
            page.post("api/study/write", tree).json().as_str().unwrap().parse().unwrap();
        format!("{record:#}")
    };
    edit(json!([comment(&["e2e4"], "", "Mine"), add(&["e2e4"], "h15h13")]));
    let both = edit(json!([comment(&["e2e4"], "", "Theirs"), add(&["e2e4", "h15h13"], "e4e5")]));
    assert_eq!(both, "e2e4 {Mine\nTheirs} e15e13 (h15h13 e4e5)");
    let undone =
        edit(json!([{ "kind": "retract", "path": ["e2e4", "h15h13"] }, comment(&["e2e4"], "Mine", "")]));
    assert_eq!(undone, "e2e4 {Theirs} e15e13 (h15h13 e4e5)");
    let revived =
        edit(json!([{ "kind": "remove", "path": ["e2e4"] }, comment(&["e2e4", "e15e13"], "", "Late")]));
    assert_eq!(revived, "e2e4 e15e13 {Late}");

    page.post("api/studies/1", json!({ "edits": [add(&[], "e2e9")] })).refuses(422, "pawn");
    let huge = comment(&[], "", &"x".repeat(1 << 20));
    page.post("api/studies/1", json!({ "edits": [huge] })).refuses(422, "KB");
    assert_eq!(edit(json!([])), revived);
}

#[test]
fn a_game_has_one_study_which_grows_and_whose_result_no_later_move_changes() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    alice.play("e2e4");
    let (page, bobs) = (visitor.of(&alice, 1), visitor.of(&bob, 1));
    assert_eq!(page.post("api/games/1/study", json!({})).json(), 1);
    page.post("api/studies/1", json!({ "edits": [add(&["e2e4"], "h15h13")] })).json();
    bob.play("e15e13");
    bobs.act(1, json!({ "command": "resign" })).json();
    assert_eq!(page.post("api/games/1/study", json!({})).json(), 1);
    page.post("api/studies/1", json!({ "edits": [add(&["e2e4", "e15e13"], "e4e5")] })).json();
    let record: String = world.query("SELECT record FROM studies");
    assert!(record.contains("\"1-0\"") && record.ends_with("e2e4 e15e13 (h15h13) (e15e13 e4e5)"), "{record}");
    bobs.get("api/studies/1").refuses(422, "not yours");

    let secret = page.post("api/studies/1", json!({ "isShared": true })).json()["share"].take();
    let shared = format!("api/shared/{}", secret.as_str().unwrap());
    page.post("api/studies/1", json!({ "name": "Saturday" })).json();
    assert_eq!(visitor.get(&shared).json()["title"], "Saturday");
    page.post("api/studies/1", json!({ "isShared": false })).json();
    visitor.get(&shared).refuses(401, "revoked");

    alice.click(&alice.command("forget"), "Confirm");
    world.wait_for_count("studies", 0);
}

#[test]
fn a_game_from_a_real_board_is_pasted_named_shown_and_exported_in_chat() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let alice = alice.at(101);
    let pasted = "[White \"Ann\"] [Black \"@everyone\"] 1. e4 {Toward navy} e13 (1... h13) 2. e5 1-0";
    let study = alice.submit(&alice.command("import"), None, pasted);
    let first = alice.click(&alice.click(study.refuses("Imported"), "First"), "Next");
    alice.choose(first.says("Toward navy"), "black ♙h15").says("h15 to h13");
    alice.submit(&alice.click(&study, "Save as…"), Some(&study), "Saturday").says("**Saturday**");
    assert!(!alice.click(&study, "Post the position").says("Saturday").is_private());
    assert!(alice.click(&study, "Post a replay").then().bytes().starts_with(b"GIF89a"));
    alice.choose(&alice.command("analyze"), "Saturday").says("e4 to e5");

    let file = alice.slash("export", json!({ "all": true })).then().refuses("1 to 3 of 3").bytes().to_vec();
    import(&bob, &file).refuses("from 1 to 3");
    let copy = bob.slash("import", json!({ "file": bob.upload(&file), "game": 2 })).then();
    copy.says("**Saturday**");
    let records =
        |user| world.query::<String>(&format!("SELECT record FROM studies WHERE user = {user} ORDER BY id"));
    assert_eq!(records(ALICE), records(BOB));
}
