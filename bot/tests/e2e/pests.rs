//! What keeps one member from pestering the others.

use serde_json::json;
use std::time::Duration;

use crate::loopback::{ALICE, Answer, BOB, CAROL, Person, World};

fn challenge(from: &Person, to: u64) -> Answer {
    from.slash("challenge", json!({ "opponent": to }))
}

#[test]
fn challenges_that_are_not_accepted_bring_a_wait_that_grows() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let first = challenge(&alice, BOB);
    challenge(&alice.at(101), BOB).refuses("You have already challenged <@2>");
    bob.click(&first, "Decline");
    alice.click(&challenge(&alice, BOB), "Withdraw");
    let pass = |minutes: u64| world.let_pass(Duration::from_mins(minutes));
    for minutes in [10, 20] {
        pass(minutes - 1);
        challenge(&alice, BOB).refuses("were not accepted");
        pass(1);
        bob.click(&challenge(&alice, BOB), "Decline");
    }
    alice.click(&challenge(&bob, ALICE), "Accept");
    assert_eq!(challenge(&alice.at(101), BOB).pings(), [BOB], "a game together clears the count");
}

#[test]
fn a_member_posts_ten_in_a_row_and_then_one_a_minute() {
    let world = World::start();
    let alice = world.person(ALICE);
    for name in ["challenge", "royale"].repeat(4) {
        assert!(!alice.command(name).is_private());
    }
    for _ in 0..2 {
        alice.slash("computer", json!({ "thread": true })).says("The game is in");
    }
    alice.slash("computer", json!({ "thread": true })).refuses("one a minute");
    assert_eq!(world.discord.state().threads.len(), 2);
    assert!(!Person { guild: Some(501), ..alice.at(101) }.command("challenge").is_private());
    world.let_pass(Duration::from_mins(1));
    assert!(!alice.command("challenge").is_private());
    alice.command("challenge").refuses("one a minute");
}

#[test]
fn a_block_looks_like_challenges_that_are_turned_off_and_can_be_lifted() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let ended = alice.click(&alice.command("resign"), "Confirm").then();
    bob.slash("settings", json!({ "challenges": false }));
    let refusal = challenge(&alice, BOB).refuses("not taking challenges").text().to_owned();
    bob.slash("settings", json!({ "challenges": true }));

    bob.slash("block", json!({ "member": ALICE })).refuses("can no longer challenge you");
    bob.command("block").refuses("<@1>");
    let attempts = [
        challenge(&alice, BOB),
        alice.click(&ended, "Rematch"),
        alice.click(&bob.command("challenge"), "Accept"),
        alice.click(&bob.command("royale"), "Join"),
    ];
    assert_eq!(attempts.each_ref().map(|attempt| attempt.text()), [refusal.as_str(); 4]);
    alice.click(&alice.command("forget"), "Confirm");
    challenge(&alice, BOB).refuses(&refusal);

    bob.slash("block", json!({ "member": ALICE, "remove": true }));
    assert_eq!(challenge(&alice, BOB).pings(), [BOB]);
}

#[test]
fn a_moderator_removes_a_challenge_or_a_lobby_and_another_member_cannot() {
    let world = World::start();
    let (alice, carol) = (world.person(ALICE), world.person(CAROL));
    let moderator = Person { is_moderator: true, ..world.person(9) };
    for (posted, button) in [(challenge(&alice, BOB), "Withdraw"), (alice.command("royale"), "Close")] {
        carol.click(&posted, button).refuses("Manage Messages");
        assert!(moderator.click(&posted, button).says("<@9>").buttons().is_empty());
    }
    assert_eq!(world.count("challenges"), 0);
}

#[test]
fn forget_deletes_all_that_these_features_store() {
    let world = World::start();
    let user = 77_777;
    let (person, bob) = (world.person(user), world.person(BOB));
    person.start_game(&bob, json!({ "clock": "3d" }));
    person.slash("away", json!({ "days": 2 }));
    person.slash("block", json!({ "member": CAROL }));
    person.command("alerts");
    challenge(&person.at(101), ALICE);
    world.person(ALICE).at(102).start_game(&bob.at(102), json!({}));
    person.at(102).command("analyze");
    person.click(&person.command("forget"), "Confirm");
    world.settle();
    let dump = world.dump();
    let left: Vec<_> = dump
        .lines()
        .filter(|row| row.split(['(', ',', ')']).any(|value| value == user.to_string()))
        .collect();
    assert_eq!(left, [""; 0]);
}

#[test]
fn a_blocked_member_can_accept_the_blockers_own_challenge() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    bob.slash("block", json!({ "member": ALICE }));
    alice.click(&challenge(&bob, ALICE), "Accept").says("accepted");
}

#[test]
fn someone_who_is_blocked_cannot_join_a_lobby_beside_the_one_who_blocked_them() {
    let world = World::start();
    let [host, blocker, blocked, _] = world.four();
    blocker.slash("block", json!({ "member": blocked.id }));
    let lobby = host.command("royale");
    blocker.click(&lobby, "Join");
    assert!(!blocked.click(&lobby, "Join").refuses("cannot join this lobby").text().contains("<@"));
}
