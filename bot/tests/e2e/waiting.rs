//! Nobody waits behind another's work. How long they do wait is for the benchmarks.

use std::time::Duration;

use serde_json::json;

use crate::game_to_checkmate;
use crate::loopback::{ALICE, Answer, BOB, Effect, Person, Route, Via, World};

/// A player in a game of their own against the computer.
fn learner(world: &World, id: u64) -> Person {
    let learner = world.person(id).at(id);
    learner.slash("computer", json!({ "level": 1, "first": "me" }));
    learner
}

fn ask_for_reviews(world: &World) -> Vec<Answer> {
    let (alice, bob) = world.game(json!({}));
    let last_board = alice.alternate(&bob, &game_to_checkmate().join(" "));
    (0..6).map(|_| alice.click(&last_board, "Review")).collect()
}

#[test]
fn a_hint_passes_the_reviews_that_wait() {
    let world = World::start();
    let learner = learner(&world, 1_000);
    let reviews = ask_for_reviews(&world);
    learner.command("hint").then().says("The idea");
    assert!(reviews[5].exchange.next_within(Duration::ZERO).is_none());
}

#[test]
fn at_a_shutdown_those_who_wait_are_told_to_ask_again() {
    let mut world = World::start();
    let reviews = ask_for_reviews(&world);
    assert!(world.terminate().success());
    reviews[5].then().says("Please ask again");
}

#[test]
fn the_limit_on_hints_holds_when_they_come_at_once() {
    let world = World::start();
    let learners: Vec<_> = (1_000..1_040).map(|id| learner(&world, id)).collect();
    // No hint starts, and so none ends, until all have been asked for.
    world.discord.fail(Route::Callback, Effect::Delay(Duration::from_millis(1_500)), 40);
    let asked: Vec<_> = learners.iter().map(|learner| learner.send_slash("hint", json!({}))).collect();
    let (taken, refused): (Vec<_>, Vec<_>) =
        asked.into_iter().map(|hint| hint.answer()).partition(|answer| answer.via == Via::Deferral);
    assert_eq!((taken.len(), refused.len()), (20, 20));
    for (hint, refusal) in taken.iter().zip(&refused) {
        hint.then().says("The idea");
        refusal.refuses("too many hints");
    }
}

#[test]
fn a_search_is_stopped_by_a_takeback_and_by_the_end_of_its_game() {
    let mut world = World::new();
    world.boot_with("RUST_LOG", "debug");
    for (game, player, stop) in [(1, ALICE, "undo"), (2, BOB, "abort")] {
        let player = world.person(player).at(player);
        player.slash("computer", json!({ "level": 5, "first": "me" }));
        player.play("e2e4");
        world.wait_for_sql(&format!(
            "SELECT due_at > turn_started_at FROM deadlines JOIN games ON game = id AND id = {game}"
        ));
        player.command(stop);
        world.wait_for_log(&format!("the game is past the computer's search game={game}"));
    }
    assert_eq!(world.discord.requests(Route::Post), 0);
}
