//! The home page, and what can be done from it.

use axum::Json;
use axum::extract::Path;
use serde::Deserialize;
use sovereign_data::ChallengeId;

use super::callers::{Answer, SignedIn};
use super::json::home::{Home, Reader};
use super::json::note::PlainText;
use crate::app::page;
use crate::view::play::availability;

pub async fn describe(user: SignedIn) -> Answer<Home> {
    let reader = Reader { user: user.call.user, language: user.call.language, is_local: user.site.is_local };
    user.ask(move |service, call| {
        Ok(Home::new(reader, &service.overview(call)?, &service.solved_lessons(call)?))
    })
    .await
}

#[derive(Deserialize)]
pub struct ChallengeAnswer {
    accept: bool,
}

/// Answers with the game, if one has begun.
pub async fn answer_challenge(
    user: SignedIn,
    Path(id): Path<u64>,
    Json(answer): Json<ChallengeAnswer>,
) -> Answer<Option<u64>> {
    user.acting_once()
        .ask(move |service, call| {
            Ok(page::answer_lobby(service, call, ChallengeId(id), answer.accept)?.map(|game| game.0))
        })
        .await
}

#[derive(Deserialize)]
pub struct AwayRequest {
    days: u32,
}

/// Answers with what `/away` would say.
pub async fn set_away(user: SignedIn, Json(AwayRequest { days }): Json<AwayRequest>) -> Answer<String> {
    user.acting_once()
        .ask(move |service, call| {
            let told = availability::time_away(call.language, call.user, &service.set_away(call, days)?);
            Ok(PlainText::new(call.language).say(told.text))
        })
        .await
}
