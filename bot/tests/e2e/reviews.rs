//! The review of a game, and a second try at its mistakes.

use serde_json::json;

use crate::loopback::{ALICE, CAROL, Via, World};
use crate::{Transcript, game_to_checkmate};

/// White leaves the holder of violet to a rook, where i4i5 would have guarded it.
const LOOSE_HOLDER: &str =
    "e2e3 h15h13 h2h4 h16h14 i2i4 h13h12 h1n7 e15e13 h4h5 h12h11 h5h6 h11h10r e3f3 h10h6";

#[test]
fn a_finished_game_has_a_review_and_a_live_one_has_none() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let moves = game_to_checkmate();
    alice.alternate(&bob, &moves[..2].join(" "));
    alice.forge("review/1").refuses("once it is over");
    alice.forge("mistake/1/2...e15e13").refuses("once it is over");
    alice.forge("retry/2.e15e13.game.1/e15e14").refuses("once it is over");
    let last_board = alice.alternate(&bob, &moves[2..].join(" "));
    let deferred = alice.click(&last_board, "Review");
    assert_eq!(deferred.via, Via::Deferral);
    let review = deferred.then();
    let entries: Vec<_> = review.text().lines().filter(|line| line.starts_with(char::is_numeric)).collect();
    assert!(entries.len() >= 3 && entries.iter().all(|entry| entry.contains("⚪ You, move")), "{review}");
    insta::assert_snapshot!(review.to_string());
}

#[test]
fn a_mistake_is_explained_and_can_be_tried_again() {
    let (world, mut seen) = (World::start(), Transcript::default());
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, LOOSE_HOLDER);
    let last_board = alice.click(&alice.command("resign"), "Confirm").then();
    let review = seen.add(&alice.click(&last_board, "Review").then());
    review.says("It left the holder of an army open to capture").says("That costs violet").says("Accuracy");
    let label = *review.buttons().iter().find(|label| label.ends_with("e3–f3")).unwrap();
    let shown = seen.add(
        alice
            .click(&review, label)
            .refuses("Better was **White pawn i4 to i5**. It guards the white pawn on h6"),
    );
    assert!(shown.bytes().starts_with(b"\x89PNG"));

    assert_eq!(alice.click(&review, "Lesson: Guarding a holder").says("Guard h6").via, Via::Reply);
    // The next game may begin as this one did.
    let (alice_again, _) = world.game(json!({}));
    alice_again.play("e2e3");
    let picker = alice.click(alice.click(&review, label).says("Better was"), "Try again");
    let play = |from, to| alice.click(&alice.pick(&alice.pick(&picker, from), to), "Confirm").then();
    seen.add(play("Knight k1", "l3").says("Not yet").says("They answer"));
    seen.add(alice.forge("retry/13.i4i5.game.1/i4i5").then().says("Right!"));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn an_imported_game_is_reviewed_unless_it_is_one_that_is_being_played() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e3 h15h13 h2h4");
    let import = |id| {
        let reader = world.person(id).at(101);
        let imported =
            reader.slash("import", json!({ "file": reader.upload(LOOSE_HOLDER.as_bytes()) })).then();
        reader.click(&imported, "Review")
    };
    import(ALICE).refuses("a game that you are playing");
    import(CAROL).then().says("**Review.**").says("⚪ White, move 7");
}

#[test]
fn analysis_shows_the_book_and_a_record_names_its_opening() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    world
        .person(CAROL)
        .at(101)
        .command("analyze")
        .refuses("In the computer's games against itself: white ♙e2–e4 scored");
    alice.alternate(&bob, "h2h4 i15i13 h4h5");
    bob.click(&bob.command("resign"), "Confirm").then().says("Opening: Violet Race");
    assert!(str::from_utf8(alice.command("export").bytes()).unwrap().contains("[Opening \"Violet Race\"]"));
}

#[test]
fn a_queen_that_is_left_hanging_is_named_again_where_it_was_taken() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "h2h4 i15i14 h1h3 f15f14 h3k6 k15k14 k6k13 h16j14 e2e4 h15h13 e4e5 j14k13");
    let last_board = alice.click(&alice.command("resign"), "Confirm").then();
    let review = alice.click(&last_board, "Review").then();
    review
        .says("takes white queen on k13. The move itself gave up yellow")
        .says("move 6: **White pawn e4 to e5**");
    assert!(!review.text().contains("can go to k6"), "it praises what prepared a mistake: {review}");
}
