use serde_json::json;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, Via, World};

#[test]
fn a_move_is_made_with_menus_across_a_restart() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let board = alice.alternate(&bob, "e2e4 e15e13 e4e5 e13e12");
    bob.click(&board, "Move").refuses("not your turn");
    world.person(CAROL).click(&board, "Move").refuses("not playing");

    let mut seen = Transcript::default();
    let armies = seen.add(alice.click(&board, "Move").refuses("Choose an army"));
    let pieces = seen.add(&alice.choose(&armies, "White"));
    let destinations = seen.add(&alice.choose(&pieces, "Pawn e5"));
    assert_ne!(pieces.bytes(), destinations.bytes());
    world.restart();
    let preview = seen.add(&alice.choose(&destinations, "f5"));
    assert_eq!(preview.via, Via::Update);

    // An earlier menu is still there, to change one's mind.
    let defection = seen.add(&alice.choose(&alice.choose(&preview, "Defect"), "Defect to navy"));
    let confirmed = alice.click(&defection, "Confirm");
    seen.add(&confirmed);
    seen.add(confirmed.then().shows_board_to(&[BOB]));
    insta::assert_snapshot!(seen.0);

    alice.click(&preview, "Confirm").refuses("moved on");
    bob.play("f15f14").shows_board_to(&[ALICE]);
    let stale = alice.choose(&pieces, "Pawn e5");
    alice.click(stale.refuses("moved on"), "Move").says("This is the board now");
}

#[test]
fn one_army_needs_no_army_menu() {
    let world = World::start();
    let board = world.person(ALICE).start_game(&world.person(BOB), json!({}));
    world.person(ALICE).click(&board, "Move").says("Choose a piece");
}

#[test]
fn text_that_fits_several_moves_asks_which() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "h2h4 f16g14 h4h5 g14f16 h5h6 f16g14");
    let question = alice.play("h7");
    assert_eq!(question.refuses("Which one").buttons().len(), 5);
    alice.click(&question, "White pawn h6 to h7, becomes king").then().says("Coup d'état");
}
