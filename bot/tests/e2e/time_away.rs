//! What chat says of time away and of gifts of time. Their effect on the clocks is in the service's tests.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, Person, World};

#[test]
fn opponents_are_told_once_and_the_lists_say_who_is_away() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "3d" }));
    alice.at(101).start_game(&bob.at(101), json!({ "clock": "30+20" }));
    alice
        .slash("away", json!({ "days": 7 }))
        .refuses("stopped in one game")
        .says("These games go on")
        .says("`#2`")
        .says("23 of 30");
    assert_eq!(world.discord.post_saying("is away until <t:").pings(), [BOB]);
    alice.slash("away", json!({ "days": 9 })).refuses("21 of 30");
    bob.command("games").says("who is away until");
    alice.play("e2e4");
    alice.slash("away", json!({ "days": 0 })).refuses("You are not away");
    assert_eq!(world.discord.count_public("is away until"), 1);
}

#[test]
fn a_player_gives_time_up_to_a_limit_and_the_channel_hears_of_it() {
    let world = World::start();
    let (_, bob) = world.game(json!({ "clock": "5+0" }));
    bob.click(&bob.forge("more/1"), "Give time").says("You added 1 minute to <@1>'s clock");
    for _ in 0..4 {
        bob.command("givetime").says("You added");
    }
    bob.command("givetime").refuses("far more than they began with");
    assert!(world.discord.post_saying("more time").pings().is_empty());
    assert_eq!(world.query::<u32>("SELECT time_left FROM seats WHERE user = 1"), 600_000);
}

#[test]
fn where_the_bot_cannot_post_the_reminder_comes_by_dm() {
    let world = World::start();
    let [alice, bob] =
        [ALICE, BOB].map(|id| Person { guild: None, is_user_install: true, ..world.person(id) });
    let board = alice.start_game(&bob, json!({ "clock": "1d" }));
    assert!(!board.says("by DM").text().contains("moderator"));
    world.let_pass(Duration::from_hours(20));
    assert_eq!(world.discord.next_post().says("It is your move").channel, ALICE);
}

#[test]
fn a_slow_game_that_begins_while_one_is_away_waits_and_says_so() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let challenge = alice.slash("challenge", json!({ "clock": "1d", "first": "me" }));
    alice.slash("away", json!({ "days": 7 })).refuses("a slow one that begins meanwhile will wait");
    bob.click(&challenge, "Accept").then().says("the game waits for them");
    assert_eq!(world.discord.post_saying("is away until").pings(), [BOB]);
    world.let_pass(Duration::from_hours(48));
    alice.play("e2e4").shows_board_to(&[BOB]);
}
