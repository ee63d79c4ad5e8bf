//! Puzzles, for chat and for the browser.

use sovereign_engine::Theme;
use sovereign_rules::Move;
use sovereign_rules::any::Turn;

use crate::service::{Call, PuzzleStage, Refusal, Result, Service, Try};
use crate::view::learning::puzzles;
use crate::view::picking::tree::Step;
use crate::view::{Message, Viewer};

fn solver(service: &Service, call: &Call, stage: PuzzleStage) -> Result<Viewer> {
    Ok(Viewer::new(call.language, service.settings(call)?, Some(stage.puzzle.position.turn().into())))
}

pub fn next(service: &Service, call: &Call, theme: Option<Theme>) -> Result<Message> {
    pose(service, call, service.next_puzzle(call, theme)?, Step::Start)
}

pub fn pose(service: &Service, call: &Call, stage: PuzzleStage, step: Step) -> Result<Message> {
    Ok(puzzles::pose(solver(service, call, stage)?, stage, step).ok_or(Refusal::UnknownButton)?)
}

pub fn ponder(service: &Service, call: &Call, stage: PuzzleStage) -> Result<Message> {
    Ok(puzzles::bare(solver(service, call, stage)?, stage).ok_or(Refusal::UnknownButton)?)
}

pub fn attempt(service: &Service, call: &Call, stage: PuzzleStage, tried: Move) -> Result<(Try, Message)> {
    let turn = puzzles::position(stage).and_then(|position| Turn::new(&position, tried).ok());
    let (turn, viewer) = (turn.ok_or(Refusal::UnknownButton)?, solver(service, call, stage)?);
    let outcome = service.try_puzzle(call, stage, tried)?;
    let message = match outcome {
        Try::Onward(next) => pose(service, call, next, Step::Start)?,
        Try::Solved(change, streak) => {
            let streak = streak.map(|streak| t!(call.language, "daily-streak", streak = streak));
            puzzles::solved(viewer, stage, &turn, change).noting(streak.unwrap_or_default())
        }
        Try::Missed(change) => puzzles::missed(viewer, stage, &turn, change),
    };
    Ok((outcome, message))
}

pub fn solution(service: &Service, call: &Call, stage: PuzzleStage) -> Result<Message> {
    let change = service.give_up_puzzle(call, stage.puzzle)?;
    Ok(puzzles::solution(solver(service, call, stage)?, stage, change).ok_or(Refusal::UnknownButton)?)
}
