//! The exercises of `/learn`, on the page.

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::callers::{Answer, SignedIn};
use super::error::ErrorResponse;
use super::json::frame::Frame;
use super::json::note::PlainText;
use crate::app::page;
use crate::service::{Lesson, Refusal};
use crate::view::learning::lessons;

#[derive(Serialize, TS)]
pub struct Exercise {
    title: String,
    task: String,
    frame: Frame,
}

#[derive(Deserialize)]
pub struct TriedMove {
    text: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonVerdict {
    is_solved: bool,
    text: String,
    frame: Frame,
}

fn named(user: &SignedIn, name: &str) -> Result<&'static Lesson, ErrorResponse> {
    user.require_home()?;
    Lesson::named(name).ok_or_else(|| user.refuse(Refusal::OutsideLink))
}

pub async fn pose(user: SignedIn, Path(name): Path<String>) -> Answer<Exercise> {
    let lesson = named(&user, &name)?;
    let language = user.call.language;
    Ok(Json(Exercise {
        title: lessons::title(language, lesson),
        task: PlainText::new(language).say(lessons::task(language, lesson)),
        frame: Frame::without_players(language, &lesson.position(), None, true),
    }))
}

pub async fn answer(
    user: SignedIn,
    Path(name): Path<String>,
    Json(tried): Json<TriedMove>,
) -> Answer<LessonVerdict> {
    let lesson = named(&user, &name)?;
    let language = user.call.language;
    user.ask(page::try_lesson, (lesson, tried.text), move |(turn, is_solved)| {
        let text = if is_solved {
            lessons::praise(language, lesson)
        } else {
            lessons::correction(language, lesson, &turn)
        };
        let frame = Frame::without_players(language, turn.after(), Some(&turn), false);
        Ok(LessonVerdict { is_solved, text: PlainText::new(language).say(text), frame })
    })
    .await
}
