//! A game is seen by its players, and by those who can see its channel.

use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, CHANNEL, GUILD, MANAGE_SERVER, Person, World};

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
        outsider.forge(&format!("browse/game.{game}/1")).refuses(NOT_VISIBLE);
        assert!(
            alice.slash("export", json!({ "game": game })).is_private(),
            "a player's own export tells nobody else"
        );
    }
    carol.slash("history", json!({ "player": ALICE })).refuses("no finished game that you can see");
    assert!(carol.in_thread(THREAD, 12).slash("export", json!({ "game": 2 })).file.is_some());

    play_and_finish(&alice);
    world.discord.next_post().says("`#3`");
    world.wait_for_sql("SELECT count(*) = 0 FROM bulletins");
    assert!(world.discord.state().posts.is_empty());
}

#[test]
fn a_game_in_a_public_thread_stays_visible_once_that_is_gone_unless_it_is_from_an_older_release() {
    let world = server();
    play_and_finish(&world.person(ALICE).in_thread(THREAD, 11));
    world.discord.state().deleted_channels.insert(THREAD);
    let export = |user| world.person(user).at(101).slash("export", json!({ "game": 1 }));
    assert!(export(CAROL).file.is_some());
    world.execute("UPDATE games SET parent_channel = NULL");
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
    let overview = carol.click(&carol.slash("analyze", json!({ "game": 1 })), "More");
    carol.click(&overview, "Engine").refuses("still being played");
    bob.click(&bob.command("resign"), "Confirm").then();
    carol.click(&overview, "Engine").then().says("Best play");
}
