use serde_json::json;
use std::time::Duration;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, Via, World};

#[test]
fn a_named_challenge_is_for_its_opponent_alone_and_survives_a_kill() {
    let mut world = World::start();
    let [alice, bob, carol] = [ALICE, BOB, CAROL].map(|id| world.person(id));
    let offer = alice.slash("challenge", json!({ "opponent": BOB, "first": "opponent" }));
    assert_eq!(offer.pings(), [BOB]);
    world.restart();

    carol.click(&offer, "Accept").refuses("is for <@2>");
    carol.click(&offer, "Decline").refuses("is for <@2>");
    bob.click(&offer, "Withdraw").refuses("Only the challenger");
    alice.click(&offer, "Accept").refuses("your own challenge");
    let accepted = bob.click(&offer, "Accept");
    assert_eq!((accepted.via, &accepted.body["components"]), (Via::Update, &json!([])));
    accepted.then().shows_board_to(&[BOB]);
    bob.click(&offer, "Accept").refuses("no longer open");
}

#[test]
fn pending_challenges_block_nobody_but_a_live_game_does() {
    let world = World::start();
    let [alice, bob, carol] = [ALICE, BOB, CAROL].map(|id| world.person(id));
    let (first, second) = (alice.command("challenge"), carol.command("challenge"));
    bob.forge("decline/1").refuses("stays open");
    bob.click(&first, "Accept").then().says("The game is on");
    carol.command("challenge").says("will open in a thread");

    alice.command("abort").says("aborted");
    alice.click(&second, "Accept").then().says("The game is on");
}

#[test]
fn a_challenge_can_be_refused_declined_withdrawn_or_left_to_lapse() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let mut seen = Transcript::default();
    seen.add(alice.slash("challenge", json!({ "opponent": ALICE })).refuses("yourself"));
    seen.add(alice.slash("challenge", json!({ "opponent": 901 })).refuses("Other bots"));
    let offer = seen.add(&alice.slash("challenge", json!({ "opponent": BOB })));
    seen.add(&bob.click(&offer, "Decline"));
    let offer = seen.add(&alice.slash("challenge", json!({ "first": "me" })));
    seen.add(&alice.click(&offer, "Withdraw"));
    insta::assert_snapshot!(seen.0);

    let offer = alice.command("challenge");
    world.let_pass(Duration::from_hours(24));
    bob.click(&offer, "Accept").refuses("lapsed");
    assert_eq!(world.count("games"), 0);
}

#[test]
fn by_default_either_player_may_get_the_first_move() {
    let world = World::start();
    let first_mover = |channel| {
        world
            .person(BOB)
            .at(channel)
            .click(&world.person(ALICE).at(channel).command("challenge"), "Accept")
            .then()
            .pings()
    };
    let first = first_mover(200);
    assert!((201..240).any(|channel| first_mover(channel) != first));
}
