//! Gathering four players.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;

use crate::Transcript;
use crate::loopback::{Person, Via, World};

#[test]
fn people_join_and_leave_across_a_restart_and_the_fourth_starts_the_game() {
    let mut world = World::start();
    let ([alice, bob, carol, dave], mut seen) = (world.four(), Transcript::default());
    let lobby = seen.add(&alice.slash("royale", json!({ "clock": "30+20", "level": 2 })));
    alice.click(&lobby, "Join").refuses("a seat already");
    bob.click(&lobby, "Leave").refuses("not joined");
    seen.add(&bob.click(&lobby, "Join"));
    bob.click(&lobby, "Start").refuses("Only <@1> can start");
    bob.command("games").refuses("Royale, waiting for 2 more");
    seen.add(&alice.click(&lobby, "Leave")).says("<@2> can Start now");
    world.restart();
    bob.at(101).click(&lobby, "Leave").refuses("no longer open");
    world.execute("UPDATE challenges SET first = 'me'");
    carol.click(&lobby, "Join").says("2 seats are free");
    dave.click(&lobby, "Join").says("1 seat is free");
    let last = alice.click(&lobby, "Join");
    seen.add(&last);
    seen.add(&last.then()).shows_board_to(&[bob.id]);
    insta::assert_snapshot!(seen.0);
    world.person(5).click(&lobby, "Join").refuses("no longer open");
    alice.slash("royale", json!({ "thread": false })).refuses("already being played here");
}

#[test]
fn clicks_that_race_seat_nobody_twice_and_seats_fall_by_lot() {
    let world = World::start();
    let mut hosts_sides = BTreeSet::new();
    for channel in 1..=12 {
        world.renew_allowances();
        let lobby = world.person(1).at(channel).command("royale");
        let clicks = [2, 2, 3, 3, 4, 5, 4, 6]
            .map(|id| world.person(id).at(channel).send_click(&lobby, lobby.custom_id("Join")));
        let updates =
            clicks.into_iter().map(|click| click.answer()).filter(|answer| answer.via == Via::Update);
        assert_eq!(updates.count(), 3);
        let seated = format!(
            "SELECT count(DISTINCT user) FROM seats JOIN tables USING (game) WHERE channel = {channel}"
        );
        assert_eq!(world.query::<u32>(&seated), 4);
        hosts_sides.insert(world.query::<u8>("SELECT side FROM seats WHERE user = 1 ORDER BY game DESC"));
    }
    assert!(hosts_sides.len() > 1);
    assert_eq!(world.count("seats"), 48);
}

#[test]
fn a_lobby_lapses_closes_when_empty_and_forgets_a_guest() {
    let world = World::start();
    let [alice, bob, ..] = world.four();
    let lobby = alice.command("royale");
    assert!(world.query::<bool>("SELECT abs(expires_at / 1000 - unixepoch() - 86400) < 60 FROM challenges"));
    bob.click(&lobby, "Join");
    bob.click(&bob.command("forget"), "Confirm");
    alice.click(&lobby, "Leave").says("Everyone has left");
    let lobby = alice.command("royale");
    world.wait_for_count("messages WHERE kind = 'challenge' AND message IS NOT NULL", 1);
    world.let_pass(Duration::from_hours(24));
    assert!(world.discord.shrunk(&lobby).contains("called off"));
    bob.click(&lobby, "Join").refuses("no longer open");
}

#[test]
fn a_game_opens_in_a_thread_where_the_bot_can_open_one() {
    let world = World::start();
    let [alice, ..] = world.four();
    let lobby = alice.slash("royale", json!({ "thread": true, "language": "ja" }));
    world.execute("UPDATE challenges SET first = 'me'");
    let absent = Person { is_user_install: true, ..alice.clone() };
    absent.click(&lobby, "開始").refuses("cannot open a thread");
    alice.click(&lobby, "開始").says(&format!("<#{}>", lobby.id));
    assert_eq!(world.discord.next_post().says("ロワイヤル開始").channel, lobby.id);
    assert!(!world.of_game::<bool>("rated"));
    alice.slash("challenge", json!({ "position": "royale" })).refuses("`/royale`");
}
