//! A round robin that opens one round in each period.

use std::time::Duration;

use serde_json::json;

use crate::Transcript;
use crate::arbiter::rule;
use crate::loopback::{CHANNEL, World};
use crate::tournaments::{organizer, player, resign, sign_up, tables};

const DAY: Duration = Duration::from_hours(24);

fn begin(world: &World, clock: &str, players: u64) {
    let options = json!({ "format": "round-robin", "name": "Club", "every": "7d", "clock": clock });
    organizer(world).click(&sign_up(world, options, players), "Start");
}

#[test]
fn a_quick_game_begins_when_both_are_ready_within_ten_minutes() {
    let world = World::start();
    begin(&world, "15+10", 3);
    let [first, second] = tables(&world, 1).remove(0);
    let invitation = world.discord.post_saying("agree on a time here");
    assert!(invitation.pings() == [first.id, second.id] && invitation.file.is_none());
    first.play("e2e4").refuses("has not begun");
    first.at(CHANNEL).command("games").says("Agree on a time");
    world.let_pass(DAY * 2);

    for _ in 0..2 {
        first.click(&invitation, "Ready").refuses("You are ready");
    }
    assert_eq!(world.discord.post_saying("is ready to play now").pings(), [second.id]);
    world.let_pass(Duration::from_secs(601));
    second.click(&invitation, "Ready").refuses("You are ready");
    let call = world.discord.post_saying("is ready to play now");
    first.click(&call, "Ready").says("⏱ 15:00").shows_board_to(&[first.id, second.id]);
    first.play("e2e4").says("⏱ 15:0");
    assert_eq!(world.discord.count_public("is ready to play now"), 2);
}

#[test]
fn a_season_goes_by_the_calendar_to_a_podium_and_invites_its_players_to_the_next() {
    let world = World::start();
    let mut seen = Transcript::default();
    let options = json!({ "format": "round-robin", "name": "Club", "every": "1 week" });
    let message = seen.add(&sign_up(&world, options, 3));
    // The seeds are drawn by lot among equal ratings.
    world.execute("INSERT INTO ratings (user, guild, rating, deviation, volatility, games) VALUES (1, 500, 1700, 80, 0.06, 9), (2, 500, 1600, 80, 0.06, 9)");
    organizer(&world).click(&message, "Start");

    let [first, second] = tables(&world, 1).remove(0);
    seen.add(&world.discord.post_saying("no opponent in round 1"));
    seen.add(&world.discord.post_saying("agree on a time here"));
    seen.add(&player(&world, 1).command("standings"));
    world.let_pass(DAY * 6);
    assert_eq!(seen.add(&world.discord.post_saying("not been played yet")).pings(), [first.id, second.id]);
    world.let_pass(DAY * 1);
    // The result waits for a sign of life.
    player(&world, 1).command("help");
    seen.add(&world.discord.post_saying("Both forfeit"));

    let [first, _] = tables(&world, 1).remove(0);
    rule(&world, &organizer(&world).at(first.channel), json!({ "action": "award", "player": 1 }));
    let standings = seen.add(&player(&world, 1).command("standings"));
    seen.add(&player(&world, 1).click(&standings, "Cross table"));
    world.let_pass(DAY * 7);

    let [first, second] = tables(&world, 1).remove(0);
    let invitation =
        world.discord.post_saying(&format!("<@{}> (White) and <@{}> (Black)", first.id, second.id));
    for each in [&first, &second] {
        each.click(&invitation, "Ready");
    }
    first.alternate(&second, "e2e4 e15e13");
    resign(if first.id == 1 { &second } else { &first });
    let podium = seen.add(&world.discord.post_saying("the result"));
    player(&world, 1).command("stats").says("🥇 1, 🥈 0");

    player(&world, 2).click(&podium, "Open the next season").refuses("Only its organizer");
    let next = seen.add(&organizer(&world).click(&podium, "Open the next season"));
    organizer(&world).click(&podium, "Open the next season").refuses("opened already");
    player(&world, 2).click(&next, "Join").says("season 2").says("every 7 days");
    let list = player(&world, 2).command("standings");
    player(&world, 2).choose(&list, "Club").says("The tournament is over");
    let without_threads: Vec<_> =
        seen.0.split("<#").map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit())).collect();
    insta::assert_snapshot!(without_threads.join("<#"));
}

#[test]
fn a_slow_league_opens_the_next_round_beside_the_last_and_waits_a_period_for_someone_away() {
    let world = World::start();
    begin(&world, "3d+1d", 4);
    let round = tables(&world, 2);
    let away = &round[0][0];
    for [first, second] in &round {
        first.alternate(second, "e2e4 e15e13");
    }
    away.slash("away", json!({ "days": 20 })).says("Your league games wait only until");
    let days_stopped = "SELECT round((max(away_until) - unixepoch() * 1000) / 86400000.0) FROM seats";
    assert_eq!(world.query::<f64>(days_stopped), 7.0);
    world.standings_saying("a player is away until");

    world.execute(
        "UPDATE tournaments SET period_ends_at = 0; UPDATE posts SET due_at = 0 WHERE kind = 'progress'",
    );
    tables(&world, 4);
    assert_eq!(world.query::<u32>("SELECT count(away_until) FROM seats"), 2, "the new game waits too");
}

#[test]
fn time_away_puts_off_a_quick_game_and_a_withdrawal_forfeits_it() {
    let world = World::start();
    let message = sign_up(&world, json!({ "format": "round-robin", "every": "7d", "cycles": 2 }), 3);
    let running = organizer(&world).click(message.says("6 rounds"), "Start").clone();
    let [first, second] = tables(&world, 1).remove(0);
    for (days, allowed) in [(3, 10.0), (20, 14.0), (25, 14.0)] {
        first.slash("away", json!({ "days": days }));
        assert_eq!(world.of_game::<f64>("round((begin_by - started_at) / 86400000.0)"), allowed);
    }
    let leaver = second.at(CHANNEL);
    leaver.click(&leaver.click(&running, "Withdraw"), "Confirm");
    assert_eq!(world.decisions(), "second-absent");
}

#[test]
fn downtime_is_given_back_to_a_game_that_has_not_begun() {
    let mut world = World::start();
    begin(&world, "15+10", 3);
    let [first, second] = tables(&world, 1).remove(0);
    let invitation = world.discord.post_saying("agree on a time here");
    world.kill();
    world.let_pass(DAY * 6);
    world.stay_down(DAY * 2);
    world.boot();
    first.click(&invitation, "Ready").refuses("You are ready");
    assert_eq!(world.query::<u32>("SELECT max(round) FROM pairings"), 1, "the period has a day left too");
    second.click(&invitation, "Ready").says("⏱ 15:00");
}

#[test]
fn whoever_goes_away_is_no_longer_ready() {
    let world = World::start();
    begin(&world, "5+3", 3);
    let [first, second] = tables(&world, 1).remove(0);
    let invitation = world.discord.post_saying("agree on a time here");
    first.click(&invitation, "Ready");
    first.slash("away", json!({ "days": 7 }));
    second.click(&invitation, "Ready").refuses("You are ready");
    first.click(&invitation, "Ready").says("Time runs out");
}

#[test]
fn the_only_one_who_turned_up_wins_a_game_that_never_began() {
    let world = World::start();
    begin(&world, "15+10", 3);
    let [_, second] = tables(&world, 1).remove(0);
    second.click(&world.discord.post_saying("agree on a time here"), "Ready");
    world.let_pass(DAY * 7);
    // The result waits for a sign of life.
    second.at(CHANNEL).command("help");
    world.discord.post_saying("did not turn up in time").says(&format!("<@{}> wins by forfeit", second.id));
    assert_eq!(world.decisions(), "first-absent");
}

#[test]
fn several_absences_hold_a_game_for_one_period_in_all() {
    let world = World::start();
    let options = json!({ "format": "round-robin", "every": "2d", "clock": "3d" });
    organizer(&world).click(&sign_up(&world, options, 3), "Start");
    let [first, _] = tables(&world, 1).remove(0);
    for reply in ["stopped in one game", "stopped in one game", "These games go on"] {
        first.slash("away", json!({ "days": 1 })).says(reply);
        world.let_pass(Duration::from_hours(24));
    }
}
