//! What a link opens, and its holder's lessons.

use axum::Json;
use axum::extract::Path;
use serde::Deserialize;
use serde_json::{Value, json};
use sovereign_data::{Grant, Match, Settings, Theme};
use sovereign_rules::any::Turn;
use strum::VariantArray;

use super::analysis::as_line;
use super::caller::SignedIn;
use super::error::ErrorResponse;
use super::json::frame::Frame;
use super::json::note::PlainText;
use crate::service::{self, Call, LESSONS, Lesson, Refusal, Service};
use crate::view::learning::{lessons, puzzles};
use crate::view::play::status;
use crate::view::records::lists;
use crate::view::{Viewer, words};

pub async fn describe(holder: SignedIn) -> Result<Json<Value>, ErrorResponse> {
    let (call, link, is_local) = (holder.visit().call, holder.link.clone(), holder.visitor.site.is_local);
    let described = holder.visitor.browse(move |service, _| {
        let settings = service.settings(&call)?;
        let mut session = json!({
            "isLocal": is_local,
            "language": link.language.to_string(),
            "isDark": settings.theme == Theme::Dark,
            "hasLetters": settings.color_blind,
        });
        match link.grant {
            Grant::Game(game) => session["game"] = game.0.into(),
            Grant::Study(opening) => {
                session["opening"] = opening
                    .and_then(|id| service.imported(&call, id).ok())
                    .map(|game| as_line(&game.record))
                    .into();
                session["home"] = home(service, &call, is_local)?;
            }
            _ => return Err(Refusal::OutsideLink.into()),
        }
        Ok(session)
    });
    described.await.map(Json)
}

fn home(service: &Service, call: &Call, is_local: bool) -> service::Result<Value> {
    let (language, solved) = (call.language, service.solved_lessons(call)?);
    let listed = |game: &Match| {
        let plain = PlainText::about(language, game, is_local);
        let players = game.seats.sides().map(|side| words::player(language, game.seats[side].player));
        let standing = match game.finish {
            Some(finish) => status::result(language, game, finish),
            None => t!(language, "at-move", number = game.state.position().move_number()),
        };
        json!({ "id": game.id.0, "title": plain.say(lists::lineup(language, players)), "standing": plain.say(standing), "isLive": game.is_live() })
    };
    let lesson = |lesson: &'static Lesson| json!({ "name": lesson.name, "title": lessons::title(language, lesson), "isSolved": solved.contains(&lesson) });
    let games: Vec<_> = service.games_in_browser(call)?.iter().map(listed).collect();
    let theme = |&theme: &sovereign_engine::Theme| json!({ "name": theme.to_string(), "title": puzzles::theme(language, theme) });
    Ok(json!({
        "games": games,
        "lessons": LESSONS.iter().map(lesson).collect::<Vec<_>>(),
        "themes": sovereign_engine::Theme::VARIANTS.iter().map(theme).collect::<Vec<_>>(),
    }))
}

pub async fn revoke(holder: SignedIn) -> Result<Json<()>, ErrorResponse> {
    holder.serve(&holder.visit(), Service::revoke_links).await.map(Json)
}

fn named(holder: &SignedIn, name: &str) -> Result<&'static Lesson, ErrorResponse> {
    Lesson::named(name).ok_or_else(|| holder.visitor.refuse(Refusal::OutsideLink))
}

pub async fn lesson(holder: SignedIn, Path(name): Path<String>) -> Result<Json<Value>, ErrorResponse> {
    let (language, lesson) = (holder.own_visit()?.call.language, named(&holder, &name)?);
    let (plain, position) = (PlainText::new(language), lesson.position());
    Ok(Json(json!({
        "title": lessons::title(language, lesson),
        "task": plain.say(lessons::task(language, lesson)),
        "frame": Frame::new(&plain, &position, None, Some(position.turn()), |side| words::side(language, &position, side)),
    })))
}

#[derive(Deserialize)]
pub struct Try {
    text: String,
}

pub async fn try_lesson(
    holder: SignedIn,
    Path(name): Path<String>,
    Json(Try { text }): Json<Try>,
) -> Result<Json<Value>, ErrorResponse> {
    let (visit, lesson) = (holder.own_visit()?, named(&holder, &name)?);
    let judged = holder.serve(&visit, move |service, call| {
        let (language, position) = (call.language, lesson.position());
        let turn = Turn::new(&position, position.read_move(&text).map_err(Refusal::Move)?)?;
        let (plain, is_solved) = (PlainText::new(language), service.try_lesson(call, lesson, &turn)?);
        let verdict = if is_solved { lessons::solved } else { lessons::missed };
        Ok(json!({
            "isSolved": is_solved,
            "text": plain.say(verdict(Viewer::new(language, Settings::default(), None), lesson, &turn).text),
            "frame": Frame::new(&plain, turn.after(), Some(&turn), None, |side| words::side(language, turn.after(), side)),
        }))
    });
    judged.await.map(Json)
}
