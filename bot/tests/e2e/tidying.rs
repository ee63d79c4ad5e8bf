//! The channel shows one board for a game.

use serde_json::json;

use crate::loopback::{ALICE, BOB, Effect, Route, World};

#[test]
fn each_board_shrinks_to_its_move_by_its_token_and_the_last_one_stays() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let start = alice.start_game(&bob, json!({}));
    let typed = alice.play("e2e4");
    let picked = bob.forge("play/1.1/e15e13").then();
    let looked_at = alice.command("board");
    let last = bob.click(&bob.command("resign"), "Confirm").then();
    assert_eq!(
        [&start, &typed, &picked, &looked_at].map(|board| world.discord.shrunk(board)),
        [
            "The game began.",
            "⚪ **White pawn e2 to e4**",
            "🔲 **Black pawn e15 to e13**",
            "-# An earlier board."
        ]
    );
    world.wait_for_count("messages", 0);
    assert!(!world.discord.state().shrunk.contains_key(&last.id));
    assert_eq!(world.discord.requests(Route::EditPost), 0);
}

#[test]
fn it_survives_a_kill_and_goes_by_the_channel_once_the_token_has_expired() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let old = alice.play("e2e4");
    world.wait_for_sql("SELECT count(*) = 1 AND count(message) = 1 AND max(revision) = 1 FROM messages");
    world.execute("UPDATE messages SET token_expires_at = 0");
    world.discord.fail(Route::EditPost, Effect::Hang, 1);
    bob.play("e15e13");
    world.discord.wait_for_requests(Route::EditPost, 1);
    alice.play("e4e5").shows_board_to(&[BOB]);
    world.restart();
    assert!(world.discord.shrunk(&old).contains("e2 to e4"));
}

#[test]
fn where_the_bot_may_not_edit_it_says_nothing_and_tries_no_more() {
    let world = World::start();
    for route in [Route::EditOriginal, Route::EditFollowUp] {
        world.discord.fail(route, Effect::Refuse(403, 50_013), u32::MAX);
    }
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let challenge = alice.slash("challenge", json!({ "first": "me" }));
    // An offer that is answered before the bot has noted its message gets an edit of its own.
    world.wait_for_count("messages", 1);
    bob.click(&challenge, "Accept").then();
    alice.alternate(&bob, "e2e4 e15e13");
    world.wait_for_sql("SELECT count(*) = 1 AND max(revision) = 2 FROM messages");
    let requests =
        [Route::EditFollowUp, Route::EditOriginal, Route::Post].map(|route| world.discord.requests(route));
    assert_eq!(requests, [1, 1, 0]);
    assert_eq!(world.log().matches("WARN").count(), 1, "only of the new database");
}
