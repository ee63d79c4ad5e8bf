use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, Effect, Person, Route, World};

const fn days(count: u64) -> Duration {
    Duration::from_hours(24 * count)
}

#[test]
fn a_player_is_reminded_once_and_then_loses_on_time_untouched() {
    let mut world = World::start();
    world.person(ALICE).slash("challenge", json!({ "clock": "5m" })).refuses("from `10 minutes` to `7 days`");
    let suggested = world.person(ALICE).autocomplete("challenge", "clock", "1h");
    assert_eq!(suggested.choices(), [("1 hour per move", "1 hour per move")]);
    let (alice, bob) = world.game(json!({ "clock": suggested.choices()[0].0 }));
    let board = alice.alternate(&bob, "e2e4 e15e13");
    board.says(&format!("Time runs out <t:{}:R>", world.of_game::<i64>("turn_started_at / 1000 + 3600")));

    world.restart();
    world.let_pass(Duration::from_mins(50));
    world.discord.next_post().shows_board_to(&[ALICE]).says("your time is running out");
    world.restart();
    world.let_pass(Duration::from_mins(11));
    world
        .discord
        .next_post()
        .shows_board_to(&[ALICE, BOB])
        .says("<@1> ran out of time. **<@2> wins.**")
        .says("Ratings");
}

#[test]
fn a_total_clock_charges_the_time_used_and_adds_the_increment() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "30+20" }));
    let started: i64 = world.of_game("turn_started_at");
    world.let_pass(Duration::from_mins(10));
    alice.play("e2e4").says("<@2> ⏱ 30:00");
    let thought = world.query::<i64>("SELECT at FROM events") - started;
    let left = || world.query::<i64>("SELECT time_left FROM seats WHERE user = 1");
    assert_eq!(left(), 20 * 60_000 + 20_000 - thought);

    let before_swap = left();
    bob.command("swap");
    assert_eq!(left(), before_swap, "time belongs to the person, not the side");
}

#[test]
fn time_during_which_the_bot_was_down_is_given_back() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "10m" }));
    alice.alternate(&bob, "e2e4 e15e13");
    world.settle();
    world.kill();
    world.stay_down(days(1));
    world.boot();
    alice.play("e4e5").shows_board_to(&[BOB]).says("gains control of **navy**");
}

#[test]
fn a_player_who_never_came_does_not_lose() {
    let world = World::start();
    world.game(json!({ "clock": "10m" }));
    world.let_pass(Duration::from_mins(11));
    world.discord.next_post().says("aborted");

    let (_, bob) = world.game(json!({}));
    world.let_pass(days(14));
    world.discord.next_post().says("three days");
    bob.forge("claim/2.0").refuses("has not moved for 14 days");
}

#[test]
fn with_no_clock_come_a_nudge_then_a_claim() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    world.let_pass(days(3));
    let nudge = world.discord.next_post();
    nudge.shows_board_to(&[ALICE]).says("three days");
    bob.forge("claim/1.2").refuses("14 days");
    bob.command("abort").refuses("Everyone has moved");

    world.let_pass(days(11));
    let notice = world.discord.next_post();
    notice.shows_board_to(&[BOB]).says("may claim the win or abort");
    alice.click(&notice, "Claim the win").refuses("14 days");
    alice.click(&notice, "Abort").refuses("Everyone has moved");
    bob.click(&notice, "Claim the win").says("<@1> left the game. **<@2> wins.**");
}

#[test]
fn an_idle_game_can_be_aborted_after_14_days_and_is_after_30() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    world.let_pass(days(14));
    world.discord.next_post().says("14 days");
    bob.command("abort").says("aborted");

    world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    world.let_pass(days(31));
    world.discord.next_post().says("**aborted**");
    world.game(json!({}));
}

#[test]
fn a_game_whose_channel_is_gone_is_not_retried_and_can_be_ended_from_games() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    world.discord.fail(Route::Post, Effect::Refuse(404, 10_003), u32::MAX);
    world.let_pass(days(3));
    world.wait_for_count("tables WHERE NOT reachable", 1);

    let elsewhere = alice.at(101);
    let ways = elsewhere.choose(elsewhere.command("games").refuses("🔕"), "#1");
    let question = elsewhere.click(&ways, "Resign");
    elsewhere.click(&question, "Confirm").then().refuses("You resigned");
    world.settle();
    assert_eq!(world.discord.requests(Route::Post), 1);
}

#[test]
fn in_a_dm_without_the_bot_a_deadline_is_settled_at_the_next_interaction() {
    let world = World::start();
    assert_eq!(world.discord.state().commands[0]["integration_types"], json!([0, 1]));
    let [alice, bob] =
        [ALICE, BOB].map(|id| Person { guild: None, is_user_install: true, ..world.person(id) });
    alice.slash("challenge", json!({ "thread": true })).refuses("cannot open a thread");
    for next_interaction in [
        |bob: &Person| bob.command("board"),
        |bob: &Person| bob.play("e13e12"),
        |bob: &Person| bob.command("games"),
    ] {
        alice.start_game(&bob, json!({ "clock": "1d" })).shows_board_to(&[ALICE]).says("by DM");
        alice.alternate(&bob, "e2e4 e15e13 e4e5");
        world.let_pass(days(1) * 9 / 10);
        world.wait_for_count("deadlines", 0);
        world.let_pass(days(1));
        next_interaction(&bob).says(" ran out of time. **<@1> wins.**");
    }
    world.settle();
    assert!(world.discord.state().posts.iter().all(|post| post.channel != alice.channel));
    assert_eq!(world.count("ratings"), 0);
}
