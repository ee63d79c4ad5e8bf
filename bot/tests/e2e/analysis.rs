//! Moving for both sides, in chat and in the browser.

use serde_json::json;

use crate::Transcript;
use crate::loopback::{ALICE, CAROL, World};

const LADDER: &str = "8bk7/wr15/1wr14/16/16/16/16/16/16/16/16/16/16/16/16/8wk7 1 w b - 0";

#[test]
fn with_no_board_it_is_a_private_picker_for_both_sides() {
    let world = World::start();
    let (alice, mut transcript) = (world.person(ALICE), Transcript::default());
    let kings = "bk15/16/16/16/16/16/16/16/16/16/16/16/16/16/15wp/wk15 1 w b - 0";
    let mut shown = transcript.add(&alice.slash("analyze", json!({ "position": kings })));
    for label in ["Move", "King", "b1", "King", "b16"] {
        assert!(shown.is_private());
        shown = transcript.add(&alice.pick(&shown, label));
    }
    let overview = transcript.add(&alice.click(&shown, "More"));
    alice.click(&alice.click(&overview, "Back").says("Black to move").clone(), "Next").says("a16 to b16");
    insta::assert_snapshot!(transcript.0);

    let overview = alice.slash("analyze", json!({ "position": LADDER }));
    alice.click(&overview, "Engine").then().says("White can force **checkmate**. Moves needed: 2");
}

#[test]
fn the_engine_stays_out_of_the_askers_live_games() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    let (alices, carols) = (
        visitor.following(&alice.command("analyze")),
        visitor.following(&world.person(CAROL).command("analyze")),
    );
    let (present, fen) =
        (json!({ "acts": ["e2e4", "e15e13"] }), visitor.of(&alice, 1).state(1)["frame"]["fen"].clone());
    for line in
        [present.clone(), json!({ "start": fen }), json!({ "start": fen, "acts": ["k2k4", "k15k13"] })]
    {
        alices.post("api/engine", line).refuses(403, "a game that you are playing");
    }
    alices.post("api/games", json!({ "fen": fen, "level": 5 })).refuses(403, "a game that you are playing");
    carols.post("api/engine", present.clone()).refuses(403, "still being played");
    visitor.following(&world.person(4).at(101).command("analyze")).post("api/engine", present.clone()).json();

    visitor.of(&bob, 1).act(1, json!({ "command": "resign" })).json();
    assert!(alices.post("api/engine", present).json()["text"].as_str().unwrap().contains("pawns"));
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let read = |text: &str| page.send("POST", "api/study/read", text);
    assert_eq!(read(&format!("`{LADDER}`\n")).json()["tree"]["start"], LADDER);
    assert_eq!(read("1. e4 e13 2. k4").json()["tree"]["line"][2]["act"], "k2k4");
    read(&LADDER.replace("8wk7", "16")).refuses(422, "king");
    read("1. e9 e4").refuses(422, "e9");
    page.post(
        "api/setup",
        json!({ "pieces": { "a1": "wk", "zz": "??" }, "turn": 9, "owned": [], "castling": true }),
    )
    .refuses(422, "not valid");
    assert_eq!(page.send("POST", "api/line", "{").status, 400);
}
