//! Discord's limits on threads and on edits.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::loopback::{MANAGE_SERVER, Route, World};
use crate::tournaments::{organizer, player, resign, sign_up, tables};

#[test]
fn a_quick_games_thread_lasts_a_day_and_a_finished_one_is_archived_a_day_later() {
    let world = World::start();
    let [alice, bob] = [1, 2].map(|id| player(&world, id));
    let threads = ["15+10", "3d"].map(|clock| {
        alice.start_game(&bob, json!({ "clock": clock, "thread": true }));
        world.query::<i64>("SELECT channel FROM tables ORDER BY game DESC") as u64
    });
    assert_eq!(
        threads.map(|id| world.discord.state().threads[&id]["auto_archive_duration"].clone()),
        [1_440, 10_080]
    );
    let in_others_thread = [&alice, &bob].map(|each| each.in_thread(7, 11));
    in_others_thread[0].start_game(&in_others_thread[1], json!({}));
    resign(&in_others_thread[0]);
    resign(&alice.at(threads[0]));
    let hours = "SELECT group_concat(round((due_at - unixepoch() * 1000) / 3600000.0)) FROM posts WHERE kind = 'archive'";
    assert_eq!(world.query::<String>(hours), "24.0");
    world.make_posts_due("*");
    world.discord.wait_for("archiving", |state| state.archived_threads.contains(&threads[0]).then_some(()));
}

#[test]
fn a_round_waits_as_long_as_discord_asks_and_says_so() {
    let world = World::start();
    let message = sign_up(&world, json!({ "format": "swiss" }), 6);
    world.discord.state().thread_wait = Some((Instant::now() + Duration::from_secs(4), false));
    organizer(&world).click(&message, "Start");
    world.standings_saying("Discord has asked me to wait");
    tables(&world, 3);
    assert_eq!(world.discord.requests(Route::Thread), 4);
    assert!(!world.standings_saying("<#").text().contains("⚠️"));
}

#[test]
fn at_the_cap_finished_games_make_room_and_no_game_is_voided() {
    let world = World::start();
    world.discord.state().thread_cap = Some(1);
    organizer(&world).click(&sign_up(&world, json!({ "format": "swiss" }), 4), "Start");
    let [first, _] = tables(&world, 1).remove(0);
    world.standings_saying("as many active threads");
    let challenge = player(&world, 8).slash("challenge", json!({ "thread": true }));
    player(&world, 9).click(&challenge, "Accept").refuses("as many active threads");
    for tries in 4..20 {
        world.discord.wait_for("another try", |state| {
            world.make_posts_due("thread");
            (state.requests[&Route::Thread] >= tries).then_some(())
        });
    }
    resign(&first);
    world.settle();
    world.make_posts_due("thread");
    assert_ne!(tables(&world, 1)[0][0].channel, first.channel);
    assert!(world.discord.state().archived_threads.contains(&first.channel));
}

#[test]
fn the_standings_are_edited_after_the_games_have_opened_and_then_ten_seconds_apart() {
    let world = World::start();
    organizer(&world).click(&sign_up(&world, json!({ "format": "swiss" }), 8), "Start");
    let round = tables(&world, 4);
    world.wait_for_sql("SELECT edited_at IS NOT NULL FROM tournaments");
    resign(&round[0][0]);
    let pause =
        "SELECT ifnull((SELECT due_at - edited_at FROM posts, tournaments WHERE kind = 'standings'), 10000)";
    assert!(world.query::<i64>(pause) >= 10_000);
}

#[test]
fn a_server_names_its_time_zone_and_only_channels_that_the_bot_can_post_in() {
    let world = World::start();
    let manager = player(&world, 9).granted(MANAGE_SERVER);
    world.discord.state().closed_channels.insert(101);
    manager.slash("club", json!({ "results": 101 })).refuses("I cannot post in <#101>");
    manager.slash("club", json!({ "puzzles": 101, "hour": 9 })).refuses("I cannot post in <#101>");
    manager.slash("club", json!({ "timezone": "Mars" })).refuses("do not know that time zone");
    assert_eq!(manager.autocomplete("club", "timezone", "toky").choices(), [("Asia/Tokyo", "Asia/Tokyo")]);

    let hours =
        || world.query::<String>("SELECT puzzle_hour || ' ' || (due_at / 3600000 % 24) FROM clubs, posts");
    manager.slash("club", json!({ "hour": 3 })).says("3:00 (UTC)");
    manager.slash("club", json!({ "timezone": "jst" })).says("12:00 (Asia/Tokyo)");
    assert_eq!(hours(), "3 3");
    manager.slash("club", json!({ "hour": 8 })).says("8:00 (Asia/Tokyo)");
    assert_eq!(hours(), "23 23");
    manager.slash("tournament", json!({ "format": "swiss", "starts": "tomorrow 9pm" }));
    assert_eq!(world.query::<u32>("SELECT starts_at / 3600000 % 24 FROM tournaments"), 12);
    manager.slash("club", json!({ "off": "timezone" })).says("23:00 (UTC)");
}
