use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, Person, World};
use crate::{Transcript, game_to_checkmate, vectors};

#[test]
fn a_whole_game_is_played_to_checkmate_across_a_kill() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let mut seen = Transcript::default();
    let moves = game_to_checkmate();
    assert!(moves.iter().any(|text| text.starts_with("defect:")));
    for (turn, text) in moves.iter().enumerate() {
        if turn == moves.len() / 2 {
            world.restart();
        }
        let (mover, next) = if turn % 2 == 0 { (&alice, BOB) } else { (&bob, ALICE) };
        let board = match text.strip_prefix("defect:") {
            Some(color) => mover.slash("defect", json!({ "color": color })),
            None => mover.play(text),
        };
        board.shows_board_to(&[next]);
        if ["**", "capturing"].iter().any(|sign| board.text().contains(sign)) {
            seen.add(&board);
        }
    }
    insta::assert_snapshot!(seen.0);
    assert_eq!(
        world.query::<String>("SELECT fen FROM games WHERE ending = 'checkmate'"),
        vectors("games")[0]["fen"]
    );
    assert_eq!(alice.play("e2e4").refuses("wins against you").buttons(), ["Rematch", "Review"]);
    alice.command("board").says("**Checkmate!** <@2> wins");
}

#[test]
fn the_swap_exchanges_the_people_and_answering_declines_it() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let mut seen = Transcript::default();
    seen.add(bob.command("swap").refuses("very first move"));
    let board = seen.add(&alice.play("e2e4"));
    world.restart();
    alice.click(&board, "Swap").refuses("not your turn");
    world.person(CAROL).click(&board, "Swap").refuses("not playing");
    seen.add(bob.click(&board, "Swap").shows_board_to(&[ALICE]));
    bob.click(&board, "Swap").refuses("moved on");
    alice.command("swap").refuses("very first move");
    alice.command("abort").refuses("Everyone has moved");
    alice.alternate(&bob, "e15e13 e4e5").says("<@2> gains control of **navy**");
    insta::assert_snapshot!(seen.0);

    let (alice, bob) = (alice.at(101), bob.at(101));
    alice.start_game(&bob, json!({}));
    assert_eq!(alice.alternate(&bob, "e2e4 e15e13").buttons(), ["Move", "Type a move", "Threats", "More"]);
    alice.command("swap").refuses("very first move");
}

#[test]
fn a_refusal_is_private_says_why_and_changes_nothing() {
    let world = World::start();
    let mut seen = Transcript::default();
    seen.add(world.person(ALICE).play("e2e4").refuses("no game"));
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "l2l4 e15e13 f1g3 e13e12");
    seen.add(bob.play("f15f14").refuses("not your turn"));
    seen.add(world.person(CAROL).play("e2e4").refuses("not playing"));
    seen.add(
        alice.play("l4l5").refuses("l5 is closed while a black pawn stands on the other red square, e12"),
    );
    for (text, cause) in [
        ("@everyone `hi`", "cannot read"),
        ("e2e17", "no such square"),
        ("e2e5", "cannot go"),
        ("Nc3", "is neutral"),
        ("b4c4", "an opponent has"),
        ("l4l3", "must get closer"),
        ("O-O", "in the way"),
        ("Qh5", "in the way"),
        ("defect", "no color to defect to"),
        ("defect navy", "only to a color that you control"),
        (&"e".repeat(6000), "cannot read"),
    ] {
        seen.add(alice.play(text).refuses(cause));
    }
    seen.add(alice.slash("defect", json!({ "color": "mauve" })).refuses("color"));
    seen.add(alice.slash("defect", json!({ "color": "red", "to": "z9" })).refuses("square"));
    insta::assert_snapshot!(seen.0);
    assert_eq!(world.of_game::<u32>("revision"), 4);
}

#[test]
fn racing_moves_repeated_clicks_and_duplicated_events_act_once() {
    let mut world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let offer = alice.slash("challenge", json!({ "first": "me" }));
    let clicks = [(); 6].map(|()| bob.send_click(&offer, offer.custom_id("Accept")));
    assert_eq!(
        clicks.into_iter().map(|click| click.answer()).filter(|answer| !answer.is_private()).count(),
        1
    );

    let too_early = bob.play("f16g14");
    let racing = ["f1g3", "e2e4", "f2f4", "g2g4"].map(|text| alice.send_move(text));
    assert_eq!(racing.into_iter().map(|race| race.answer()).filter(|answer| !answer.is_private()).count(), 1);
    world.discord.dispatch(&too_early.exchange.event);

    // Replayed after a restart, when the same move is legal again, only the database knows the event.
    let knight_out = bob.play("k16j14");
    alice.alternate(&bob, "k1j3 j14k16 j3k1");
    world.restart();
    world.discord.dispatch(&knight_out.exchange.event);
    bob.command("board");
    assert!(world.terminate().success());
    assert_eq!(world.of_game::<u32>("revision"), 5);
}

#[test]
fn autocomplete_narrows_and_its_labels_play() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    assert_eq!(alice.autocomplete("move", "move", "").choices().len(), 20);
    assert_eq!(bob.autocomplete("move", "move", "").choices(), []);
    for typed in ["f1", "Nf", "knight f1", "♘ｆ１", "f1のナイ", "white horse from f1 t"] {
        assert_eq!(
            alice.autocomplete("move", "move", typed).choices(),
            [("White knight f1 to e3", "f1e3"), ("White knight f1 to g3", "f1g3")],
            "{typed}"
        );
    }
    alice.play("White knight f1 to g3").says("<@1>: **White knight f1 to g3");
}

#[test]
fn a_defection_that_needs_a_step_offers_the_squares() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "i2i4 f16g14 i1i2 g14f16 i2h3 f16g14 h3h4 g14f16 h4h5 f16g14 h5h6 g14f16");
    assert_eq!(alice.autocomplete("defect", "color", "").choices(), [("violet", "violet")]);
    assert_eq!(alice.autocomplete("defect", "to", "g").choices().len(), 3);
    let question = alice.slash("defect", json!({ "color": "Purple" }));
    question.refuses("Choose where it goes: g5, g6, g7, h5, h7, i5, i6, i7.");
    alice.click(&question, "h5").then().shows_board_to(&[BOB]).says("Defect to violet, king to h5");
}

#[test]
fn resigning_is_confirmed() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let question = bob.command("resign");
    question.refuses("Resign this game? <@1> will win.");
    bob.click(&question, "Cancel").says("Nothing has changed");
    alice.play("e2e4");
    bob.click(&question, "Confirm").refuses("moved on");
    bob.click(&bob.command("resign"), "Confirm")
        .then()
        .shows_board_to(&[ALICE, BOB])
        .says("<@2> resigned. **<@1> wins.**");
}

#[test]
fn a_draw_offer_lasts_until_its_receiver_moves() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let offer = alice.command("draw");
    assert_eq!(offer.pings(), [BOB]);
    alice.command("draw").refuses("asked already");
    alice.click(&offer, "Accept").refuses("for the others to answer");
    assert_eq!(bob.click(&offer, "Decline").then().says("declined").pings(), [ALICE]);
    bob.click(&offer, "Accept").refuses("no such offer");

    alice.alternate(&bob, "f1g3 f16g14");
    let offer = alice.command("draw");
    alice.alternate(&bob, "e2e4 e15e13");
    bob.click(&offer, "Accept").refuses("no such offer");

    let offer = alice.command("draw");
    alice.play("e4e5");
    world.restart();
    world.person(CAROL).click(&offer, "Accept").refuses("not playing");
    bob.click(&offer, "Accept").then().says("agreed to a **draw**");
}

#[test]
fn a_third_repetition_can_be_claimed() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "f1g3 f16g14 g3f1 g14f16");
    bob.slash("draw", json!({ "action": "claim" })).refuses("three times");
    world.restart();
    alice.alternate(&bob, "f1g3 f16g14 g3f1 g14f16").says("may claim a draw");
    bob.command("draw").says("third time");
}

#[test]
fn players_abort_early_and_moderators_who_are_not_playing_at_any_time() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.play("e2e4");
    bob.command("abort").says("aborted");

    world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    Person { is_moderator: true, ..alice }.command("abort").refuses("Everyone has moved");
    world.person(CAROL).command("abort").refuses("not playing");
    let moderator = Person { is_moderator: true, ..world.person(CAROL) };
    moderator.click(&moderator.command("abort"), "Confirm").then().says("aborted");
    assert_eq!(world.count("games WHERE ending = 'aborted'"), 2);
}
