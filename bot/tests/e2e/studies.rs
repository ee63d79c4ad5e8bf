//! Whole analyses and set-up positions, on their way to the page and back.

use serde_json::{Value, json};

use crate::loopback::{Browser, World};

fn read(page: &Browser, text: &str) -> Value {
    page.send("POST", "api/study/read", text).json()
}

#[test]
fn a_record_comes_back_from_the_page_with_all_that_was_in_it() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let two = "[White \"Alice\"]\n[Result \"1-0\"]\n\n{Why?} 1. e4 e13?! {Slow. [%cal Ge2e4]} (1... i13 (1... h13 $14)) 2. e5 1-0";
    let four = "[FEN \"royale\"]\n\n1. h4! {First.} (1. g4) 2. b9d9 *";
    for (text, parts) in [
        (two, &["Alice", "{Why?}", "e13?!", "[%cal Ge2e4]", "h13 $14", "1-0"][..]),
        (four, &["h4!", "{First.}", "g4"]),
    ] {
        let tree = read(&page, text)["tree"].take();
        let written = page.post("api/study/write", tree.clone()).json();
        for form in ["record", "brief"] {
            assert_eq!(read(&page, written[form].as_str().unwrap())["tree"], tree, "{}", written[form]);
        }
        let record = written["record"].as_str().unwrap().replace('\n', " ");
        assert!(parts.iter().all(|part| record.contains(part)), "{record}");
    }
}

#[test]
fn a_mate_is_written_with_its_result() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let tree = read(&page, &crate::game_to_checkmate().join(" "))["tree"].take();
    let written = page.post("api/study/write", tree).json();
    assert!(written["record"].as_str().unwrap().ends_with("0-1\n"), "{written}");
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
