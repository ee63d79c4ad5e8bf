//! A game is seen by its players, and by those who can see its channel.

use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, CHANNEL, Effect, GUILD, MANAGE_SERVER, Person, Route, World};
use crate::tournaments::{organizer, player, sign_up};

const HIDDEN: u64 = 200;
const THREAD: u64 = 300;
const NOT_VISIBLE: &str = "no game with that number that you can see";

/// A server with an open channel, and one that only Alice and Bob can see.
fn server() -> World {
    let world = World::start();
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(CHANNEL, &[]);
    world.discord.add_channel(101, &[]);
    world.discord.add_channel(HIDDEN, &[(GUILD, false), (ALICE, true), (BOB, true)]);
    world
}

fn play_and_finish(alice: &Person) {
    let bob = Person { id: BOB, ..alice.clone() };
    alice.start_game(&bob, json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    bob.click(&bob.command("resign"), "Confirm").then();
}

#[test]
fn no_command_tells_an_outsider_of_a_game_in_a_hidden_channel_or_a_private_thread() {
    let world = server();
    let (alice, carol) = (world.person(ALICE), world.person(CAROL));
    alice.clone().granted(MANAGE_SERVER).slash("club", json!({ "results": 101 }));
    world.discord.add_thread(THREAD, 12, CHANNEL, false);
    world.discord.state().joined_threads.insert(THREAD);
    alice.at(HIDDEN).slash("challenge", json!({ "opponent": CAROL })).refuses("cannot see this channel");
    play_and_finish(&alice.at(HIDDEN));
    play_and_finish(&alice.in_thread(THREAD, 12));
    for (user, game) in [(11, 1), (12, 2)] {
        let outsider = world.person(user);
        for command in ["analyze", "export", "replay"] {
            outsider.slash(command, json!({ "game": game })).refuses(NOT_VISIBLE);
        }
        outsider.forge(&format!("review/{game}")).refuses(NOT_VISIBLE);
        outsider.forge(&format!("browse/{game}/1")).refuses(NOT_VISIBLE);
        assert!(
            alice.slash("export", json!({ "game": game })).is_private(),
            "a player's own export tells nobody else"
        );
    }
    carol.slash("history", json!({ "player": ALICE })).refuses("no finished game that you can see");
    assert!(carol.in_thread(THREAD, 12).slash("export", json!({ "game": 2 })).file.is_some());

    play_and_finish(&alice);
    world.discord.next_post().says("`#3`");
    world.wait_for_count("posts", 0);
    assert!(world.discord.state().posts.is_empty());
}

#[test]
fn history_finds_a_visible_game_behind_a_page_of_hidden_ones() {
    let world = server();
    play_and_finish(&world.person(ALICE).at(101));
    for _ in 0..11 {
        world.renew_allowances();
        play_and_finish(&world.person(ALICE).at(HIDDEN));
    }
    let history = world.person(CAROL).slash("history", json!({ "player": ALICE }));
    assert!(!history.says("`#1`").text().contains("`#2`"));
}

#[test]
fn a_game_in_a_public_thread_stays_visible_once_that_is_gone_unless_it_is_from_an_older_release() {
    let world = server();
    play_and_finish(&world.person(ALICE).in_thread(THREAD, 11));
    world.discord.state().deleted_channels.insert(THREAD);
    let export = |user| world.person(user).at(101).slash("export", json!({ "game": 1 }));
    assert!(export(CAROL).file.is_some());
    world.execute("UPDATE tables SET parent_channel = NULL");
    export(CAROL).refuses(NOT_VISIBLE);
    assert!(export(BOB).file.is_some());
}

#[test]
fn manage_messages_counts_only_where_the_game_is_played() {
    let world = server();
    world.game(json!({}));
    let moderator = Person { is_moderator: true, ..world.person(9) };
    let pause = json!({ "action": "pause", "game": 1 });
    moderator.at(101).slash("arbiter", pause.clone()).refuses("in the game's own channel");
    let question = moderator.slash("arbiter", pause);
    moderator.at(101).forge(question.custom_id("Confirm")).refuses("in the game's own channel");
    moderator.click(&question, "Confirm").says("Done");
    world.person(ALICE).command("games").says("Paused by an arbiter");
}

#[test]
fn a_spectator_gets_no_engine_on_a_live_rated_game() {
    let world = server();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    let carol = world.person(CAROL);
    let overview = carol.slash("analyze", json!({ "game": 1 }));
    carol.click(&overview, "Engine").refuses("still being played");
    bob.click(&bob.command("resign"), "Confirm").then();
    carol.click(&overview, "Engine").then().says("Best play");
}

#[test]
fn a_results_channel_gets_no_result_that_one_of_its_readers_may_not_see() {
    const JUDGES: u64 = 600;
    const MUTED: u64 = 601;
    let world = server();
    world.discord.add_role(JUDGES, 0);
    world.discord.add_role(MUTED, 0);
    world.discord.add_channel(201, &[(GUILD, false), (CAROL, true)]);
    world.discord.add_channel(202, &[(GUILD, false), (ALICE, true)]);
    world.discord.add_channel(203, &[(GUILD, false), (JUDGES, true)]);
    world.discord.add_channel(204, &[(CAROL, false)]);
    world.discord.add_channel(205, &[(MUTED, false)]);
    let alice = world.person(ALICE);
    for (results, played_in, is_posted) in
        [(201, HIDDEN, false), (101, 204, false), (203, 205, false), (202, HIDDEN, true), (201, 205, true)]
    {
        alice.clone().granted(MANAGE_SERVER).slash("club", json!({ "results": results }));
        play_and_finish(&alice.at(played_in));
        world.wait_for_count("posts", 0);
        assert_eq!(world.discord.state().posts.pop().is_some(), is_posted, "{played_in} in {results}");
    }
}

#[test]
fn a_challenge_that_is_accepted_on_the_page_keeps_its_threads_parent_and_privacy() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let browser = visitor.of(&bob, 1);
    world.discord.state().joined_threads.insert(301);
    for (challenge, thread, kind) in [(2, THREAD, 11), (3, 301, 12)] {
        alice.in_thread(thread, kind).slash("challenge", json!({ "opponent": BOB }));
        browser.post(&format!("api/challenges/{challenge}"), json!({ "accept": true })).json();
    }
    let moderator = Person { is_moderator: true, ..world.person(9) };
    moderator.slash("arbiter", json!({ "action": "pause", "game": 2 })).custom_id("Confirm");
    assert!(world.query::<bool>("SELECT in_private_thread FROM tables WHERE game = 3"));
}

#[test]
fn a_live_game_that_was_stored_without_its_threads_parent_gets_it_at_its_next_move() {
    let world = server();
    let alice = world.person(ALICE).in_thread(THREAD, 11);
    alice.start_game(&Person { id: BOB, ..alice.clone() }, json!({}));
    world.execute("UPDATE tables SET parent_channel = NULL");
    alice.play("e2e4");
    assert_eq!(world.query::<Option<u32>>("SELECT parent_channel FROM tables"), Some(CHANNEL as u32));
}

#[test]
fn a_spectator_who_has_lost_sight_of_a_channel_does_not_follow_its_rematch() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(CHANNEL, &[(CAROL, false)]);
    let (alice, bob) = world.game(json!({}));
    let [shut_out, still_in] = [CAROL, 4].map(|user| visitor.of(&world.person(user), 1));
    let ended = alice.command("abort");
    bob.click(&alice.click(&ended, "Rematch"), "Accept").then();
    shut_out.post("api/games/1/rematch", json!({})).refuses(422, NOT_VISIBLE);
    assert_eq!(still_in.post("api/games/1/rematch", json!({})).json()["game"], 2);
}

#[test]
fn stats_count_every_game_but_name_only_opponents_that_all_its_readers_may_see() {
    let world = server();
    let alice = player(&world, ALICE);
    crate::ratings::beat(&alice.at(HIDDEN), &player(&world, BOB).at(HIDDEN), json!({}));
    crate::ratings::beat(&alice.at(101), &player(&world, CAROL).at(101), json!({}));
    let in_the_open = alice.command("stats");
    assert!(!in_the_open.says("2 won").says("Against P3").text().contains("P2"), "{}", *in_the_open);
    alice.at(HIDDEN).command("stats").says("Against P2").says("Against P3");
}

#[test]
fn a_player_gets_their_own_standings_when_the_channels_cannot_be_looked_up() {
    let world = server();
    sign_up(&world, json!({ "format": "round-robin", "name": "Ours", "every": "7d" }), 1);
    organizer(&world).at(HIDDEN).slash("tournament", json!({ "format": "swiss", "name": "Theirs" }));
    world.discord.fail(Route::Channels, Effect::Refuse(503, 0), u32::MAX);
    let standings = player(&world, 1).at(101).command("standings");
    assert!(!standings.says("Ours").says("could not check").to_string().contains("Theirs"));
    player(&world, 5).at(101).command("standings").refuses("Discord did not tell me");
}
