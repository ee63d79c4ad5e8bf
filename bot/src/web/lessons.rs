//! The exercises of `/learn`, on the page.

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use sovereign_data::Language;
use ts_rs::TS;

use super::callers::{Answer, SignedIn};
use super::error::ErrorResponse;
use super::json::frame::Frame;
use super::json::game::Walkthrough;
use super::json::note::PlainText;
use crate::app::page;
use crate::service::{Lesson, LessonResult, LessonStage, Refusal};
use crate::view::learning::lessons;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    title: String,
    task: String,
    frame: Frame,
    step: u8,
    offers_swap: bool,
}

impl Exercise {
    fn new(language: Language, stage: LessonStage) -> Self {
        let game = stage.game();
        Self {
            title: lessons::title(language, stage.lesson),
            task: PlainText::new(language).say(lessons::task(language, stage)),
            frame: Frame::without_players(language, game.position(), game.last_turn(), true),
            step: stage.step,
            offers_swap: lessons::offers_swap(stage),
        }
    }
}

#[derive(Deserialize)]
pub struct TriedMove {
    text: String,
    #[serde(default)]
    step: u8,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonVerdict {
    is_solved: bool,
    text: String,
    frame: Frame,
    /// If the try was right, and the lesson goes on.
    next: Option<Exercise>,
    /// If it is solved.
    walkthrough: Option<Walkthrough>,
}

fn named(user: &SignedIn, name: &str) -> Result<&'static Lesson, ErrorResponse> {
    Lesson::named(name).ok_or_else(|| user.refuse(Refusal::OutsideLink))
}

pub async fn pose(user: SignedIn, Path(name): Path<String>) -> Answer<Exercise> {
    Ok(Json(Exercise::new(user.call.language, LessonStage::first(named(&user, &name)?))))
}

pub async fn answer(
    user: SignedIn,
    Path(name): Path<String>,
    Json(tried): Json<TriedMove>,
) -> Answer<LessonVerdict> {
    let stage = LessonStage::new(named(&user, &name)?, tried.step)
        .ok_or_else(|| user.refuse(Refusal::OutsideLink))?;
    let language = user.call.language;
    user.ask(move |service, call| {
        let result = page::try_lesson(service, call, stage, &tried.text)?;
        let (frame, next) = match &result {
            LessonResult::Onward { next, .. } => {
                (Exercise::new(language, *next).frame, Some(Exercise::new(language, *next)))
            }
            LessonResult::Solved { turn, .. } | LessonResult::Missed { turn, .. } => {
                (Frame::without_players(language, turn.after(), Some(turn), false), None)
            }
        };
        let text = PlainText::new(language).say(lessons::verdict(language, stage, &result));
        let walkthrough = match (&result, stage.lesson.record(stage.step)) {
            (LessonResult::Solved { turn, .. }, Some(mut record)) => {
                record.push(turn.act())?;
                Some(Walkthrough::new(language, record, []))
            }
            _ => None,
        };
        Ok(LessonVerdict {
            is_solved: matches!(result, LessonResult::Solved { .. }),
            text,
            frame,
            next,
            walkthrough,
        })
    })
    .await
}
