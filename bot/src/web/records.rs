//! A game's moves:  as steps, as a file, and as an animation.

use axum::Json;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use sovereign_data::GameId;

use super::callers::{Answer, SignedIn, Spectator};
use super::error::ErrorResponse;
use super::json::game::audience;
use super::json::note::PlainText;
use super::json::steps::{Narrator, Steps};
use crate::app::records::Archive;
use crate::app::{self, page};
use crate::service::policy::seating;
use crate::view::club::{names, standings};
use crate::view::words;

/// A long game takes a while to tell, so that is done away from the quick answers.
pub async fn steps(user: Spectator, Path((id, skipped)): Path<(u64, usize)>) -> Answer<Steps> {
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
    user.compute(tell).await
}

/// Part of the file of all a user's games and studies.
#[derive(serde::Serialize, ts_rs::TS)]
pub struct ArchivePart {
    text: String,
    /// Where the next part begins.
    next: Option<usize>,
}

pub async fn archive(user: SignedIn, Path(first): Path<u32>) -> Answer<ArchivePart> {
    let Archive { text, range, count } =
        user.site.runtime.archive(&user.call, first).await.map_err(|failure| user.refuse(failure))?;
    Ok(Json(ArchivePart { text, next: (range.end < count).then_some(range.end) }))
}

/// The places in a game's tournament, in words.
pub async fn standings(user: SignedIn, Path(id): Path<u64>) -> Answer<String> {
    user.ask(move |service, call| {
        let tournament = service.tournament_of(call, GameId(id))?;
        let lines =
            [vec![names::title(call.language, &tournament)], standings::places(call.language, &tournament)];
        Ok(PlainText::new(call.language).say(words::lines(lines.concat())))
    })
    .await
}

/// The record, as `/export` gives it.
pub async fn export(user: Spectator, Path(id): Path<u64>) -> Answer<String> {
    user.ask(move |service, call| page::export(service, call, GameId(id))).await
}

pub async fn replay(user: Spectator, Path(id): Path<u64>) -> Result<impl IntoResponse, ErrorResponse> {
    let gif = user.run(move |service, call| {
        let job = app::records::replay(service, call, Some(GameId(id)))?;
        Ok(job.map(|message| message.attachment.map(|file| file.content.into_bytes())))
    });
    Ok(([(header::CONTENT_TYPE, "image/gif")], gif.await?.0.unwrap_or_default()))
}
