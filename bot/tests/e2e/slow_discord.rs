//! Discord takes its time, and the three seconds are still met.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, Effect, Route, Via, World};

const SLOW: Duration = Duration::from_millis(3_100);

#[test]
fn with_slow_uploads_only_the_first_interaction_fails_and_the_turn_still_pings() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.state().upload_time = SLOW;
    alice.send_move("e2e4");
    world.discord.next_post().shows_board_to(&[BOB]);

    let played = bob.play("e15e13");
    assert_eq!((played.via, played.says("e15 to e13").pings()), (Via::Reply, vec![ALICE]));
    let picker = alice.click(&played, "Move");
    assert!(played.then().bytes().starts_with(b"\x89PNG") && picker.then().bytes().starts_with(b"\x89PNG"));
    let step = alice.pick(&picker, "Knight");
    assert_eq!(step.via, Via::Hold);
    assert!(step.then().says("Choose").bytes().starts_with(b"\x89PNG"));

    world.discord.state().upload_time = Duration::ZERO;
    let split = (0..20)
        .map(|_| alice.command("board"))
        .take_while(|board| board.file.is_none())
        .map(|board| board.then());
    assert!((9..=11).contains(&split.count()), "ten quick uploads end it");
}

#[test]
fn a_thread_that_is_slow_to_open_still_gets_its_game() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    world.discord.fail(Route::Thread, Effect::Delay(SLOW), 2);
    alice.slash("computer", json!({ "thread": true, "first": "me" })).then().refuses("The game is in <#");
    world.discord.next_post().shows_board_to(&[ALICE]);
    let accepted = bob.click(&alice.slash("challenge", json!({ "thread": true, "first": "me" })), "Accept");
    assert_eq!(accepted.then().says("The game is in <#").buttons(), [""; 0]);
    world.discord.next_post().shows_board_to(&[ALICE]);

    world.discord.fail(Route::Thread, Effect::Refuse(500, 0), 1);
    alice.slash("computer", json!({ "thread": true })).refuses("did not open the thread");
}

#[test]
fn a_deferred_reply_is_never_left_thinking() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    world.discord.fail(Route::EditOriginal, Effect::Refuse(500, 0), 2);
    assert!(alice.command("replay").then().bytes().starts_with(b"GIF"));
    world.discord.fail(Route::EditOriginal, Effect::Refuse(413, 40_005), 1);
    alice.command("replay").then().says("could not upload");
    world.discord.fail(Route::EditOriginal, Effect::Refuse(400, 0), 3);
    alice.command("replay");
    world.discord.wait_for_requests(Route::DeleteOriginal, 1);
}
