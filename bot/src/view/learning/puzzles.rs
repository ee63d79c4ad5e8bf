//! A puzzle: posed, answered and explained.

use sovereign_data::{Language, Rating, RatingChange};
use sovereign_engine::{Puzzle, Theme};
use sovereign_render::Scene;
use sovereign_rules::Move;
use sovereign_rules::any::{Act, Position, Record, Turn};
use strum::VariantArray;

use super::analysis::{Refutation, why};
use crate::service::PuzzleStage;
use crate::view::action::{Action, PickerSubject};
use crate::view::message::{Button, Message};
use crate::view::picking::screen::Picker;
use crate::view::picking::tree::Step;
use crate::view::play::board;
use crate::view::viewer::Viewer;
use crate::view::words;

pub fn theme(language: Language, theme: Theme) -> String {
    t!(language, &format!("choice-puzzle-{theme}"))
}

pub fn contents(language: Language, rating: Rating) -> Message {
    let themed = |&one: &Theme| Button::plain(theme(language, one), Action::Puzzle(Some(one)));
    Message::private(t!(language, "puzzles", rating = rating.rating.round(), count = rating.games))
        .with_buttons([next_button(language)].into_iter().chain(Theme::VARIANTS.iter().map(themed)))
}

fn next_button(language: Language) -> Button {
    Button::primary(t!(language, "button-next-puzzle"), Action::Puzzle(None))
}

/// The solution's turns up to a stage.
fn played(PuzzleStage { puzzle, step }: PuzzleStage) -> Option<Record> {
    let acts = puzzle.line.get(..2 * usize::from(step))?.iter().copied().map(Act::Move);
    Record::replay(puzzle.position.clone().into(), acts).ok()
}

pub fn position(stage: PuzzleStage) -> Option<Position> {
    stage.puzzle.at(stage.step.into()).map(Position::from)
}

/// The defense that has led to a stage.
pub fn defense(stage: PuzzleStage) -> Option<Turn> {
    played(stage)?.game().last_turn().cloned()
}

pub fn task(language: Language, stage @ PuzzleStage { puzzle, step }: PuzzleStage) -> String {
    let start = Position::from(puzzle.position.clone());
    let mate = if puzzle.is_mate() { puzzle.steps() - usize::from(step) } else { 0 };
    let answered =
        defense(stage).map(|turn| t!(language, "puzzle-right", defense = words::turn_label(language, &turn)));
    let task = t!(language, "puzzle-task", side = words::side(language, &start, start.turn()), mate = mate);
    words::lines([answered.unwrap_or_default(), task])
}

fn scene(stage: PuzzleStage, position: &Position) -> Scene {
    defense(stage).map_or_else(|| Scene::new(position), |turn| Scene::after(&turn))
}

pub fn pose(viewer: Viewer, stage: PuzzleStage, step: Step) -> Option<Message> {
    let (language, position) = (viewer.language, position(stage)?);
    let (scene, exit) = (scene(stage, &position), Action::PuzzleBoard(stage));
    let picker = Picker { subject: PickerSubject::Puzzle(stage), position: &position, viewer, scene, exit };
    let note = (step == Step::Start).then(|| t!(language, "puzzle-numbers"));
    Some(picker.at(step, |_| Vec::new())?.between(task(language, stage), note.unwrap_or_default()))
}

/// With no numbers to hide the pieces.
pub fn bare(viewer: Viewer, stage: PuzzleStage) -> Option<Message> {
    let (language, scene) = (viewer.language, scene(stage, &position(stage)?));
    Some(board::attach(Message::private(task(language, stage)), scene, viewer).with_buttons([
        Button::primary(t!(language, "button-move"), Action::Back(PickerSubject::Puzzle(stage), Step::Start)),
        Button::plain(t!(language, "button-solution"), Action::Solution(stage)),
        Button::plain(t!(language, "button-themes"), Action::Puzzles),
    ]))
}

fn rated(language: Language, change: Option<RatingChange>) -> String {
    let tell = |RatingChange { before, after }| {
        t!(
            language,
            "puzzle-rating",
            rating = after.round(),
            change = format!("{:+}", after.round() - before.round())
        )
    };
    change.map(tell).unwrap_or_default()
}

fn onward(language: Language, puzzle: &Puzzle) -> [Button; 2] {
    let more = t!(language, "button-same-theme", theme = theme(language, puzzle.theme));
    [next_button(language), Button::plain(more, Action::Puzzle(Some(puzzle.theme)))]
}

pub fn solved(
    viewer: Viewer,
    PuzzleStage { puzzle, step }: PuzzleStage,
    turn: &Turn,
    change: Option<RatingChange>,
) -> Message {
    let language = viewer.language;
    let defense =
        puzzle.line.get(2 * usize::from(step) + 1).and_then(|&reply| Turn::new(turn.after(), reply).ok());
    let upshot = match defense {
        Some(defense) => {
            let why = why(language, turn, None);
            t!(language, "puzzle-defense", why = why, defense = words::turn_label(language, &defense))
        }
        None => why(language, turn, Some(1)),
    };
    let text = words::lines([t!(language, "puzzle-solved", upshot = upshot), rated(language, change)]);
    board::attach(Message::private(text), Scene::after(turn), viewer).with_buttons(onward(language, puzzle))
}

/// What goes wrong, with the answer to it as a red arrow.
pub fn missed(viewer: Viewer, stage: PuzzleStage, turn: &Turn, change: Option<RatingChange>) -> Message {
    let (language, mut scene) = (viewer.language, Scene::after(turn));
    let upshot = match Refutation::of(turn) {
        Some(refutation) => {
            scene.attacks.extend(refutation.reply.squares());
            let answer = words::turn_label(language, &refutation.reply);
            match refutation.told(language) {
                _ if stage.puzzle.is_mate() => t!(language, "puzzle-no-mate", answer = answer),
                Some(told) => t!(language, "puzzle-refuted", answer = told),
                None => t!(language, "puzzle-chance-gone", answer = answer),
            }
        }
        None => t!(language, "analysis-drawn"),
    };
    let tried = t!(language, "lesson-wrong", tried = words::turn_label(language, turn));
    board::attach(Message::private(words::lines([tried, upshot, rated(language, change)])), scene, viewer)
        .with_buttons([
            Button::primary(
                t!(language, "button-try-again"),
                Action::Back(PickerSubject::Puzzle(stage), Step::Start),
            ),
            Button::plain(t!(language, "button-solution"), Action::Solution(stage)),
            Button::plain(t!(language, "button-next-puzzle"), Action::Puzzle(None)),
        ])
}

pub fn solution(viewer: Viewer, stage: PuzzleStage, change: Option<RatingChange>) -> Option<Message> {
    let (language, position) = (viewer.language, position(stage)?);
    let line: &[Move] = &stage.puzzle.line[2 * usize::from(stage.step)..];
    let (turn, mut scene) = (Turn::new(&position, line[0]).ok()?, Scene::new(&position));
    scene.last_move = turn.squares();
    let why = why(language, &turn, stage.puzzle.is_mate().then_some(line.len().div_ceil(2) as u32));
    let text = words::lines([
        t!(language, "puzzle-solution", right = words::turn_label(language, &turn), why = why),
        words::line(&position, line),
        rated(language, change),
    ]);
    Some(board::attach(Message::private(text), scene, viewer).with_buttons(onward(language, stage.puzzle)))
}
