//! `/arbiter`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Transcript;
use crate::loopback::{ALICE, BOB, Person, Sent, World};
use crate::tournaments::{organizer, player, resign, sign_up, tables};

pub fn rule(world: &World, arbiter: &Person, options: Value) -> Sent {
    arbiter
        .click(arbiter.slash("arbiter", options).refuses("announced with your name"), "Confirm")
        .says("Done");
    world.discord.post_saying("⚖️")
}

#[test]
fn each_ruling_is_confirmed_announced_and_kept_in_the_record() {
    let (mut world, mut seen) = (World::start(), Transcript::default());
    let [alice, bob] = [ALICE, BOB].map(|id| player(&world, id));
    let judge = Person { is_moderator: true, ..player(&world, 9) };
    alice.start_game(&bob, json!({ "clock": "10+0" }));
    alice.alternate(&bob, "e2e4 e15e13");
    let pause = json!({ "action": "pause" });
    player(&world, 8).slash("arbiter", pause.clone()).refuses("Manage Messages");
    Person { is_moderator: true, ..alice.clone() }.slash("arbiter", pause.clone()).refuses("their own game");
    Person { guild: Some(501), ..judge.at(300) }
        .slash("arbiter", json!({ "action": "pause", "game": 1 }))
        .refuses("no game with that number");

    world.let_pass(Duration::from_mins(4));
    seen.add(&rule(&world, &judge, pause));
    world.let_pass(Duration::from_hours(5));
    world.restart();
    alice.play("f2f4").refuses("paused");
    let question =
        seen.add(&judge.slash("arbiter", json!({ "action": "add-time", "time": "5m", "player": ALICE })));
    judge.click(&question, "Confirm");
    judge.click(&question, "Confirm").refuses("came in between");
    seen.add(&world.discord.post_saying("⚖️"));
    seen.add(&rule(&world, &judge, json!({ "action": "resume" })));
    alice.play("f2f4").says("<@1> ⏱ 10:");

    judge.slash("arbiter", json!({ "action": "void" })).refuses("moved no ratings");
    seen.add(&rule(&world, &judge, json!({ "action": "award", "player": BOB })));
    seen.add(&world.discord.post_saying("awarded the"));
    alice.start_game(&bob, json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    resign(&bob);
    let later: f64 =
        world.query("SELECT rating_after - rating_before FROM seats WHERE game = 2 AND user = 1");
    seen.add(&rule(&world, &judge, json!({ "action": "void", "game": 1 })));
    assert!(
        (world.query::<f64>("SELECT rating FROM ratings WHERE user = 1 AND games = 1") - 1_500.0 - later)
            .abs()
            < 1e-6
    );

    let record = || String::from_utf8(alice.slash("export", json!({ "game": 1 })).bytes().to_vec()).unwrap();
    seen.0.extend(record().split_inclusive('\n').filter(|line| line.starts_with("[R")));
    insta::assert_snapshot!(seen.0.replace("10:00", "…").replace("9:59", "…"));
    judge.click(&judge.command("forget"), "Confirm");
    assert!(record().contains("by Anonymous") && !world.dump().contains("P9"));
}

#[test]
fn time_that_is_added_to_a_clock_per_move_is_for_one_move() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "1h" }));
    alice.alternate(&bob, "e2e4 e15e13");
    rule(
        &world,
        &Person { is_moderator: true, ..world.person(9) },
        json!({ "action": "add-time", "time": "1h" }),
    );
    world.let_pass(Duration::from_mins(90));
    alice.alternate(&bob, "f2f4 f15f13");
    world.let_pass(Duration::from_mins(61));
    world.discord.post_saying("<@1> ran out of time");
}

#[test]
fn in_a_tournament_its_organizer_rules_and_none_of_its_players() {
    let world = World::start();
    let message = sign_up(&world, json!({ "format": "round-robin" }), 3);
    organizer(&world).click(&message, "Start");
    let [first, second] = tables(&world, 1).remove(0);
    let resting = Person { is_moderator: true, ..player(&world, 6 - first.id - second.id).at(first.channel) };
    resting.slash("arbiter", json!({ "action": "abort" })).refuses("You play in this tournament");
    resting.command("abort").refuses("/arbiter");

    rule(&world, &organizer(&world).at(first.channel), json!({ "action": "abort" }));
    let [first, second] = tables(&world, 1).remove(0);
    first.play("e2e4");
    second.command("swap");
    rule(&world, &organizer(&world), json!({ "action": "award", "game": 2, "player": first.id }));
    tables(&world, 1);
    rule(&world, &organizer(&world), json!({ "action": "award", "game": 3 }));
    world.discord.post_saying("the result");
    assert_eq!(world.decisions(), "void,first-wins,draw");
}
