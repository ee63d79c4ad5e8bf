//! The holder's puzzles.

use axum::Json;
use axum::extract::Path;
use serde::Deserialize;
use serde_json::{Value, json};
use sovereign_data::Language;
use sovereign_rules::any::{Position, Turn};

use super::caller::SignedIn;
use super::error::ErrorResponse;
use super::json::frame::Frame;
use super::json::note::PlainText;
use crate::app;
use crate::service::{self, PuzzleStage, Refusal, Try};
use crate::view::learning::puzzles;
use crate::view::words;

fn frame(language: Language, position: &Position, last: Option<&Turn>, is_open: bool) -> Frame {
    let mover = is_open.then(|| position.turn());
    Frame::new(&PlainText::new(language), position, last, mover, |side| words::side(language, position, side))
}

fn posed(language: Language, stage: PuzzleStage) -> service::Result<Value> {
    let position = puzzles::position(stage).ok_or(Refusal::OutsideLink)?;
    Ok(json!({
        "id": stage.puzzle.id(),
        "step": stage.step,
        "task": PlainText::new(language).say(puzzles::task(language, stage)),
        "frame": frame(language, &position, puzzles::defense(stage).as_ref(), true),
    }))
}

#[derive(Deserialize)]
pub struct Wanted {
    /// Any that is no theme's name stands for all.
    #[serde(default)]
    theme: String,
}

pub async fn next(
    holder: SignedIn,
    Json(Wanted { theme }): Json<Wanted>,
) -> Result<Json<Value>, ErrorResponse> {
    let visit = holder.own_visit()?;
    let given = holder.serve(&visit, move |service, call| {
        posed(call.language, service.next_puzzle(call, theme.parse().ok())?)
    });
    given.await.map(Json)
}

#[derive(Deserialize)]
pub struct Answer {
    step: u8,
    /// With none, it asks for the solution.
    text: Option<String>,
}

pub async fn answer(
    holder: SignedIn,
    Path(id): Path<u32>,
    Json(Answer { step, text }): Json<Answer>,
) -> Result<Json<Value>, ErrorResponse> {
    let visit = holder.own_visit()?;
    let judged = holder.serve(&visit, move |service, call| {
        let stage = PuzzleStage { puzzle: service::puzzle(id).ok_or(Refusal::OutsideLink)?, step };
        let (language, position) = (call.language, puzzles::position(stage).ok_or(Refusal::OutsideLink)?);
        let Some(text) = text else {
            let note = PlainText::new(language).note(app::puzzles::solution(service, call, stage)?);
            return Ok(
                json!({ "isOver": true, "note": note, "frame": frame(language, &position, None, false) }),
            );
        };
        let tried = position.read_move(&text).map_err(Refusal::Move)?;
        let (turn, (outcome, message)) =
            (Turn::new(&position, tried)?, app::puzzles::attempt(service, call, stage, tried)?);
        Ok(match outcome {
            Try::Onward(next) => json!({ "next": posed(language, next)? }),
            _ => json!({
                "isOver": matches!(outcome, Try::Solved(..)),
                "note": PlainText::new(language).note(message),
                "frame": frame(language, turn.after(), Some(&turn), false),
            }),
        })
    });
    judged.await.map(Json)
}
