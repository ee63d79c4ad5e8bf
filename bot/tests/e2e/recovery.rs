//! After a fault, the game goes on at once.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, Effect, Route, Via, World};

#[test]
fn the_computers_move_waits_out_a_lock() {
    let world = World::start();
    world.person(ALICE).slash("computer", json!({ "level": 5, "first": "opponent" }));
    world.wait_for_sql("SELECT due_at > turn_started_at FROM deadlines, games");
    let other_program = world.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    world.wait_for_log("cannot store the computer's move");
    drop(other_program);
    // The task would be handed out anew only after the loopback's patience has ended.
    world.discord.next_post().says("Computer (level 5): ");
}

/// Alice moves, and neither the reply nor a post gets through. The next attempt is an hour away.
fn fail_a_move(world: &World, channel: u64) {
    world.discord.fail(Route::Callback, Effect::Refuse(500, 0), 1);
    world.discord.fail(Route::Post, Effect::Refuse(500, 0), u32::MAX);
    world.person(ALICE).at(channel).send_move("e2e4");
    world.wait_for_sql(
        "SELECT count(*) FROM announcements WHERE attempts = 2 AND due_at < unixepoch() * 1000 + 60000",
    );
    world.execute("UPDATE announcements SET attempts = 12, due_at = due_at + 3600000");
    world.discord.recover();
}

#[test]
fn the_first_success_wakes_what_is_owed() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    fail_a_move(&world, alice.channel);
    alice.at(101).command("help");
    world.discord.next_post().shows_board_to(&[BOB]).says("e2 to e4");
}

#[test]
fn a_new_board_tells_the_missed_moves_and_no_old_one_follows() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    fail_a_move(&world, alice.channel);
    bob.play("e15e13").shows_board_to(&[ALICE]).says("e2 to e4**\n<@2>: **Black pawn e15 to e13**");
    world.settle();
    assert_eq!(world.discord.count_public("e2 to e4"), 1);
}

#[test]
fn a_channel_that_refused_a_post_is_tried_again_at_the_next_deadline() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "1h" }));
    alice.alternate(&bob, "e2e4 e15e13");
    world.discord.fail(Route::Post, Effect::Refuse(403, 50_001), 1);
    world.let_pass(Duration::from_mins(50));
    assert_eq!([(); 2].map(|()| world.discord.next_post().says("View Channel").channel), [ALICE, BOB]);
    world.let_pass(Duration::from_mins(11));
    world.discord.next_post().shows_board_to(&[ALICE, BOB]).says("<@1> ran out of time");
}

#[test]
fn an_unknown_error_of_the_database_deletes_no_deadline_and_no_announcement() {
    let world = World::start();
    world.game(json!({}));
    world.execute(
        "CREATE TRIGGER planted BEFORE UPDATE OF reminders ON games BEGIN SELECT RAISE(ABORT, 'odd'); END",
    );
    world.let_pass(Duration::from_hours(72));
    world.wait_for_log("odd");
    world.execute("BEGIN IMMEDIATE; ALTER TABLE settings RENAME TO hidden; DROP TRIGGER planted; COMMIT");
    world.wait_for_log("no such table");
    world.execute("ALTER TABLE hidden RENAME TO settings");
    world.discord.next_post().says("three days");
}

#[test]
fn a_draw_offer_whose_reply_failed_is_told_while_it_stands() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Refuse(404, 10_062), 1);
    world.discord.fail(Route::Post, Effect::Refuse(500, 0), u32::MAX);
    alice.send_slash("draw", json!({}));
    world.discord.wait_for_requests(Route::Post, 1);
    alice.play("e2e4");
    world.discord.recover();
    let offer = world.discord.next_post();
    bob.click(offer.says("offers"), "Accept").then().says("agreed to a **draw**");
}

#[test]
fn a_reply_that_arrived_just_before_a_kill_is_not_repeated() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::WithholdAnswer, 1);
    alice.play("e2e4");
    world.kill();
    world.boot();
    world.settle();
    world.discord.fail(Route::FollowUp, Effect::WithholdAnswer, 1);
    assert_eq!(bob.forge("play/1.1/e15e13").then().via, Via::FollowUp);
    world.kill();
    world.boot();
    world.settle();
    assert_eq!(world.discord.requests(Route::Post), 0);
}

#[test]
fn an_answer_that_takes_over_three_seconds_is_refused_and_the_move_is_posted() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Delay(Duration::from_millis(3_100)), 1);
    let late = alice.send_move("e2e4");
    world.discord.next_post().says("e2 to e4");
    assert!(late.next_within(Duration::ZERO).is_none());
}
