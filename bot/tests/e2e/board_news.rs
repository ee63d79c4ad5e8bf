//! What the server tells the page so that it need know no rules, and how the page's files are served.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sovereign_rules::Record;

use crate::loopback::stored::{Stage, lasts, players_in, random_game, store_games};
use crate::loopback::{CHANNEL, World};

fn pieces(listed: &Value) -> BTreeMap<String, Value> {
    serde_json::from_value::<Vec<_>>(listed.clone()).unwrap().into_iter().collect()
}

#[test]
fn the_steps_of_ten_thousand_turns_lead_to_the_last_position() {
    let record: Record = random_game(5, 10_000, lasts);
    let mut world = World::new();
    store_games(&world, CHANNEL..CHANNEL + 1, &record, Stage::Live);
    let page = world.boot_with_board().of(&world.person(players_in(CHANNEL)[0]), 1);

    let told = page.get("api/games/1/steps/0").json();
    let steps = told["steps"].as_array().unwrap();
    let mut board = pieces(&told["start"]["pieces"]);
    for step in steps {
        board.extend(pieces(&step["changes"]));
    }
    board.retain(|_, piece| !piece.is_null());
    assert_eq!((steps.len(), board), (10_000, pieces(&page.state(1)["frame"]["pieces"])));
    assert_eq!(page.get("api/games/1/steps/9998").json()["steps"], json!(steps[9998..]));
}

#[test]
fn premoves_include_castling_promotion_and_recaptures_but_nothing_impossible() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let position = "8bk7/16/16/16/16/16/16/16/16/5wp10/16/16/1br14/16/1wn14/1wr2wr3wk2wr4 2 w b EL 0";
    let alice = world.person(1);
    world
        .person(2)
        .click(&alice.slash("challenge", json!({ "position": position, "first": "opponent" })), "Accept");
    let premoves = visitor.of(&alice, 1).state(1)["premoves"].take();
    let plain: Vec<_> = premoves["plain"].as_str().unwrap().split(' ').collect();
    assert!(plain.contains(&"b1-b2"), "the knight there may be captured");
    assert!(!plain.contains(&"b1-b3") && !plain.contains(&"i1-i3"));
    for kind in ["castle", "promote"] {
        assert!(
            premoves["special"].as_array().unwrap().iter().any(|choice| choice["kind"] == kind),
            "{kind}"
        );
    }
}

#[test]
fn swaps_declined_offers_and_takebacks_are_told() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let (alices, bobs) = (visitor.of(&alice, 1), visitor.of(&bob, 1));
    alices.play(1, "e2e4");
    bobs.act(1, json!({ "command": "swap" })).json();
    alices.play(1, "e15e13");
    for (ask, answer, accept) in [("draw", "answer-draw", false), ("undo", "answer-takeback", false)] {
        alices.act(1, json!({ "command": ask })).json();
        bobs.act(1, json!({ "command": answer, "accept": accept })).json();
    }
    bobs.play(1, "h2h4");
    bobs.act(1, json!({ "command": "undo" })).json();
    alices.act(1, json!({ "command": "answer-takeback", "accept": true })).json();
    let remarks = alices.state(1)["remarks"].take();
    let texts: Vec<_> =
        remarks.as_array().unwrap().iter().map(|remark| remark["text"].as_str().unwrap()).collect();
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn the_pages_files_are_compressed_kept_by_version_and_outside_the_request_limit() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let index = page.get("");
    let tag = index.header("etag").to_owned();
    let version = page.get("api/session").header("x-page-version").to_owned();
    assert!(index.text().contains(&format!("v/{version}/main.js")));
    assert_eq!(page.with("If-None-Match", &tag).get("").status, 304);

    let script = page.with("Accept-Encoding", "gzip").get(&format!("v/{version}/main.js"));
    assert_eq!(script.header("content-encoding"), "gzip");
    assert!(script.header("cache-control").contains("immutable"));
    assert_eq!(page.get("v/earlier/main.js").status, 404);

    let heavy = " ".repeat(60_000);
    assert!((0..50).any(|_| page.send("POST", "api/line", &heavy).status == 429));
    assert_eq!(page.get(&format!("v/{version}/main.js")).status, 200);
}
