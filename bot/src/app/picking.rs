//! The picker's steps: in a game, a lesson, a puzzle or an analysis.

use sovereign_rules::{Move, Role};

use super::command;
use super::learning::position_to_retry;
use super::records::{mover, onlooker, solver};
use super::response::Response;
use crate::service::{Call, GameCommand, MoveInput, Refusal, Result, Service, Target};
use crate::view::learning::{exploring, lessons, puzzles, review};
use crate::view::picking::tree::Step;
use crate::view::play::picker;
use crate::view::{Message, PickerSubject};

/// Opens the picker on the game as it is now, even from an old board.
pub fn open(service: &Service, call: &Call, seen: Target) -> Result<Message> {
    let snapshot = service.game_to_move(call, seen.at_any_revision())?;
    let picker = picker::opened(&snapshot, call.language).ok_or(Refusal::GameOver)?;
    let is_newer = seen.revision().is_some_and(|revision| revision != snapshot.game.revision);
    Ok(if is_newer { picker.between(t!(call.language, "picker-newer"), String::new()) } else { picker })
}

pub fn choose(service: &Service, call: &Call, subject: PickerSubject, step: Step) -> Result<Response> {
    // A move that makes a new king is always confirmed, since a slip there could lose the game.
    let makes_king =
        |chosen: Move| matches!(chosen, Move::Defect { .. }) || chosen.promotion() == Some(Role::King);
    match (subject, step) {
        (PickerSubject::Game(version), Step::Turn(chosen))
            if !makes_king(chosen) && !service.settings(call)?.confirms =>
        {
            command::perform(
                service,
                call,
                Target::At(version),
                &GameCommand::Move(MoveInput::Chosen(chosen)),
            )
        }
        (PickerSubject::Analysis(id, acts), Step::Turn(chosen)) => {
            let line = service.explore(call, id, acts, chosen)?;
            Ok(Response::update(exploring::next(onlooker(service, call)?, id, &line)))
        }
        _ => show(service, call, subject, step),
    }
}

pub fn show(service: &Service, call: &Call, subject: PickerSubject, step: Step) -> Result<Response> {
    let message = match subject {
        PickerSubject::Game(version) => return show_in_game(service, call, Target::At(version), step),
        PickerSubject::Lesson(lesson) => lessons::exercise(onlooker(service, call)?, lesson, step),
        PickerSubject::Retry(retry) => {
            let position = position_to_retry(service, call, retry)?;
            review::retry_picker(mover(service, call, position.turn())?, retry, &position, step)
        }
        PickerSubject::Puzzle(stage) => puzzles::pose(solver(service, call, stage)?, stage, step),
        PickerSubject::Analysis(id, acts) => {
            exploring::picker(onlooker(service, call)?, id, &service.analysis(call, id, acts)?, step)
        }
    };
    Ok(Response::update(message.ok_or(Refusal::UnknownButton)?))
}

fn show_in_game(service: &Service, call: &Call, target: Target, step: Step) -> Result<Response> {
    let snapshot = service.game_to_move(call, target)?;
    let message = match step {
        Step::Start => picker::opened(&snapshot, call.language),
        _ => picker::picker(&snapshot, call.language, step),
    };
    Ok(Response::update(message.ok_or(Refusal::UnknownButton)?))
}
