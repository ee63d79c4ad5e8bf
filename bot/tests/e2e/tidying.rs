//! The channel shows one board for a game.

use serde_json::json;

use crate::loopback::{ALICE, BOB, CHANNEL, Effect, Route, World};

#[test]
fn a_game_with_offers_and_takebacks_leaves_its_challenge_and_its_result() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "1d" }));
    alice.play("e2e4");
    bob.forge("play/1.1/e15e13").then();
    alice.command("board");
    alice.click(&bob.command("undo"), "Accept").then();
    alice.click(&bob.command("draw"), "Decline").then();
    bob.play("f15f13").says("1\\. white ♙e2–e4  black ♙f15–f13");
    alice.command("draw");
    let last = bob.click(&bob.command("resign"), "Confirm").then();
    assert_eq!(last.buttons(), ["Rematch", "Review", "Replay"]);
    let left = world.discord.left_in(CHANNEL, 2);
    left[0].says("accepted");
    assert_eq!(left[1].id, last.id);
    assert_eq!(world.discord.requests(Route::DeletePost), 0);
    assert!(alice.click(&last, "Replay").then().is_private());
}

#[test]
fn it_survives_a_kill_and_goes_by_the_channel_once_the_token_has_expired() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let old = alice.play("e2e4");
    world.wait_for_sql("SELECT count(*) = 1 AND count(message) = 1 AND max(revision) = 1 FROM messages");
    world.execute("UPDATE messages SET token_expires_at = 0");
    world.discord.fail(Route::DeletePost, Effect::Hang, 1);
    bob.play("e15e13");
    world.discord.wait_for_requests(Route::DeletePost, 1);
    alice.play("e4e5").shows_board_to(&[BOB]);
    world.restart();
    world.discord.wait_for_deletion(&old);
}

#[test]
fn a_board_stays_until_the_next_one_is_up() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let old = alice.play("e2e4");
    world.discord.left_in(CHANNEL, 2);
    world.discord.fail(Route::Callback, Effect::Hang, 1);
    world.discord.fail(Route::Post, Effect::Hang, 1);
    bob.send_move("e15e13");
    world.wait_for_game("turns = 2");
    world.kill();
    world.boot();
    world.discord.wait_for_requests(Route::Post, 1);
    world.kill();
    assert!(!world.discord.state().deleted.contains(&old.id));
    world.boot();
    world.discord.next_post().shows_board_to(&[ALICE]);
    world.discord.wait_for_deletion(&old);
}

#[test]
fn where_the_bot_may_not_delete_it_says_nothing_and_tries_no_more() {
    let world = World::start();
    for route in [Route::DeleteOriginal, Route::DeleteFollowUp] {
        world.discord.fail(route, Effect::Refuse(403, 50_013), u32::MAX);
    }
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let challenge = alice.slash("challenge", json!({ "first": "me" }));
    bob.click(&challenge, "Accept").then();
    alice.alternate(&bob, "e2e4 e15e13");
    world.wait_for_sql("SELECT count(*) = 1 AND max(revision) = 2 FROM messages");
    let requests = [Route::DeleteFollowUp, Route::DeleteOriginal, Route::Post]
        .map(|route| world.discord.requests(route));
    assert_eq!(requests, [1, 1, 0]);
    assert_eq!(world.log().matches("WARN").count(), 1, "only of the new database");
}
