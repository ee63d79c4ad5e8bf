use serde_json::json;

use crate::Transcript;
use crate::loopback::{ALICE, Answer, BOB, BOT_ID, CAROL, Person, Sent, Via, World};

#[test]
fn a_move_is_made_with_buttons_across_a_restart() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let board = alice.alternate(&bob, "e2e4 e15e13 e4e5 e13e12");
    bob.click(&board, "Move").refuses("not your turn");
    world.person(CAROL).click(&board, "Move").refuses("not playing");

    let mut seen = Transcript::default();
    let pieces = seen.add(alice.click(&board, "Move").refuses("Choose a piece"));
    let destinations = seen.add(&alice.pick(&pieces, "Pawn e5"));
    assert_ne!(pieces.bytes(), destinations.bytes());
    world.restart();
    let preview = seen.add(&alice.pick(&destinations, "f5"));
    assert_eq!(preview.via, Via::Update);
    assert_eq!(alice.click(&alice.click(&preview, "Back"), "Back").buttons(), pieces.buttons());

    let confirmed =
        alice.click(&seen.add(&alice.pick(&alice.pick(&pieces, "King"), "Defect to navy")), "Confirm");
    seen.add(&confirmed);
    seen.add(confirmed.then().shows_board_to(&[BOB]));
    insta::assert_snapshot!(seen.0);
    world.discord.wait_for("the picker to go", |state| state.deleted.contains(&pieces.id).then_some(()));

    alice.click(&preview, "Confirm").refuses("moved on");
    bob.play("f15f14").shows_board_to(&[ALICE]);
    let stale = alice.pick(&pieces, "Pawn e5");
    alice.click(stale.refuses("moved on"), "Move").says("This is the board now");
}

#[test]
fn with_confirm_off_the_destination_plays_the_move() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let board = alice.start_game(&bob, json!({}));
    alice.slash("settings", json!({ "confirm": false }));
    let destinations = alice.pick(&alice.click(&board, "Move"), "Knight f1");
    alice.pick(&destinations, "g3").then().shows_board_to(&[BOB]).says("White knight f1 to g3");
    let board = bob.alternate(&alice, "e15e13 e2e4 e13e12 e4e5 f15f14");
    alice.pick(&alice.pick(&alice.click(&board, "Move"), "King"), "Defect to navy").says("press Confirm");
}

#[test]
fn against_the_computer_the_picker_stays_open_until_the_game_ends() {
    let world = World::start();
    let alice = world.person(ALICE);
    let board = alice.forge("computer");
    let mut picker = alice.click(board.shows_board_to(&[ALICE]), "Move").clone();
    let first = picker.id;
    world.wait_for_count("messages", 1);
    for knight in ["Knight f1", "Knight k1"] {
        let squares = alice.pick(&picker, knight);
        let preview = alice.click(&squares, squares.buttons()[0]);
        let confirmed = alice.click(&preview, "Confirm");
        confirmed.says("once the computer has moved");

        picker = confirmed.then();
        assert_eq!(picker.says("Last move: **").says("Choose a piece").id, first);
    }
    let second = alice.click(&alice.command("hint").then(), "Play it").id;
    world.discord.wait_for("the first picker to go", |state| state.deleted.contains(&first).then_some(()));
    alice.command("abort");
    world.discord.wait_for("the second to go", |state| state.deleted.contains(&second).then_some(()));
}

fn under_more(player: &Person, board: &Sent, label: &str) -> Answer {
    player.click(&player.click(board, "More"), label)
}

#[test]
fn all_the_rest_is_under_more() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let board = alice.alternate(&bob, "e2e4 e15e13 e4e5");
    assert_eq!(
        world.person(CAROL).click(&board, "More").buttons(),
        ["🔔 Follow", "Moves so far", "Position as text", "Back"]
    );
    under_more(&bob, &board, "Moves so far").says("1\\. white ♙e2–e4  black ♙e15–e13\n2\\. white ♙e4–e5");
    assert_eq!(
        under_more(&bob, &board, "Position as text").text(),
        format!("`{}`", world.of_game::<String>("fen"))
    );
    assert_eq!(
        bob.click(&under_more(&alice, &board, "Undo").then(), "Accept").text(),
        "The request for a takeback was accepted."
    );
    assert_eq!(
        bob.click(&under_more(&alice, &board, "Offer a draw").then(), "Decline").text(),
        "The offer of a draw was declined."
    );
    let result = bob.click(&under_more(&bob, &board, "Resign"), "Confirm").then();
    assert!(result.text().starts_with("<@2> resigned."), "{result}");

    let board = alice.slash("challenge", json!({ "opponent": BOT_ID, "first": "me" }));
    under_more(&alice, &board, "Hint").then().says("The idea");
}

#[test]
fn a_player_is_pointed_to_their_other_games() {
    let world = World::start();
    // This one has waited longest, but the computer does not mind.
    world.person(ALICE).at(103).slash("computer", json!({ "first": "me" }));
    let (alice, bob) = world.game(json!({}));
    alice.at(101).start_game(&bob.at(101), json!({}));
    alice.at(102).play("e2e4").refuses("you have some elsewhere").says("/500/101");
    let offered = alice.play("e2e4").then();
    let picker = alice.click(offered.refuses("Another game is waiting").says("/500/101"), "Move");
    let confirmed = alice.click(&alice.pick(&alice.pick(&picker, "Pawn f2"), "f4"), "Confirm");
    confirmed.then().refuses("The game is in <#101>");
    assert_eq!(world.discord.next_post().says("f2 to f4").channel, 101);

    alice
        .at(102)
        .slash("challenge", json!({ "opponent": CAROL, "first": "opponent" }))
        .says("<@3> moves first");
    alice.command("games").says("To <@3>: https://discord.com/channels/500/102");
    world.person(CAROL).command("games").says("**From** ").says("/500/102");
}

#[test]
fn text_that_fits_several_moves_asks_which() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "h2h4 f16g14 h4h5 g14f16 h5h6 f16g14");
    let question = alice.play("h7");
    assert_eq!(question.refuses("Which one").buttons().len(), 5);
    assert!(question.buttons()[0].ends_with("queen"));
    alice.click(&question, "White pawn h6 to h7, becomes king").then().says("Coup d'état");
}

#[test]
fn a_move_is_typed_in_a_box_under_the_board_in_the_picker_and_in_a_lesson() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let board = alice.start_game(&bob, json!({}));
    bob.click(&board, "Type a move").refuses("not your turn");
    alice.type_move(&board, "e9").refuses("can go to e9");
    let late = alice.click(&board, "Type a move");
    let board = alice.type_move(&board, "e4");
    board.shows_board_to(&[BOB]);
    let played = bob.type_move(&bob.click(&board, "Move"), "e13");
    played.says("Played");
    played.then().shows_board_to(&[ALICE]);
    alice.submit(&late, None, "f4").refuses("moved on");

    let lesson = alice.forge("practice-lesson/notation");
    alice.type_move(&lesson, "i2i4").says("Right!");
    alice.type_move(&alice.click(&alice.at(101).command("analyze"), "Move"), "Ng3").says("knight f1 to g3");
}

#[test]
fn the_picker_is_the_same_way_up_as_the_public_board_unless_its_player_has_chosen() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let board = alice.play("e2e4");
    let below =
        |message: &Sent| message.body["attachments"][0]["description"].as_str().unwrap()[..50].to_owned();
    assert_eq!(below(&bob.click(&board, "Move")), below(&board));
    bob.slash("settings", json!({ "orientation": "own" }));
    assert!(below(&bob.click(&board, "Move")).contains("black"));
}

#[test]
fn without_assistance_nothing_tells_what_a_move_does_and_a_rematch_keeps_that() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE).granted(crate::loopback::MANAGE_SERVER), world.person(BOB));
    alice.slash("club", json!({ "assist": false })).says("Assistance: no");
    let challenge = alice.slash("challenge", json!({ "opponent": BOB, "first": "me" }));
    bob.click(challenge.says("No assistance"), "Accept").then();
    let board = alice.alternate(&bob, "e2e4 e15e13");
    assert!(!board.buttons().contains(&"Threats"));
    alice.forge("threats/1").refuses("without assistance");
    let squares = alice.pick(&alice.click(&board, "Move"), "Pawn e4");
    assert!(!format!("{}{}", *squares, *alice.pick(&squares, "e5")).contains("navy army"));
    assert!(!alice.pick(&squares, "e5").text().contains("navy"));

    alice.slash("club", json!({ "assist": true }));
    let result = alice.click(&alice.command("resign"), "Confirm").then();
    bob.click(&result, "Rematch").says("No assistance");
}

#[test]
fn the_panel_leads_to_a_waiting_game_a_friend_and_the_next_lesson() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    let elsewhere = alice.at(101);
    let panel = elsewhere.command("play");
    insta::assert_snapshot!(panel.to_string());
    elsewhere.pick(&panel, "Move: ").says("Choose a piece");
    elsewhere.pick(&panel, "Lesson: ").says("1. ");
    elsewhere.choose_member(&panel, 900).refuses("Other bots");
    assert_eq!(elsewhere.choose_member(&panel, CAROL).says("challenges <@3>").pings(), [CAROL]);
}
