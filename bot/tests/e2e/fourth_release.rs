//! As `first_release.rs`, for what the fourth added. Once it is released, never edit the files in `fourth_release/`.

use serde_json::json;

use crate::anywhere::at_home;
use crate::first_release::assert_registered;
use crate::loopback::{ALICE, BOB, CAROL, World};

fn restored() -> World {
    let mut world = World::new();
    world.execute(include_str!("fourth_release/database.sql"));
    // Each loopback Discord gives out the same ids, and the bot would take those requests for repeats.
    world.execute("DELETE FROM interactions");
    world.boot();
    world
}

#[test]
fn its_game_between_servers_and_its_vote_go_on() {
    let world = restored();
    let of_mover = |column| {
        let sql = format!(
            "SELECT {column} FROM seats JOIN tables USING (game) WHERE game = 1 AND side = 2 AND number = table_number"
        );
        world.query::<i64>(&sql) as u64
    };
    at_home(&world, of_mover("user")).in_thread(of_mover("channel"), 11).play("e15e13").says("e15 to e13");
    world.person(BOB).at(101).play("e2e4").refuses("You voted");
    assert_eq!(world.count("ballots"), 2);
}

#[test]
fn its_player_keeps_results_studies_and_mistakes() {
    let world = restored();
    let alice = world.person(ALICE);
    alice.slash("history", json!({ "player": BOB })).says("#2");
    assert!(world.person(CAROL).at(102).command("analyze").to_string().contains("e4"));
    world.let_pass(std::time::Duration::from_hours(25));
    assert!(alice.command("play").buttons().iter().any(|label| label.starts_with("Your mistakes")));
}

#[test]
fn its_commands_are_registered() {
    assert_registered(include_str!("fourth_release/commands.txt"));
}
