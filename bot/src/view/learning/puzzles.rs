//! A puzzle: posed, answered and explained.

use crate::view::play::parts;
use sovereign_data::{Language, Rating, RatingChange};
use sovereign_engine::{Puzzle, Theme};
use sovereign_render::Scene;
use sovereign_rules::{Position, Record, Status, Turn};
use strum::VariantArray;

use super::reasons::{given_up, punishment, sentences, why};
use crate::service::{PuzzleResult, PuzzleStage, Refutation, armies_lost};
use crate::view::action::{Action, LearningAction, PickerSubject};
use crate::view::commentary::Commentary;
use crate::view::message::{Button, Message};
use crate::view::picking::screen::{Help, Picker};
use crate::view::picking::tree::Step;
use crate::view::viewer::Viewer;
use crate::view::words;

pub fn theme(language: Language, theme: Theme) -> String {
    t!(language, &format!("choice-puzzle-{theme}"))
}

pub fn contents(language: Language, rating: Rating) -> Message {
    let themed = |&one: &Theme| Button::plain(theme(language, one), LearningAction::Puzzle(Some(one)));
    Message::private(t!(language, "puzzles", rating = rating.rating.round(), count = rating.games))
        .with_buttons([next_button(language)].into_iter().chain(Theme::VARIANTS.iter().map(themed)))
}

fn next_button(language: Language) -> Button {
    Button::primary(t!(language, "button-next-puzzle"), LearningAction::Puzzle(None))
}

/// The opponent's turn that has led to a stage, if that is known.
pub fn defense(stage: PuzzleStage) -> Option<Turn> {
    stage.record()?.game().last_turn().cloned()
}

pub fn task(language: Language, stage @ PuzzleStage { puzzle, step }: PuzzleStage) -> String {
    let start = puzzle.position.clone();
    let mate = if puzzle.is_mate() { puzzle.steps() - usize::from(step) } else { 0 };
    let answered = defense(stage).map(|turn| words::turn_label(language, &turn)).map(|label| {
        if step == 0 {
            t!(language, "puzzle-lead-in", played = label)
        } else {
            t!(language, "puzzle-right", defense = label)
        }
    });
    let task = t!(language, "puzzle-task", side = words::side(language, &start, start.turn()), mate = mate);
    let now = stage.position().unwrap_or(start);
    let controlled = now.controlled(now.turn());
    let sides = t!(
        language,
        "puzzle-sides",
        other = words::side(language, &now, now.variant().facing(now.turn())),
        count = controlled.iter().count(),
        colors = words::colors(language, controlled.iter())
    );
    words::lines([answered.unwrap_or_default(), task, sides])
}

fn scene(stage: PuzzleStage, position: &Position) -> Scene {
    defense(stage).map_or_else(|| Scene::new(position), |turn| Scene::after(&turn))
}

pub fn pose(viewer: Viewer, stage: PuzzleStage, step: Step) -> Option<Message> {
    let language = viewer.language;
    let position = stage.position()?;
    let scene = scene(stage, &position);
    let exit = LearningAction::PuzzleBoard(stage).into();
    let picker = Picker {
        subject: PickerSubject::Puzzle(stage),
        position: &position,
        viewer,
        help: Help::None,
        scene,
        exit,
    };
    let message = picker.at(step, |_| Vec::new())?.between(task(language, stage), String::new());
    Some(message.relabeling(&LearningAction::PuzzleBoard(stage).into(), t!(language, "button-more")))
}

/// The puzzle's board, with what can be done besides moving.
pub fn bare(viewer: Viewer, stage: PuzzleStage) -> Option<Message> {
    let language = viewer.language;
    let scene = scene(stage, &stage.position()?);
    Some(parts::attach(Message::private(task(language, stage)), scene, viewer).with_buttons([
        Button::primary(t!(language, "button-move"), Action::Back(PickerSubject::Puzzle(stage), Step::Start)),
        Button::plain(t!(language, "button-solution"), LearningAction::Solution(stage)),
        Button::plain(t!(language, "button-themes"), LearningAction::Puzzles),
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
    [next_button(language), Button::plain(more, LearningAction::Puzzle(Some(puzzle.theme)))]
}

/// What to say of a move that was tried at a stage.
pub fn verdict(language: Language, stage: PuzzleStage, turn: &Turn, result: &PuzzleResult) -> Commentary {
    let mut verdict = Commentary::new(String::new(), turn.squares());
    verdict.text = match result {
        PuzzleResult::Onward(next) => task(language, *next),
        PuzzleResult::Solved { rating, streak } => words::lines([
            t!(language, "puzzle-solved", settlement = why_right(language, stage, turn)),
            rated(language, *rating),
            streak.map(|streak| t!(language, "daily-streak", streak = streak)).unwrap_or_default(),
        ]),
        PuzzleResult::Missed { rating, refutation } => {
            verdict.attacks.extend(refutation.as_ref().and_then(|refutation| refutation.reply.squares()));
            words::lines([
                t!(language, "lesson-wrong", tried = words::turn_label(language, turn)),
                sentences([why_wrong(language, stage, refutation.as_deref()), given_up(language, turn)]),
                rated(language, *rating),
            ])
        }
    };
    verdict
}

fn why_right(language: Language, PuzzleStage { puzzle, step }: PuzzleStage, turn: &Turn) -> String {
    let Some(&[right, reply]) = puzzle.line.get(2 * usize::from(step)..).and_then(<[_]>::first_chunk) else {
        return why(language, turn, Some(1));
    };
    let Some(defense) = Turn::new(turn.after(), reply).ok().filter(|_| turn.played() == Some(right)) else {
        return match turn.after().status() {
            Status::Checkmate => why(language, turn, Some(1)),
            _ => t!(language, "puzzle-as-good", why = why(language, turn, None)),
        };
    };
    // An army that the answer takes straight back is not what the move has won.
    let reason = match turn.captured().filter(|_| armies_lost(&defense, turn.side()).next().is_some()) {
        Some(victim) => t!(language, "why-capture", victim = words::a_piece(language, victim)),
        None => why(language, turn, None),
    };
    t!(language, "puzzle-defense", why = reason, defense = words::turn_label(language, &defense))
}

fn why_wrong(language: Language, stage: PuzzleStage, refutation: Option<&Refutation>) -> String {
    let Some(refutation) = refutation else { return t!(language, "analysis-drawn") };
    let answer = words::turn_label(language, &refutation.reply);
    // An answer that the solution allows as well is not what is wrong with the move.
    let defense = stage.puzzle.line.get(2 * usize::from(stage.step) + 1).copied();
    match punishment(language, refutation) {
        _ if stage.puzzle.is_mate() => t!(language, "puzzle-no-mate", answer = answer),
        Some(told) if refutation.reply.played() != defense => t!(language, "puzzle-refuted", answer = told),
        _ => t!(language, "puzzle-chance-gone", answer = answer),
    }
}

pub fn verdict_message(
    viewer: Viewer,
    stage: PuzzleStage,
    turn: &Turn,
    result: &PuzzleResult,
) -> Option<Message> {
    let language = viewer.language;
    let buttons = match *result {
        PuzzleResult::Onward(next) => return pose(viewer, next, Step::Start),
        PuzzleResult::Solved { .. } => onward(language, stage.puzzle).to_vec(),
        PuzzleResult::Missed { .. } => vec![
            Button::primary(
                t!(language, "button-try-again"),
                Action::Back(PickerSubject::Puzzle(stage), Step::Start),
            ),
            Button::plain(t!(language, "button-solution"), LearningAction::Solution(stage)),
            Button::plain(t!(language, "button-next-puzzle"), LearningAction::Puzzle(None)),
        ],
    };
    Some(verdict(language, stage, turn, result).message(Scene::after(turn), viewer).with_buttons(buttons))
}

pub fn solution(language: Language, stage: PuzzleStage, rating: Option<RatingChange>) -> Option<Commentary> {
    let position = stage.position()?;

    let turns: Vec<_> = Record::replay(position, stage.remaining()).ok()?.turns().collect();
    let reason = |index: usize| {
        why(
            language,
            &turns[index],
            stage.puzzle.is_mate().then_some((turns.len() - index).div_ceil(2) as u32),
        )
    };
    let label = |index: usize| words::turn_label(language, &turns[index]);
    let first = turns.first()?;
    let mut lines = vec![t!(language, "puzzle-solution", right = label(0), why = reason(0))];
    lines.extend((1..turns.len()).step_by(2).map(|index| {
        if index + 1 < turns.len() {
            t!(
                language,
                "puzzle-then",
                defense = label(index),
                right = label(index + 1),
                why = reason(index + 1)
            )
        } else {
            t!(language, "puzzle-line", line = label(index))
        }
    }));
    lines.push(rated(language, rating));
    Some(Commentary::new(words::lines(lines), first.squares()))
}

pub fn solution_message(viewer: Viewer, stage: PuzzleStage, rating: Option<RatingChange>) -> Option<Message> {
    let message = solution(viewer.language, stage, rating)?.message(Scene::new(&stage.position()?), viewer);
    Some(message.with_buttons(onward(viewer.language, stage.puzzle)))
}
