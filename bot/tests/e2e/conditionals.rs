//! "If they play this, I play that."

use serde_json::json;

use crate::Transcript;
use crate::loopback::{CAROL, Person, Sent, World};

fn plan(person: &Person, moves: &str) -> Sent {
    person.slash("conditional", json!({ "moves": moves })).clone()
}

#[test]
fn a_line_is_private_outlasts_a_restart_and_is_played_as_it_applies() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "3d" }));
    let mut transcript = Transcript::default();
    transcript.add(&plan(&alice, "e4 e13"));
    alice.alternate(&bob, "e2e4 e15e13 k2k4");
    for moves in ["k13", "k13 k9", "if k13 then k5, k12 Ng3", "f15f13 f2f4"] {
        assert!(transcript.add(&plan(&alice, moves)).is_private());
    }
    world.person(CAROL).command("conditional").refuses("not playing");
    world.restart();

    transcript.add(&bob.play("k15k13")).says("k4 to k5");
    transcript.add(&alice.command("conditional"));
    insta::assert_snapshot!(transcript.0);
}

#[test]
fn lines_are_dropped_when_the_game_goes_another_way_or_back() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let page = visitor.of(&alice, 1);
    let lines = |page: &crate::loopback::Browser| page.state(1)["plans"].as_array().map(Vec::len);
    alice.alternate(&bob, "e2e4 e15e13 k2k4");
    page.act(1, json!({ "command": "conditional", "text": "k13 k5" })).json();
    assert_eq!(lines(&page), Some(1));
    for other in [bob.clone(), world.person(CAROL)] {
        assert!(!visitor.of(&other, 1).state(1)["plans"].to_string().contains("k5"));
    }

    bob.alternate(&alice, "f15f13 f2f4");
    assert_eq!(lines(&page), Some(0));
    plan(&alice, "k13 k5").says("k5");
    let request = alice.command("undo");
    bob.click(&request, request.buttons()[0]);
    alice.alternate(&bob, "f2f4 k15k13");
    assert_eq!(page.state(1)["turns"], 6);
}

#[test]
fn a_huge_line_is_refused_without_the_write_lock() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let page = visitor.of(&alice, 1);
    alice.play("e2e4");
    world.settle();
    let other_program = world.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    for text in ["f16g14 f1g3 g14f16 g3f1 ".repeat(2_000), "f16g14 f1g3 g14f16 g3f1 ".repeat(4)] {
        page.act(1, json!({ "command": "conditional", "text": text })).refuses(422, "12");
    }
}
