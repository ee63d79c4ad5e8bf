use serde_json::json;
use std::time::Duration;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, Person, Sent, World};

/// `winner` moves first, and `loser` resigns.
pub fn beat(winner: &Person, loser: &Person, options: serde_json::Value) -> Sent {
    winner.start_game(loser, options);
    winner.alternate(loser, "e2e4 e15e13");
    loser.click(&loser.command("resign"), "Confirm").then()
}

#[test]
fn a_rated_result_changes_both_ratings_exactly_once() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    let question = bob.command("resign");
    let clicks = [(); 4].map(|()| bob.send_click(&question, question.custom_id("Confirm")));
    let done = clicks
        .into_iter()
        .map(|click| click.answer())
        .find(|answer| answer.text() == "You resigned.")
        .unwrap();
    // The Glicko-2 result for two new players.
    done.then().says("Ratings: <@1> 1662 (+162), <@2> 1338 (-162).");

    world.game(json!({}));
    alice.command("abort");
    assert!(!beat(&alice, &bob, json!({ "rated": false })).text().contains("Ratings"));
    world.restart();
    assert_eq!(world.rated_results(), 2);
    Person { guild: Some(501), ..alice }.command("leaderboard").says("Nobody is listed");
}

#[test]
fn the_leaderboard_is_paged_and_silent_and_stats_have_a_graph() {
    let world = World::start();
    let [alice, bob, carol] = [ALICE, BOB, CAROL].map(|id| world.person(id));
    for (winner, loser) in [(&alice, &bob), (&bob, &alice), (&alice, &carol)] {
        beat(winner, loser, json!({}));
    }
    world.execute(
        "INSERT INTO ratings (user, guild, rating, deviation, volatility, games)
         SELECT 10 + value, 500, 1400 + value, 60, 0.06, 40 FROM json_each('[1,2,3,4,5,6,7,8,9]')",
    );
    let mut seen = Transcript::default();
    let first_page = seen.add(&carol.command("leaderboard"));
    seen.add(&carol.click(&first_page, "Next"));
    assert!(seen.add(&carol.slash("stats", json!({ "player": ALICE }))).bytes().starts_with(b"\x89PNG"));
    seen.add(&world.person(4).command("stats"));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn forgetting_ends_live_games_and_leaves_no_trace_of_the_user() {
    let mut world = World::start();
    let (alice, bob) =
        (Person { nickname: "Wonderland".into(), ..world.person(777_000_777) }, world.person(BOB));
    beat(&alice, &bob, json!({}));
    alice.start_game(&bob, json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    alice.slash("settings", json!({ "theme": "dark" }));
    alice.at(101).command("challenge");
    alice.slash("import", json!({ "file": alice.upload(b"e4") })).then();

    alice.click(alice.command("forget").refuses("cannot be undone"), "Confirm").says("Done");
    world.discord.next_post().shows_board_to(&[BOB]).says("Anonymous resigned. **<@2> wins.**");
    world.restart();
    bob.command("history").says("Won against Anonymous").says("Lost against Anonymous");
    assert!(String::from_utf8_lossy(bob.command("export").bytes()).contains("[White \"Anonymous\"]"));
    let dump = world.dump();
    assert!(dump.contains("e15e13") && !dump.contains("777000777") && !dump.contains("Wonderland"));
}

#[test]
fn a_rating_grows_unsure_while_its_player_stays_away() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    crate::tournaments::resign(&bob);
    world.execute("UPDATE ratings SET deviation = 60");
    assert!(!alice.command("stats").text().contains("provisional"));
    world.let_pass(Duration::from_hours(400 * 24));
    alice.command("stats").says("provisional");
}

#[test]
fn three_people_and_a_computer_are_rated_only_if_that_was_asked_for() {
    for (options, rated) in [(json!({ "level": 1 }), 0), (json!({ "level": 1, "rated": true }), 3)] {
        let world = World::start();
        let people = world.four();
        world.seat(&people[0].slash("royale", options), 3);
        people.iter().zip(["h2h4", "b9d9", "o8m8"]).for_each(|(person, text)| drop(person.play(text)));
        world.wait_for_game("turns = 4");
        for person in &people[..3] {
            person.click(&person.command("resign"), "Confirm");
        }
        world.wait_for_game("ending IS NOT NULL");
        assert_eq!(
            world.count("royale_ratings WHERE abs(rating - 1500) < 0.01"),
            rated,
            "all left, and so tie"
        );
    }
}

#[test]
fn the_leaderboard_drops_those_who_have_left_or_rested_for_a_year_until_they_play_again() {
    let world = World::start();
    let [alice, bob, carol] = [ALICE, BOB, CAROL].map(|id| crate::tournaments::player(&world, id));
    beat(&alice, &bob, json!({}));
    beat(&carol, &bob, json!({}));
    world.discord.state().outsiders.insert(ALICE);
    world.execute("UPDATE ratings SET rated_at = rated_at - 366 * 86400000 WHERE user = 3");
    bob.command("leaderboard").says("`1.` P2");
    world.discord.state().outsiders.clear();
    beat(&alice, &carol, json!({}));
    bob.command("leaderboard").says("`1.` P1").says("`2.` P3");
    let lookups = || world.discord.state().requests[&crate::loopback::Route::Member];
    let before = lookups();
    bob.command("leaderboard").says("`1.` P1");
    assert_eq!(lookups(), before, "those who were just found in the server are not asked after again");
}

#[test]
fn a_name_in_hebrew_is_isolated_from_the_figures_beside_it() {
    let world = World::start();
    let alice = Person { nickname: "דוד".into(), ..world.person(ALICE) };
    beat(&alice, &world.person(BOB), json!({}));
    alice.command("leaderboard").says("\u{2068}דוד\u{2069} **1662");
}
