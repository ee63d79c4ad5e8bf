//! The lessons.

use sovereign_rules::Move;
use sovereign_rules::any::Turn;

use super::records::onlooker;
use crate::service::{Call, Lesson, Refusal, Result, Service};
use crate::view::Message;
use crate::view::learning::lessons;
use crate::view::picking::tree::Step;

pub fn contents(service: &Service, call: &Call) -> Result<Message> {
    Ok(lessons::contents(call.language, &service.solved_lessons(call)?))
}

pub fn exercise(service: &Service, call: &Call, lesson: &'static Lesson, step: Step) -> Result<Message> {
    Ok(lessons::exercise(onlooker(service, call)?, lesson, step).ok_or(Refusal::UnknownButton)?)
}

pub fn attempt(service: &Service, call: &Call, lesson: &'static Lesson, tried: Move) -> Result<Message> {
    let (viewer, turn) =
        (onlooker(service, call)?, Turn::new(&lesson.position(), tried).or(Err(Refusal::UnknownButton))?);
    let verdict = if service.try_lesson(call, lesson, &turn)? { lessons::solved } else { lessons::missed };
    Ok(verdict(viewer, lesson, &turn))
}
