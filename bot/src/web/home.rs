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
    user.require_home()?;
    let reader = Reader { user: user.call.user, language: user.call.language, is_local: user.site.is_local };
    user.ask(page::overview, (), move |(overview, solved)| Ok(Home::new(reader, &overview, &solved))).await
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
    user.require_sign_in()?;
    user.acting_once()
        .ask(page::answer_lobby, (ChallengeId(id), answer.accept), |game| Ok(game.map(|game| game.0)))
        .await
}

#[derive(Deserialize)]
pub struct AwayRequest {
    days: u32,
}

/// Answers with what `/away` would say.
pub async fn set_away(user: SignedIn, Json(AwayRequest { days }): Json<AwayRequest>) -> Answer<String> {
    user.require_sign_in()?;
    let language = user.call.language;
    let id = user.call.user;
    user.acting_once()
        .ask(page::set_away, days, move |away| {
            Ok(PlainText::new(language).say(availability::time_away(language, id, &away).text))
        })
        .await
}
