//! A request that is sent twice acts once, and what cannot be done holds up nothing else.

use serde_json::{Value, json};

use crate::loopback::{ALICE, Browser, CAROL, Effect, GUILD, Person, Route, World};
use crate::tournaments::{organizer, player, sign_up, tables};

fn twice(page: &Browser, path: &str, body: &Value) -> Value {
    let page = page.with("Idempotency-Key", &body.to_string());
    let [first, second] = [(); 2].map(|()| page.post(path, body.clone()).json());
    assert_eq!(first, second, "{body}");
    first
}

#[test]
fn a_resent_request_makes_one_game_and_gives_one_puzzle_even_after_a_restart() {
    let mut world = World::new();
    let page = world.boot_local_board();
    assert_eq!(twice(&page, "api/games", &json!({}))["game"], 1);
    twice(&page, "api/puzzles", &json!({}));
    assert_eq!(twice(&page, "api/games", &json!({ "first": "me" }))["game"], 2);
    twice(&page, "api/games/2", &json!({ "command": "resign", "revision": 0 }));
    assert_eq!(twice(&page, "api/games/2", &json!({ "command": "rematch", "revision": 1 }))["game"], 3);
    world.kill();
    assert_eq!(twice(&world.boot_local_board(), "api/games", &json!({}))["game"], 1);
}

#[test]
fn removing_a_conditional_line_twice_removes_that_line_alone() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13 k2k4");
    let lists = ["k15k13 k4k5", "f16g14 f1g3", "f16e14 f1g3", "k16j14 f1g3"]
        .map(|moves| alice.slash("conditional", json!({ "moves": moves })));
    let page = visitor.of(&alice, 1);
    let lines_left = || page.state(1)["plans"].as_array().unwrap().len();

    for _ in 0..2 {
        alice.click(&lists[3], lists[3].buttons()[0]);
    }
    assert_eq!(lines_left(), 3);
    twice(
        &page,
        "api/games/1",
        &json!({ "command": "remove-line", "line": page.state(1)["planIds"][0], "revision": 3 }),
    );
    assert_eq!(lines_left(), 2);
    let line = page.state(1)["planIds"][0].take();
    for _ in 0..2 {
        page.act(1, json!({ "command": "remove-line", "line": line })).json();
    }
    assert_eq!(lines_left(), 1);
}

fn start_round_robin(world: &World) {
    let message = sign_up(world, json!({ "format": "round-robin" }), 4);
    organizer(world).click(&message, "Start");
}

#[test]
fn a_bulletin_of_an_unknown_kind_stops_no_other() {
    let world = World::start();
    world.execute(&format!("INSERT INTO posts (guild, post, version, attempts, due_at) VALUES ({GUILD}, json_object('kind', 'unheard-of'), 0, 0, 0)"));
    start_round_robin(&world);
    tables(&world, 2);
}

#[test]
fn an_unreadable_pairing_holds_up_only_its_own_tournament() {
    let world = World::start();
    sign_up(&world, json!({ "format": "round-robin" }), 3);
    world.settle();
    world.execute(&format!(
        "INSERT INTO pairings (tournament, number, round, first, second, decision) VALUES (1, 0, 1, 0, 1, 'rubbish');
         INSERT INTO posts (guild, post, version, attempts, due_at)
         VALUES ({GUILD}, json_object('kind', 'thread', 'tournament', 1, 'pairing', 0), 0, 11, 0)"
    ));
    start_round_robin(&world);
    tables(&world, 2);
}

#[test]
fn a_game_in_a_pairings_thread_is_refused_and_one_that_is_there_already_is_left_alone() {
    let world = World::start();
    world.discord.fail(Route::Thread, Effect::LoseAnswer, u32::MAX);
    start_round_robin(&world);
    world.wait_for_sql("SELECT count(thread) = 2 FROM pairings");
    let thread = world.query::<i64>("SELECT min(thread) FROM pairings");
    let carol = player(&world, CAROL);
    carol.at(thread as u64).command("computer").refuses("kept for a tournament game");

    carol.at(101).slash("computer", json!({ "first": "me" }));
    world.execute(&format!("UPDATE tables SET channel = {thread}"));
    world.discord.recover();
    world.wait_for_sql("SELECT count(game) = 2 FROM pairings");
    assert_eq!(world.query::<u32>("SELECT count(DISTINCT channel) FROM tables WHERE is_live"), 3);
}

#[test]
fn a_takeback_keeps_an_arbiters_time_and_waits_out_a_pause() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "5+0" }));
    let arbiter = Person { is_moderator: true, ..world.person(CAROL) };
    let rule = |options| arbiter.click(&arbiter.slash("arbiter", options), "Confirm");
    alice.play("e2e4");
    rule(json!({ "action": "add-time", "time": "10m", "player": ALICE }));
    let request = alice.command("undo");

    rule(json!({ "action": "pause" }));
    bob.click(&request, "Accept").refuses("paused");
    rule(json!({ "action": "resume" }));
    bob.click(&request, "Accept").then().says("goes back");
    assert_eq!(world.clocks(), "900000,300000");
}
