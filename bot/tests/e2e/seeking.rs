//! Finding someone to play, and evening out the game.

use serde_json::json;
use sovereign_rules::Position;

use crate::loopback::{ALICE, BOB, CHANNEL, GUILD, World};

#[test]
fn an_open_challenge_pings_the_ten_nearest_who_can_see_it_and_none_of_them_twice() {
    let world = World::start();
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(CHANNEL, &[(11, false)]);
    world.discord.state().outsiders.insert(12);
    for user in (11..=25).rev() {
        world.person(user).command("alerts").refuses("I will ping you");
        world.execute(&format!("INSERT INTO ratings (guild, user, rating, deviation, volatility, games) VALUES ({GUILD}, {user}, 1500 + {user}, 99, 0.06, 9)"));
    }
    world.person(25).slash("alerts", json!({ "on": false }));
    let alice = world.person(ALICE);
    alice.slash("challenge", json!({ "opponent": BOB }));
    alice.command("challenge");
    assert_eq!(world.discord.next_post().pings(), Vec::from_iter(13..=22));
    alice.command("challenge");
    assert_eq!(world.discord.next_post().pings(), [23, 24]);
}

#[test]
fn odds_are_told_in_words_are_unrated_and_stay_with_their_giver_in_a_rematch() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    alice
        .slash("challenge", json!({ "odds": "queen", "position": Position::start().to_string() }))
        .refuses("not both");
    let challenge = alice.slash("challenge", json!({ "opponent": BOB, "odds": "queen", "first": "me" }));
    challenge.says("<@1> plays without the queen").says("Unrated");
    bob.click(&challenge, "Accept").then();
    alice.play("h1h3").refuses("no piece on h1");
    let ended = alice.click(&alice.command("resign"), "Confirm").then();
    let rematch = bob.click(&ended, "Rematch");
    alice.click(rematch.says("<@1> plays without the queen"), "Accept").then().shows_board_to(&[BOB]);
    alice.slash("moves", json!({ "square": "h16" })).refuses("no piece on h16");

    let computer = alice.at(101).slash("computer", json!({ "odds": "army", "first": "me" }));
    computer.says("<@1> owns white, and controls navy");
    alice.at(101).command("hint").then().says("The idea");
}

#[test]
fn the_menus_challenge_a_member_and_analyze_a_message() {
    let world = World::start();
    let alice = world.person(ALICE);
    assert_eq!(alice.on_member("Challenge", BOB).pings(), [BOB]);
    world.discord.state().outsiders.insert(8);
    alice.slash("challenge", json!({ "opponent": 8 })).refuses("<@8> is not in this server");
    let fen = "8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/4wp11/8wk7 2 w b - 3";
    for text in [
        format!("What now? {fen} looks lost"),
        format!("Look: `{fen}`"),
        "I tried 1. e4".into(),
        "```pgn\ne2e4\n```".into(),
    ] {
        alice.on_message("Analyze", &text).refuses("Black to move");
    }
    alice.on_message("Analyze", "good game!").refuses("I found no position");
}

#[test]
fn a_rematch_for_four_pings_the_former_players() {
    let world = World::start();
    let people = world.royale(json!({}));
    let ended = people[1..]
        .iter()
        .map(|person| person.click(&person.command("resign"), "Confirm").then())
        .collect::<Vec<_>>()
        .pop();
    assert_eq!(people[0].click(&ended.unwrap(), "Rematch").pings(), [2, 3, 4]);
}

#[test]
fn subscribers_who_have_left_keep_no_ping_from_the_others() {
    let world = World::start();
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(CHANNEL, &[]);
    for user in 11..=56 {
        world.person(user).command("alerts");
    }
    world.discord.state().outsiders.extend(11..56);
    world.person(ALICE).command("challenge");
    assert_eq!(world.discord.next_post().pings(), [56]);
    assert_eq!(world.count("seekers"), 1);
}
