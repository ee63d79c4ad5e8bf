//! `/puzzle`, in chat and in the browser.

use std::collections::HashSet;

use serde_json::json;
use sovereign_engine::{Puzzle, Theme};
use sovereign_rules::Move;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, Person, Sent, World};

fn all() -> impl Iterator<Item = Puzzle> {
    include_str!("../../puzzles.tsv").lines().map(|line| line.parse().unwrap())
}

/// The one that a picker is open on.
pub fn posed(picker: &Sent) -> Puzzle {
    let id = picker.custom_id(picker.buttons()[0]).split('.').nth(1).unwrap();
    all().find(|puzzle| puzzle.id().to_string() == id).unwrap()
}

/// Finds the move among the picker's buttons, and confirms it.
pub fn pick(solver: &Person, picker: &Sent, wanted: Move) -> Option<Sent> {
    let mut labels = picker.buttons().into_iter().filter(|&label| label != "Back");
    labels.find_map(|label| match picker.custom_id(label).split('/').collect::<Vec<_>>()[..] {
        ["solve", _, confirmed] => {
            (confirmed == wanted.to_string()).then(|| solver.click(picker, label).clone())
        }
        [.., step] if step.strip_prefix("turn.").is_some_and(|other| other != wanted.to_string()) => None,
        _ => pick(solver, &solver.click(picker, label), wanted),
    })
}

pub fn solve(solver: &Person, picker: Sent) -> Sent {
    let line = posed(&picker).line;
    line.into_iter().step_by(2).fold(picker, |picker, right| pick(solver, &picker, right).unwrap())
}

fn wrong_move(puzzle: &Puzzle) -> Move {
    puzzle.position.legal_moves().into_iter().find(|&other| other != puzzle.line[0]).unwrap()
}

#[test]
fn a_right_move_gets_the_defense_a_wrong_one_its_answer_and_only_the_first_try_is_rated() {
    let world = World::start();
    let (alice, bob, mut seen) = (world.person(ALICE), world.person(BOB), Transcript::default());
    for is_mate in [true, false] {
        let puzzle = all().find(|puzzle| puzzle.steps() == 2 && puzzle.is_mate() == is_mate).unwrap();
        let open = |solver: &Person| solver.forge(&format!("back/puzzle.{}.0/start", puzzle.id())).clone();
        let onward = seen.add(pick(&alice, &open(&alice), puzzle.line[0]).unwrap().says("They answer"));
        seen.add(pick(&alice, &onward, puzzle.line[2]).unwrap().says("Solved!").says("(+"));

        let missed =
            seen.add(pick(&bob, &open(&bob), wrong_move(&puzzle)).unwrap().says("Not yet").says("(-"));
        assert!(
            !solve(&bob, bob.click(&missed, "Try again").clone()).says("Solved!").text().contains("rating")
        );
        seen.add(&bob.click(&missed, "Show the solution"));
    }
    assert_eq!(world.query::<u32>("SELECT sum(games) FROM puzzle_ratings"), 4);
    bob.click(&bob.command("forget"), "Confirm");
    assert_eq!(
        world.query::<u32>("SELECT (SELECT count(*) FROM solver_ratings) + count(*) FROM puzzle_attempts"),
        3
    );
    let words: Vec<_> = seen.0.lines().filter(|line| !line.starts_with(['[', 'f'])).collect();
    insta::assert_snapshot!(words.join("\n"));
}

#[test]
fn the_picker_does_not_give_a_mate_away_and_opens_with_no_numbers() {
    let world = World::start();
    let (alice, puzzle) = (world.person(ALICE), all().find(|puzzle| puzzle.line.len() == 1).unwrap());
    let at = |step: String| alice.forge(&format!("back/puzzle.{}.0/{step}", puzzle.id())).clone();
    let preview = at(format!("turn.{}", puzzle.line[0]));
    let destinations = alice.click(&preview, "Back");
    assert!(
        preview.buttons().contains(&"Confirm") && preview.text().matches("mate").count() == 1,
        "{preview}"
    );
    assert!(destinations.buttons().iter().all(|label| !label.contains("mate")));
    assert!(at("start".into()).buttons().iter().all(|label| !label.contains(" · ")));
    let bare = alice.click(&at("start".into()), "More");
    assert_eq!(bare.buttons(), ["Move", "Show the solution", "Themes"]);
}

#[test]
fn none_repeats_until_all_of_its_theme_are_used() {
    let world = World::start();
    let count = all().filter(|puzzle| puzzle.theme == Theme::Defection).count();
    let next =
        || posed(world.person(ALICE).slash("puzzle", json!({ "theme": "defection" })).refuses("Puzzle."));
    let given: HashSet<_> = (0..count).map(|_| next().id()).collect();
    assert!(given.len() == count && given.contains(&next().id()));
}

#[test]
fn they_are_in_the_browser_too() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let id = page.post("api/puzzles", json!({ "theme": "chain" })).json()["id"].take();
    let puzzle = all().find(|puzzle| id == puzzle.id() && puzzle.theme == Theme::Chain).unwrap();
    let answer = |step, tried: Move| {
        page.post(&format!("api/puzzles/{id}"), json!({ "step": step, "text": tried.to_string() }))
    };
    assert_eq!(answer(0, wrong_move(&puzzle)).json()["isOver"], false);
    let verdicts: Vec<_> =
        (0..puzzle.steps()).map(|step| answer(step, puzzle.line[2 * step]).json()).collect();
    assert_eq!(verdicts.last().unwrap()["isOver"], true);
    assert_eq!(answer(9, puzzle.line[0]).status, 403);
}

#[test]
fn an_old_button_for_a_puzzle_that_was_dropped_says_so() {
    let world = World::start();
    for id in ["solve/7.0/e2e4", "solution/7.0", "back/puzzle.7.1/start"] {
        world.person(ALICE).forge(id).refuses("That puzzle has been withdrawn");
    }
}
