//! The line to Discord keeps to Discord's rules, and nobody loses time when it fails.

use std::time::Duration;

use serde_json::json;

use crate::fair_clocks::{game_on, run_low};
use crate::loopback::{ALICE, BOB, Discord, Person, World};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn a_dropped_gateway_is_taken_up_again_and_replayed_events_act_once() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    for (code, [first, second]) in [(Some(4000), ["f1g3", "f16g14"]), (None, ["g3f1", "g14f16"])] {
        let earlier = alice.play(first);
        world.discord.drop_gateway(code);
        bob.play(second).shows_board_to(&[ALICE]);
        world.discord.dispatch(&earlier.exchange.event);
    }
    alice.command("board");
    assert_eq!(world.of_game::<u32>("revision"), 4);
}

#[test]
fn it_never_reconnects_after_a_final_close_code() {
    for code in [4010, 4011, 4012, 4013, 4014] {
        let mut world = World::new();
        world.discord.state().refuses_identify = Some(code);
        world.spawn(world.command());
        assert_eq!(world.wait_for_exit().code(), Some(1));
        assert_eq!(world.discord.state().identifies, 1, "{code}");
    }
}

#[test]
fn it_waits_before_identifying_only_when_few_sessions_are_left() {
    let mut world = World::new();
    world.discord.state().sessions_renew_in = Duration::from_hours(5);
    world.boot();
    world.kill();
    world.discord.state().sessions_left = 3;
    world.spawn(world.command());
    world.wait_for_log("waiting for Discord to renew");
    assert!(world.terminate().success());
    assert_eq!(world.discord.state().identifies, 1);
}

#[test]
fn it_shards_as_discord_asks() {
    let mut world = World::new();
    world.discord.state().shards = 2;
    world.boot();
    for shard in 0..2 {
        let [alice, bob] = [ALICE, BOB].map(|id| Person {
            guild: Some(1 + (shard << 22)),
            channel: 200 + shard,
            ..world.person(id)
        });
        alice.start_game(&bob, json!({}));
        alice.play("e2e4").shows_board_to(&[BOB]);
    }
    assert_eq!(world.discord.state().identifies, 2);
}

#[test]
fn each_way_of_closing_is_followed_by_a_resume_or_a_new_session() {
    type Close = fn(&Discord);
    let ask_for = |discord: &Discord, frame| {
        discord.dispatch_raw(frame);
        discord.state().sessions.clear();
    };
    let closes: [(Close, _); 3] = [
        (|discord| discord.close_gateway_with_no_code(), (1, 1)),
        (|discord| discord.drop_gateway(Some(4003)), (2, 1)),
        (|discord| discord.drop_gateway(Some(4008)), (2, 2)),
    ];
    let world = World::start();
    let alice = world.person(ALICE);
    let identifies_and_resumes = || {
        alice.command("help").says("Mark Bates");
        let state = world.discord.state();
        (state.identifies, state.resumes)
    };
    for (close, expected) in closes {
        close(&world.discord);
        assert_eq!(identifies_and_resumes(), expected);
    }
    ask_for(&world.discord, json!({ "op": 7 }));
    assert_eq!(identifies_and_resumes(), (2, 3));
    ask_for(&world.discord, json!({ "op": 9, "d": false }));
    assert_eq!(identifies_and_resumes(), (3, 3));
}

#[test]
fn a_slow_ready_is_waited_for_while_heartbeats_are_answered() {
    let mut world = World::new();
    world.discord.update(|state| (state.ready_delay, state.heartbeat_interval) = (12 * SECOND, 3 * SECOND));
    world.boot();
    assert_eq!(world.discord.state().identifies, 1);
    assert_eq!(world.discord.state().heartbeats[0], None);
}

#[test]
fn a_heartbeat_names_the_last_event_and_comes_at_once_when_asked_for() {
    let world = World::start_with_heartbeats(Duration::from_hours(1_000));
    world.person(ALICE).command("help");
    world.discord.dispatch_raw(json!({ "op": 1 }));
    let heartbeats = world.discord.wait_for("a heartbeat", |state| state.heartbeats.first().copied());
    assert_eq!(heartbeats, Some(2));
}

#[test]
fn a_cut_shard_stops_its_own_clocks_and_no_others() {
    let mut world = World::new();
    world.discord.update(|state| (state.shards, state.heartbeat_interval) = (2, 2 * SECOND));
    world.boot();
    let [_, alice] = [0, 1].map(|shard| game_on(&world, shard));
    run_low(&world, 2);
    world.discord.cut_shard(1);
    assert_eq!(world.discord.next_post().says("<@1> ran out of time").channel, 200);
    assert_eq!(world.count("games WHERE ending IS NULL"), 1);
    world.discord.mend_shard(1);
    alice.play("e4e5").shows_board_to(&[BOB]).says("gains control of **navy**");
}

#[test]
fn a_reconnect_that_stalls_in_its_handshake_is_started_again() {
    let world = World::start();
    let alice = game_on(&world, 0);
    run_low(&world, 1);
    world.discord.state().stalls_handshakes = 1;
    world.discord.drop_gateway(None);
    alice.play("e4e5").shows_board_to(&[BOB]).says("gains control of **navy**");
    assert_eq!(world.discord.state().identifies, 1);
}

#[test]
fn a_line_that_goes_silent_loses_no_game() {
    let world = World::start_with_heartbeats(4 * SECOND);
    let alice = game_on(&world, 0);
    run_low(&world, 1);
    world.discord.state().ignores_heartbeats = true;
    world.discord.wait_for("a resume", |state| (state.resumes > 0).then_some(()));
    world.discord.state().ignores_heartbeats = false;
    alice.play("e4e5").shows_board_to(&[BOB]).says("gains control of **navy**");
}

#[test]
fn with_the_gateway_down_the_computer_answers_and_a_player_on_the_page_is_on_the_clock() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({ "clock": "5+0" }));
    let (page, student) = (visitor.of(&alice, 1), visitor.following(&alice.at(101).command("analyze")));
    page.play(1, "e2e4");
    bob.play("e15e13");
    world.discord.cut_shard(0);

    student.post("api/games", json!({ "level": 1, "first": "opponent" })).json();
    student.watch(2).state_at(1);
    world.let_pass(Duration::from_mins(6));
    world.discord.post_saying("<@1> ran out of time");
}

#[test]
fn one_refused_connection_keeps_the_session_and_resumes_that_keep_failing_end_it() {
    let world = World::start();
    let alice = world.person(ALICE);
    world.discord.state().refuses_connections = 1;
    world.discord.drop_gateway(None);
    alice.command("help");
    assert_eq!(world.discord.state().identifies, 1);

    world.discord.state().drops_resumes = true;
    world.discord.drop_gateway(None);
    alice.command("help");
    assert_eq!(world.discord.state().identifies, 2);
}

#[test]
fn the_bot_names_itself_to_the_gateway_and_closes_it_when_it_stops() {
    let mut world = World::start();
    assert!(world.discord.state().user_agent.clone().unwrap().starts_with("DiscordBot ("));
    assert!(world.terminate().success());
    assert_eq!(world.discord.wait_for("a close", |state| state.closes.pop()), 1000);
}
