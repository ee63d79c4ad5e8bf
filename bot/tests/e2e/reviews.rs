//! The review of a game, and a second try at its mistakes.

use serde_json::json;

use crate::loopback::{ALICE, CAROL, Via, World};
use crate::{Transcript, game_to_checkmate};

/// White leaves the holder of violet to the queen, where it could have moved on and promoted.
const LOOSE_HOLDER: &str =
    "e2e3 h15h13 h2h4 h16h14 i2i4 l15l14 h1n7 e15e14 h4h5 h14g13 h5h6 g13h12 e3f3 h12h6";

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
    review
        .says("It let the opponent capture a piece that held an army")
        .says("That costs violet")
        .says("Accuracy");
    let label = *review.buttons().iter().find(|label| label.ends_with("e3–f3")).unwrap();
    let shown = seen.add(alice.click(&review, label).refuses("Better was **White pawn h6 to h7"));
    assert!(shown.bytes().starts_with(b"\x89PNG"));

    assert_eq!(alice.click(&review, "Lesson: Guarding a holder").says("Guard h6").via, Via::Reply);
    // The next game may begin as this one did.
    let (alice_again, _) = world.game(json!({}));
    alice_again.play("e2e3");
    let picker = alice.click(alice.click(&review, label).says("Better was"), "Try again");
    let play = |from, to| alice.click(&alice.pick(&alice.pick(&picker, from), to), "Confirm").then();
    seen.add(play("Knight k1", "l3").says("Not yet").says("They answer"));
    seen.add(alice.forge("retry/13.h6h7q.game.1/h6h7q").then().says("Right!"));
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
fn a_queen_that_is_left_hanging_is_one_mistake_from_the_first_move_on_which_it_was() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "h2h4 i15i14 h1h3 f15f14 h3k6 k15k14 k6k13 h16j14 e2e4 h15h13 e4e5 j14k13");
    let last_board = alice.click(&alice.command("resign"), "Confirm").then();
    let review = alice.click(&last_board, "Review").then();
    review
        .says("takes white queen on k13. The move itself gave up yellow")
        .says("The turning point was move 4");
    assert_eq!(review.text().matches("It let the opponent win a piece").count(), 1, "{review}");
    assert!(!review.text().contains("can go to k6"), "it praises what prepared a mistake: {review}");
}

#[test]
fn the_terminal_tells_where_a_game_was_lost_and_how_it_ended() {
    let review = |name: &str, flags: &[&str], cores: &str| {
        let file = format!("{}/tests/e2e/saved/{name}.pgn", env!("CARGO_MANIFEST_DIR"));
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sovereign-chess"));
        let output =
            command.args(["review", &file]).args(flags).env("RAYON_NUM_THREADS", cores).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let slide = review("slow-slide", &["--json"], "1");
    assert_eq!(slide, review("slow-slide", &["--json"], "3"));
    let slide: serde_json::Value = serde_json::from_str(&slide).unwrap();
    let mistakes = slide["mistakes"].as_array().unwrap();
    assert!(mistakes.len() >= 2 && mistakes.iter().all(|one| one["turn"].as_u64() <= Some(32)), "{slide}");
    assert!((1..=32).contains(&slide["turning_point"].as_u64().unwrap()));

    // The better move is the same both times, but the second is a blunder of its own.
    let hung: serde_json::Value = serde_json::from_str(&review("two-hung-queens", &["--json"], "2")).unwrap();
    let listed: Vec<_> = hung["mistakes"].as_array().unwrap().iter().map(|one| &one["turn"]).collect();
    assert!(
        hung["turning_point"] == 15 && listed.contains(&&json!(15)) && listed.contains(&&json!(11)),
        "{hung}"
    );

    let told = review("losing-defection", &[], "2");
    assert!(told.contains("a defection threw away") && told.contains("checkmate on move 20"), "{told}");
    let mut advice: Vec<_> = told.lines().filter_map(|line| Some(line.split_once("Better was")?.1)).collect();
    let count = advice.len();
    advice.sort_unstable();
    advice.dedup();
    assert!(count >= 2 && advice.len() == count, "{told}");
}

#[test]
fn ones_own_mistake_comes_back_until_it_is_solved_twice_running() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "h2h4 i15i14 h1h3 f15f14 h3k6 k15k14 k6k13 h16k13");
    let last_board = alice.click(&alice.command("resign"), "Confirm").then();
    alice.click(&last_board, "Review").then();
    world.execute("DELETE FROM drills WHERE turn != 7");
    let is_due_after = |days: u64| {
        world.let_pass(std::time::Duration::from_hours(24 * days + 1));
        alice.command("play").buttons().contains(&"Your mistakes: 1 to retry")
    };
    let better: String = world.query("SELECT better FROM drills");
    let retry = |tried: &str| alice.forge(&format!("retry/7.{better}.game.1/{tried}")).then();
    assert!(!is_due_after(0) && is_due_after(1));
    let posed = alice.forge("due-mistake");
    alice.click(posed.refuses("you played: White queen k6 to k13"), "Show the solution").says("Better was");
    bob.forge("due-mistake").refuses("None of your mistakes");
    assert!(retry("k6k13").says("comes back").buttons().contains(&"Show the solution"));
    retry(&better);
    assert!(!is_due_after(1) && is_due_after(1));
    retry(&better);
    assert!(!is_due_after(3) && is_due_after(1));
    retry(&better);
    assert!(!is_due_after(40));
}
