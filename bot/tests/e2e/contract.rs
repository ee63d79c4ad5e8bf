//! What Discord's documents say that it does, and a first server would bring to light.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, Effect, INVITE_PERMISSIONS, Person, Route, World};
use crate::ratings::beat;

const VIEW_CHANNEL: u64 = 1 << 10;
const MANAGE_THREADS: u64 = 1 << 34;

#[test]
fn in_a_hidden_channel_people_play_without_posts() {
    let world = World::start();
    for (channel, bot_permissions) in [(100, INVITE_PERMISSIONS - VIEW_CHANNEL), (101, 0)] {
        let [alice, bob] = [ALICE, BOB].map(|id| Person { bot_permissions, ..world.person(id).at(channel) });
        alice.slash("challenge", json!({ "thread": true })).refuses("cannot open a thread");
        alice.start_game(&bob, json!({})).says("by DM").says("View Channel");
    }
    assert_eq!(world.discord.requests(Route::Post), 0);
}

#[test]
fn a_private_thread_needs_the_bot_as_a_member() {
    let world = World::start();
    let alice = Person { channel_kind: 12, ..world.person(ALICE) };
    let warns = |alice: Person| {
        alice.start_game(&Person { id: BOB, ..alice.clone() }, json!({})).text().contains("by DM")
    };
    assert!(warns(alice.at(101)));
    world.discord.state().joined_threads.insert(alice.channel);
    assert!(!warns(alice.clone()));
    assert!(!warns(Person { bot_permissions: INVITE_PERMISSIONS | MANAGE_THREADS, ..alice.at(102) }));
}

#[test]
fn a_thread_is_offered_only_where_there_can_be_one() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    alice.slash("computer", json!({ "thread": false })).refuses("`thread:True`");
    for channel_kind in [2, 11, 13] {
        let alice = Person { channel_kind, ..alice.clone() };
        assert!(!alice.command("computer").refuses("being played here").text().contains("thread:"));
        alice.slash("computer", json!({ "thread": true })).refuses("cannot open a thread");
    }
    for (channel_kind, thread_kind) in [(0, 11), (5, 10)] {
        Person { channel_kind, ..alice.clone() }.slash("computer", json!({ "thread": true, "first": "me" }));
        let thread = world.discord.next_post().channel;
        assert_eq!(world.discord.state().threads[&thread]["type"], thread_kind);
    }
}

#[test]
fn whatever_users_wear_they_are_answered_and_no_token_is_logged() {
    let mut world = World::new();
    world.boot_with("RUST_LOG", "trace");
    let profile = json!({
        "avatar_decoration_data": { "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null },
        "collectibles": { "nameplate": { "sku_id": null, "asset": "plate/", "label": "", "palette": "sky" } },
    });
    let [alice, bob] = [ALICE, BOB].map(|id| Person { profile: profile.clone(), ..world.person(id) });
    alice.start_game(&bob, json!({}));
    assert!(!alice.autocomplete("move", "move", "e2").choices().is_empty());
    let mut unreadable = alice.play("e2e4").exchange.event;
    unreadable["channel_id"] = unreadable["token"].clone();
    world.discord.dispatch(&unreadable);
    world.wait_for_log("WARN sovereign_bot::discord::dispatcher: cannot read an interaction");

    // The libraries would print each of these with its token. The world checks the log as it ends.
    world
        .discord
        .dispatch_raw(json!({ "op": 0, "t": "INTERACTION_CREATE", "s": "no number", "d": unreadable }));
    world.discord.fail(Route::Callback, Effect::Hang, 2);
    bob.send_autocomplete("move", "move", "e");
    bob.send_move("e15e13");
    world.discord.next_post();
}

#[test]
fn user_installs_are_given_up_only_when_the_error_says_so() {
    let mut world = World::new();
    world.discord.fail(Route::Register, Effect::Refuse(400, 50_035), 1);
    world.boot();
    world.wait_for_log("3.description");
    assert_eq!(world.discord.state().commands[0]["integration_types"], json!([0, 1]));
    world.kill();
    world.discord.state().application["integration_types_config"]["1"].take();
    world.boot();
    assert_eq!(world.discord.state().commands[0]["integration_types"], json!([0]));
}

#[test]
fn an_entry_point_command_is_kept() {
    let mut world = World::new();
    world.discord.state().entry_point = Some(json!({ "id": "7", "name": "launch", "type": 4, "handler": 2 }));
    world.boot();
    world.person(ALICE).command("help").says("Mark Bates");
}

#[test]
fn a_player_whose_reply_is_forced_private_is_told_that_the_opponent_has_not_seen_it() {
    let world = World::start();
    let [alice, bob] = [ALICE, BOB].map(|id| Person { is_user_install: true, ..world.person(id) });
    alice.start_game(&bob, json!({}));
    assert!(!alice.play("e2e4").text().contains("not seen"));
    let bob = Person { may_use_external_apps: false, ..bob };
    bob.play("e15e13").refuses("your opponent has not seen it");
    bob.at(101).command("challenge").refuses("Use External Apps");
}

#[test]
fn where_uploads_are_limited_the_words_come_alone() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    world.discord.state().refuses_files = Some(400_001);
    assert_eq!(alice.play("e2e4").says("e2 to e4").says("limited uploads").pings(), [BOB]);
    alice.command("replay").then().says("limited uploads");
    world.let_pass(Duration::from_hours(72));
    assert!(
        !world.discord.next_post().says("three days").says("limited uploads").text().contains("permission")
    );
}

#[test]
fn automod_is_named_to_the_player_and_not_retried() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Refuse(400, 200_000), 1);
    world.discord.fail(Route::Post, Effect::Refuse(400, 200_000), 1);
    alice.play("e2e4").refuses("AutoMod blocked my reply");
    assert_eq!([(); 2].map(|()| world.discord.next_post().says("AutoMod").channel), [ALICE, BOB]);
    world.settle();
    bob.command("board").says("AutoMod");
}

#[test]
fn a_dm_with_no_server_in_common_is_named_at_the_next_look() {
    let world = World::start();
    let alice = Person { guild: None, ..world.person(ALICE) };
    for route in [Route::EditPost, Route::Post] {
        world.discord.fail(route, Effect::Refuse(403, 50_278), 1);
    }
    alice.slash("computer", json!({ "level": 1, "first": "opponent" }));
    world.wait_for_count("tables WHERE NOT reachable", 1);
    alice.command("board").says("Last move").says("no server in common");
    assert_eq!((world.discord.requests(Route::Post), world.discord.requests(Route::OpenDm)), (1, 0));
}

#[test]
fn lists_show_names_as_text() {
    let world = World::start();
    let alice = Person { nickname: "@everyone **<@3>** [x](http://a.b)".into(), ..world.person(ALICE) };
    let bob = Person { nickname: "Bob".into(), ..world.person(BOB) };
    beat(&alice, &bob, json!({}));
    alice.start_game(&bob, json!({}));
    let as_text = "@\u{200b}everyone \\*\\*\\<@\u{200b}3\\>\\*\\* \\[x\\]\\(http\\:\\/\\/a\\.b\\)";
    let of_bob = json!({ "player": BOB });
    let carol = world.person(CAROL);
    for list in [
        carol.command("leaderboard"),
        carol.slash("stats", of_bob.clone()),
        carol.slash("history", of_bob),
        bob.command("games"),
    ] {
        assert!(
            list.says(as_text).pings().is_empty()
                && !list.text().contains("<@1>")
                && !list.text().contains("<@2>")
        );
    }
}
