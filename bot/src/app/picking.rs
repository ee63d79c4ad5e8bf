//! The picker's steps: in a game, a lesson, a puzzle or an analysis.

use sovereign_rules::{Move, Role};

use super::learning::turn_to_retry;
use super::records::{mover, onlooker, solver};
use super::response::{Answer, Response};
use super::{command, studies};
use crate::service::policy::seating::is_solo;
use crate::service::{Call, GameCommand, GameVersion, MoveInput, Refusal, Result, Service, Target};
use crate::view::learning::{lessons, puzzles, review};
use crate::view::picking::screen;
use crate::view::picking::tree::Step;
use crate::view::play::{board, picker};
use crate::view::{Action, LearningAction, PickerSubject};

/// Opens the picker on the game as it is now, even from an old board.
pub fn open(service: &Service, call: &Call, seen: Target) -> Result<Response> {
    let snapshot = service.game_to_move(call, seen.at_any_revision())?;
    let picker = picker::opened(&snapshot, call.language).ok_or(Refusal::GameOver)?;
    let is_newer = seen.revision().is_some_and(|revision| revision != snapshot.game.revision);
    if !is_newer {
        return Ok(Response::new(picker));
    }
    // Where the bot cannot post, a press is its one chance to bring the board up to date.
    if call.is_message_public
        && call.barrier.is_some()
        && is_solo(&snapshot.game)
        && snapshot.game.table.venue == call.venue
    {
        return Ok(Response::new(picker).after(board::public(&snapshot)));
    }
    Ok(Response::new(picker.between(t!(call.language, "picker-newer"), String::new())))
}

/// Opens the box for typing a move. In a game it is for the position as it is now, even from an old board.
pub fn open_form(service: &Service, call: &Call, mut subject: PickerSubject) -> Result<Response> {
    if let PickerSubject::Game(seen) = &mut subject {
        *seen = GameVersion::of(&service.game_to_move(call, Target::Game(seen.game))?.game);
    }
    Ok(Answer::Form(board::move_form(call.language, subject)).into())
}

/// What a move that was typed in that box asks for.
pub fn typed(service: &Service, call: &Call, subject: PickerSubject, text: String) -> Result<Action> {
    let position = match subject {
        PickerSubject::Game(version) => {
            return Ok(Action::command_at(version, GameCommand::Move(MoveInput::Typed(text))));
        }
        PickerSubject::Lesson(stage) => {
            let tried = stage.game().position().read_act(&text).map_err(Refusal::Move)?;
            return Ok(LearningAction::TryLesson(stage, tried).into());
        }
        PickerSubject::Retry(retry) => turn_to_retry(service, call, retry)?.before().clone(),
        PickerSubject::Puzzle(stage) => stage.position().ok_or(Refusal::UnknownButton)?,
        PickerSubject::Study(id, spot) => {
            studies::view(service, call, id, Some(spot))?.place.line.game().position().clone()
        }
    };
    Ok(screen::confirmation(subject, position.read_move(&text).map_err(Refusal::Move)?, false))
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
        (PickerSubject::Study(id, spot), Step::Turn(chosen)) => {
            studies::play(service, call, id, spot, chosen).map(Response::update)
        }
        _ => show(service, call, subject, step),
    }
}

pub fn show(service: &Service, call: &Call, subject: PickerSubject, step: Step) -> Result<Response> {
    let message = match subject {
        PickerSubject::Game(version) => return show_in_game(service, call, Target::At(version), step),
        PickerSubject::Lesson(lesson) => lessons::exercise(onlooker(service, call)?, lesson, step),
        PickerSubject::Retry(retry) => {
            let played = turn_to_retry(service, call, retry)?;
            review::retry_picker(mover(service, call, played.side())?, retry, &played, step)
        }
        PickerSubject::Puzzle(stage) => puzzles::pose(solver(service, call, stage)?, stage, step),
        PickerSubject::Study(id, spot) => studies::view(service, call, id, Some(spot))?.picker(step),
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
