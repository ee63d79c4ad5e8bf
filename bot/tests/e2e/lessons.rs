use crate::Transcript;
use crate::loopback::{ALICE, Person, World};

/// The buttons that solve each exercise in turn.
const SOLUTIONS: [&[&str]; 10] = [
    &["Rook c3", "d3 … k3", "k3"],
    &["Pawn m7", "l7"],
    &["Pawn e4", "e5"],
    &["Bishop b9", "e12"],
    &["Navy knight n6", "l5"],
    &["Knight g4", "e5"],
    &["Pawn g6", "g7", "Queen"],
    &["Pawn j6", "j7", "King"],
    &["Defect to navy"],
    &["Red rook b8", "b9 … b16", "b16"],
];

#[test]
fn every_exercise_is_solved_with_the_picker_and_progress_is_kept() {
    let mut world = World::start();
    let alice = world.person(ALICE);
    let mut seen = Transcript::default();
    let contents =
        seen.add(alice.click(&alice.command("help"), "Learn by playing").refuses("Solved: 0 of 10"));
    let mut message = alice.pick(&contents, "1. ").clone();
    let wrong = alice.click(&alice.pick(&alice.pick(&message, "Rook c3"), "c11"), "Confirm");
    seen.add(wrong.says("That captures nothing.").says("nine squares away"));
    for (number, buttons) in (1..).zip(SOLUTIONS) {
        message = buttons.iter().fold(message, |message, label| alice.pick(&message, label).clone());
        let solved = seen.add(alice.click(&message, "Confirm").says("Right!"));
        message = alice.click(&solved, solved.buttons()[0]).clone();
        if number == 3 {
            world.restart();
            Person { locale: "ja", ..alice.clone() }.command("learn").refuses("10問中3問");
        }
    }
    message.says("The game is in <#");
    world.discord.next_post().shows_board_to(&[ALICE]).says("The game is on");
    insta::assert_snapshot!(seen.0);
    alice.click(&alice.command("forget"), "Confirm");
    alice.command("learn").refuses("Solved: 0 of 10");
}

#[test]
fn a_strategy_lesson_takes_several_moves_and_accepts_one_that_is_as_good() {
    let (world, mut seen) = (World::start(), Transcript::default());
    let alice = world.person(ALICE);
    let contents = seen.add(&alice.click(&alice.command("learn"), "Strategy course"));
    let first = seen.add(&alice.pick(&contents, "3. When to swap"));
    seen.add(alice.forge("try/when-to-swap/i15i13").says("Not yet").says("choose Swap"));
    let second = seen.add(alice.click(&first, "Swap").says("The computer answers: Black pawn i15 to i13"));
    seen.add(alice.click(&alice.pick(&second, "Pawn h4"), "Confirm").says("Right!"));
    seen.add(alice.forge("try/opening/i2i4").says("is as good").says("Keep your lead"));
    seen.add(
        alice.forge("try/guard-holder/e3f3").says("takes white pawn on h6").says("Try the white pawn on i4"),
    );
    alice.forge("try/notation/h2h4").says("Not yet");
    alice.forge("try/opening.3/e2e4").refuses("no longer works");
    alice.forge("strategy").says("Solved: 1 of 13");
    insta::assert_snapshot!(seen.0);
}
