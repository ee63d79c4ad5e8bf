//! Nobody loses time through our fault.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, Person, World};

const LEFT: Duration = Duration::from_secs(4);

/// A rated game on one shard, with Alice to move.
pub fn game_on(world: &World, shard: u64) -> Person {
    let [alice, bob] = [ALICE, BOB].map(|id| Person {
        guild: Some(1 + (shard << 22)),
        channel: 200 + shard,
        ..world.person(id)
    });
    alice.start_game(&bob, json!({ "clock": "5+30" }));
    alice.alternate(&bob, "e2e4 e15e13");
    alice
}

/// Alice has `LEFT` in every game, and has had her reminder.
pub fn run_low(world: &World, games: u32) {
    let left = world.query::<i64>("SELECT min(time_left) FROM seats WHERE user = 1") as u64;
    world.let_pass(Duration::from_millis(left) - LEFT);
    for _ in 0..games {
        world.discord.next_post().says("your time is running out");
    }
}

#[test]
fn a_short_lock_of_the_database_is_given_back() {
    let world = World::start();
    let alice = game_on(&world, 0);
    run_low(&world, 1);
    world.lock_for(LEFT + Duration::from_millis(500));
    alice.play("e4e5").shows_board_to(&[BOB]).says("gains control of **navy**");
}

#[test]
fn a_clock_that_was_set_back_costs_no_time_at_the_next_restart() {
    let mut world = World::start();
    let alice = game_on(&world, 0);
    world.settle();
    world.kill();
    world.set_clock_back(Duration::from_hours(1));
    world.boot();
    alice.play("e4e5").shows_board_to(&[BOB]);
    assert!(world.query::<bool>("SELECT at < (unixepoch() + 60) * 1000 FROM heartbeat"));

    world.settle();
    world.kill();
    world.stay_down(Duration::from_mins(30));
    world.boot();
    Person { id: BOB, ..alice }.play("e13e12").shows_board_to(&[ALICE]);
}

#[test]
fn whoever_grants_a_takeback_does_not_pay_for_it() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "5+30" }));
    alice.play("e2e4");
    let request = alice.command("undo");
    world.let_pass(Duration::from_secs(200));
    bob.click(&request, "Accept").then().says("goes back");
    assert_eq!(world.clocks(), "300000,300000");
}

#[test]
fn with_no_clocks_stored_a_takeback_works_back_to_no_more_than_was_possible() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "5+30" }));
    world.let_pass(Duration::from_secs(100));
    alice.play("e2e4");
    // As the first release stored a turn of 100 s that held an outage of an hour.
    world.execute("UPDATE events SET clocks = NULL; UPDATE games SET started_at = started_at - 3700000");
    bob.click(&alice.command("undo"), "Accept").then().says("goes back");
    assert_eq!(world.clocks(), "300000,300000");
}

#[test]
fn forgetting_gives_no_win_to_an_opponent_who_is_out_of_time() {
    let world = World::start();
    let [alice, bob] =
        [ALICE, BOB].map(|id| Person { guild: None, is_user_install: true, ..world.person(id) });
    alice.start_game(&bob, json!({ "clock": "10m" }));
    alice.alternate(&bob, "e2e4 e15e13");
    world.let_pass(Duration::from_mins(11));
    let elsewhere = bob.at(101);
    elsewhere.click(&elsewhere.command("forget"), "Confirm");
    alice.command("board").says("<@1> ran out of time");
}
