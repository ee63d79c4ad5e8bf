//! A game's moves:  as steps, as a file, and as an animation.

use axum::Json;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use sovereign_data::GameId;

use super::callers::{Answer, SignedIn};
use super::error::ErrorResponse;
use super::json::game::audience;
use super::json::note::PlainText;
use super::json::steps::{Narrator, Steps};
use crate::app::{self, page};
use crate::runtime::Asker;
use crate::service::policy::seating;

/// A long game takes a while to tell, so that is done away from the quick answers.
pub async fn steps(user: SignedIn, Path((id, skipped)): Path<(u64, usize)>) -> Answer<Steps> {
    const TOLD_AT_ONCE: u32 = 400;
    let Json((game, record)) =
        user.ask(move |service, call| service.recorded_game(call, Some(GameId(id)))).await?;
    let own: Vec<_> =
        game.seats.sides().filter(|&side| seating::plays(&game, user.call.user, side)).collect();
    let plain = PlainText::about(user.call.language, &game, user.site.is_local);
    let is_short = game.state.turns() <= TOLD_AT_ONCE;
    let tell = move || {
        Ok(Narrator { audience: audience(plain.language, &own), plain: &plain, game: &game }
            .steps(&record, skipped))
    };
    if is_short {
        return user.ask(move |_, _| tell()).await;
    }
    user.site
        .runtime
        .compute(Asker::SignedIn(user.call.user), tell)
        .await
        .map(Json)
        .map_err(|failure| user.refuse(failure))
}

/// The record, as `/export` gives it.
pub async fn export(user: SignedIn, Path(id): Path<u64>) -> Answer<String> {
    user.ask(move |service, call| page::export(service, call, GameId(id))).await
}

pub async fn replay(user: SignedIn, Path(id): Path<u64>) -> Result<impl IntoResponse, ErrorResponse> {
    let gif = user.run(move |service, call| {
        let job = app::records::replay(service, call, Some(GameId(id)))?;
        Ok(job.map(|message| message.attachment.map(|file| file.content.into_bytes())))
    });
    Ok(([(header::CONTENT_TYPE, "image/gif")], gif.await?.0.unwrap_or_default()))
}
