use crate::Transcript;
use crate::loopback::{ALICE, Person, World};

/// The buttons that solve each exercise in turn.
const SOLUTIONS: [&[&str]; 10] = [
    &["Rook c3", "k3"],
    &["Pawn m7", "l7"],
    &["Pawn e4", "e5"],
    &["Bishop b9", "e12"],
    &["Navy knight n6", "l5"],
    &["Knight g4", "e5"],
    &["Pawn g6", "g7", "Queen"],
    &["Pawn j6", "j7", "King"],
    &["Defect to navy"],
    &["Red rook b8", "b16"],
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
