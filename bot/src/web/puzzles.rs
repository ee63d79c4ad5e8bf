//! Puzzles, on the page.

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use sovereign_data::Language;
use sovereign_rules::Turn;
use ts_rs::TS;

use super::callers::{Answer, SignedIn};
use super::json::frame::Frame;
use super::json::game::Walkthrough;
use super::json::note::{Note, PlainText, Retry};
use crate::app::page;
use crate::service::{self, PuzzleResult, PuzzleStage, Refusal, Result};
use crate::view::learning::puzzles;

#[derive(Serialize, TS)]
pub struct Puzzle {
    id: u32,
    step: u8,
    task: String,
    frame: Frame,
}

impl Puzzle {
    fn new(language: Language, stage: PuzzleStage) -> Result<Self> {
        let position = stage.position().ok_or(Refusal::OutsideLink)?;
        Ok(Self {
            id: stage.puzzle.id(),
            step: stage.step,
            task: PlainText::new(language).say(puzzles::task(language, stage)),
            frame: Frame::without_players(language, &position, puzzles::defense(stage).as_ref(), true),
        })
    }
}

#[derive(Serialize, TS)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum PuzzleVerdict {
    Onward { next: Puzzle },
    Judged { is_over: bool, note: Box<Note>, frame: Frame, walkthrough: Option<Walkthrough> },
}

#[derive(Deserialize)]
pub struct PuzzleRequest {
    /// `daily` asks for the user's own puzzle of the day. Any other text that is no theme's name stands for all themes.
    #[serde(default)]
    theme: String,
}

pub async fn next(user: SignedIn, Json(wanted): Json<PuzzleRequest>) -> Answer<Puzzle> {
    let language = user.call.language;
    user.acting_once()
        .ask(move |service, call| {
            let stage = match wanted.theme.as_str() {
                "daily" => service.own_daily(call)?,
                theme => page::next_puzzle(service, call, theme.parse().ok())?,
            };
            Puzzle::new(language, stage)
        })
        .await
}

/// A puzzle that was given before, at its start.
pub async fn pose(user: SignedIn, Path(id): Path<u32>) -> Answer<Puzzle> {
    let puzzle = service::puzzle(id).ok_or_else(|| user.refuse(Refusal::PuzzleDropped))?;
    Puzzle::new(user.call.language, PuzzleStage { puzzle, step: 0 })
        .map(Json)
        .map_err(|failure| user.refuse(failure))
}

#[derive(Serialize, TS)]
pub struct Solver {
    rating: f64,
    streak: u32,
    /// The label of the daily puzzle, while it can count.
    daily: Option<String>,
    /// The label of their own mistakes that are due, and the first of those.
    due: Option<(String, Retry)>,
}

pub async fn solver(user: SignedIn) -> Answer<Solver> {
    user.ask(|service, call| {
        let today = service.today(call)?;
        let due = today.next_retry().and_then(|retry| {
            let played = crate::app::learning::turn_to_retry(service, call, retry).ok()?;
            let label = t!(call.language, "button-due-mistakes", count = today.drills.len());
            Some((label, Retry::new(&played, sovereign_rules::Act::Move(retry.better))))
        });
        Ok(Solver {
            due,
            daily: today.is_daily_open.then(|| t!(call.language, "button-own-daily", streak = today.streak)),
            rating: service.solver_rating(call)?.rating.round(),
            streak: service.solver_streak(call)?,
        })
    })
    .await
}

#[derive(Deserialize)]
pub struct PuzzleTry {
    step: u8,
    /// With no move, it asks for the solution.
    text: Option<String>,
}

pub async fn answer(
    user: SignedIn,
    Path(id): Path<u32>,
    Json(tried): Json<PuzzleTry>,
) -> Answer<PuzzleVerdict> {
    let puzzle = service::puzzle(id).ok_or_else(|| user.refuse(Refusal::PuzzleDropped))?;
    let stage = PuzzleStage { puzzle, step: tried.step };
    let position = stage.position().ok_or_else(|| user.refuse(Refusal::OutsideLink))?;
    let language = user.call.language;
    let plain = PlainText::new(language);
    let Some(text) = tried.text else {
        let show = move |rating| {
            let note = plain.note(puzzles::solution(language, stage, rating).ok_or(Refusal::OutsideLink)?);
            Ok(PuzzleVerdict::Judged {
                is_over: true,
                note: Box::new(note),
                frame: Frame::without_players(language, &position, None, false),
                walkthrough: stage
                    .record()
                    .map(|record| Walkthrough::new(language, record, stage.remaining())),
            })
        };
        return user.ask(move |service, call| show(service.give_up_puzzle(call, puzzle)?)).await;
    };
    user.ask(move |service, call| {
        let (turn, result) = page::try_puzzle(service, call, stage, &text)?;
        Ok(match result {
            PuzzleResult::Onward(next) => PuzzleVerdict::Onward { next: Puzzle::new(language, next)? },
            PuzzleResult::Solved { .. } | PuzzleResult::Missed { .. } => PuzzleVerdict::Judged {
                is_over: matches!(result, PuzzleResult::Solved { .. }),
                note: Box::new(plain.note(puzzles::verdict(language, stage, &turn, &result))),
                frame: Frame::without_players(language, turn.after(), Some(&turn), false),
                walkthrough: if matches!(result, PuzzleResult::Solved { .. }) {
                    solved(language, stage, &turn)
                } else {
                    None
                },
            },
        })
    })
    .await
}

/// The solver's own move, and the rest of the solution if it was that one's.
fn solved(language: Language, stage: PuzzleStage, turn: &Turn) -> Option<Walkthrough> {
    let mut record = stage.record()?;
    record.push(turn.act()).ok()?;
    let mut solution = stage.remaining();
    let later = if solution.next() == Some(turn.act()) { solution.collect() } else { Vec::new() };
    Some(Walkthrough::new(language, record, later))
}
