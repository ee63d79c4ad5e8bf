//! The lessons, the puzzles, analysis and advice in chat.

use sovereign_data::{GameId, Grant};
use sovereign_rules::Move;
use sovereign_rules::any::Turn;

use super::puzzles;
use super::records::{onlooker, viewer};
use super::response::Response;
use crate::service::{AnalysisOf, Call, GameVersion, Lesson, Refusal, Result, Service, Target};
use crate::view::learning::{analysis, exploring, lessons, review};
use crate::view::picking::tree::Step;
use crate::view::play::link;
use crate::view::{self, Action, Advice, Message, Mistake, PickerSubject};

/// Their buttons.
pub fn press(service: &Service, call: &Call, action: Action) -> Result<Response> {
    Ok(Response::update(match action {
        Action::Learn => return Ok(Response::new(contents(service, call)?)),
        Action::Lessons => contents(service, call)?,
        Action::Choose(PickerSubject::Lesson(lesson), step)
        | Action::Back(PickerSubject::Lesson(lesson), step) => exercise(service, call, lesson, step)?,
        Action::TryLesson(lesson, tried) => attempt(service, call, lesson, tried)?,
        Action::Choose(PickerSubject::Analysis(id, acts), Step::Turn(chosen)) => {
            exploring::next(onlooker(service, call)?, id, &service.explore(call, id, acts, chosen)?)
        }
        Action::Choose(PickerSubject::Analysis(id, acts), step)
        | Action::Back(PickerSubject::Analysis(id, acts), step) => {
            exploring::picker(onlooker(service, call)?, id, &service.analysis(call, id, acts)?, step)
                .ok_or(Refusal::UnknownButton)?
        }
        Action::Analysis(id, acts) => {
            exploring::overview(onlooker(service, call)?, id, &service.analysis(call, id, acts)?)
        }
        Action::Puzzle(theme) => puzzles::next(service, call, theme)?,
        Action::Puzzles => view::learning::puzzles::contents(call.language, service.solver_rating(call)?),
        Action::Choose(PickerSubject::Puzzle(stage), step)
        | Action::Back(PickerSubject::Puzzle(stage), step) => puzzles::pose(service, call, stage, step)?,
        Action::TryPuzzle(stage, tried) => puzzles::attempt(service, call, stage, tried)?.1,
        Action::PuzzleBoard(stage) => puzzles::ponder(service, call, stage)?,
        Action::Solution(stage) => puzzles::solution(service, call, stage)?,
        Action::ShowHint(version, advice) => show_hint(service, call, version, &advice)?,
        Action::ShowMistake(game, mistake) => {
            return Ok(Response::new(show_mistake(service, call, game, &mistake)?));
        }
        // What is left is a study, which an adapter that offers it asks for as one.
        _ => return Err(Refusal::UnknownButton.into()),
    }))
}

pub fn show_hint(service: &Service, call: &Call, version: GameVersion, advice: &Advice) -> Result<Message> {
    let game = service.game_to_move(call, Target::At(version))?.game;
    Ok(analysis::hint(viewer(service, call, &game)?, &game, advice).ok_or(Refusal::UnknownButton)?)
}

pub fn show_mistake(service: &Service, call: &Call, id: GameId, mistake: &Mistake) -> Result<Message> {
    let (game, record) = service.recorded_game(call, Some(id))?;
    Ok(review::mistake(viewer(service, call, &game)?, &game, &record, mistake)
        .ok_or(Refusal::UnknownButton)?)
}

pub fn analyze(service: &Service, call: &Call, subject: AnalysisOf) -> Result<Message> {
    let (id, record) = service.begin_analysis(call, subject)?;
    Ok(match service.board_url {
        Some(_) => link::to_analysis(call.language, &service.address(call, Grant::Study(Some(id)))?),
        None => exploring::next(onlooker(service, call)?, id, &record),
    })
}

pub fn contents(service: &Service, call: &Call) -> Result<Message> {
    Ok(lessons::contents(call.language, &service.solved_lessons(call)?))
}

fn exercise(service: &Service, call: &Call, lesson: &'static Lesson, step: Step) -> Result<Message> {
    Ok(lessons::exercise(onlooker(service, call)?, lesson, step).ok_or(Refusal::UnknownButton)?)
}

fn attempt(service: &Service, call: &Call, lesson: &'static Lesson, tried: Move) -> Result<Message> {
    let (viewer, turn) =
        (onlooker(service, call)?, Turn::new(&lesson.position(), tried).or(Err(Refusal::UnknownButton))?);
    let verdict = if service.try_lesson(call, lesson, &turn)? { lessons::solved } else { lessons::missed };
    Ok(verdict(viewer, lesson, &turn))
}
