//! A game's changes, as server-sent events. Each is the whole state, so a page that missed some loses nothing.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use sovereign_data::GameId;
use tokio::sync::watch;

use super::callers::{Answer, SignedIn, Spectator};
use super::error::ErrorResponse;
use super::json::game::GameState;
use super::json::note::PlainText;
use super::site::StreamPlace;
use crate::app::page;
use crate::service::Fault;

/// A comment is sent this often, so that the page can tell a quiet game from a dead connection.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A state is sent at least this often, which corrects the clocks after an outage and ends an expired link.
const REFRESH: Duration = Duration::from_mins(2);

/// A player who reloads the page, or whose line drops for a moment, is not shown as gone.
const GONE_AFTER: Duration = Duration::from_secs(5);

pub const TEST_STREAM_LASTS: Duration = Duration::from_secs(8);

struct Watcher {
    user: Spectator,
    game: GameId,
    changes: watch::Receiver<()>,
    place: StreamPlace,
}

pub async fn events(mut user: Spectator, Path(id): Path<u64>) -> Result<impl IntoResponse, ErrorResponse> {
    let game = GameId(id);
    let too_many =
        || ErrorResponse::new(StatusCode::TOO_MANY_REQUESTS, t!(user.call.language, "too-many-boards"));
    let place = user.site.open_stream(user.call.user).ok_or_else(too_many)?;
    // Each state shows the time at which it is made, not the time at which the stream was opened.
    user.call.arrival = None;
    user.site.runtime.count_board(game, user.call.user, true);
    let watcher = Watcher { changes: user.site.runtime.feed.watch(game), user, game, place };
    let first = watcher.state().await?;
    let later = stream::unfold(watcher, |mut watcher| async {
        let stopping = watcher.place.site.runtime.stopping.clone();
        drop(stopping.run_until_cancelled(tokio::time::timeout(REFRESH, watcher.changes.changed())).await?);
        // On any failure the page connects again, and is told the cause then.
        Some((watcher.state().await.ok()?, watcher))
    });
    Ok(unbuffered(stream::iter([first]).chain(later)))
}

/// One event at once and one at the end, by which the doctor tells whether a proxy holds streams back.
pub async fn test() -> impl IntoResponse {
    unbuffered(stream::iter([Duration::ZERO, TEST_STREAM_LASTS]).then(async |wait| {
        tokio::time::sleep(wait).await;
        Event::default().data("test")
    }))
}

fn unbuffered(events: impl Stream<Item = Event> + Send + 'static) -> impl IntoResponse {
    let events = Sse::new(events.map(Ok::<_, Infallible>));
    ([("x-accel-buffering", "no")], events.keep_alive(KeepAlive::new().interval(HEARTBEAT)))
}

impl Watcher {
    async fn state(&self) -> Result<Event, ErrorResponse> {
        let language = self.user.call.language;
        let is_local = self.user.site.is_local;
        let game = self.game;
        let secrets = self.user.secrets();
        let event = self.user.ask(move |service, call| {
            let watched = page::watch(service, call, game, &secrets)?;
            let state =
                GameState::new(&PlainText::about(language, &watched.snapshot.game, is_local), &watched);
            Ok(Event::default().json_data(state).or(Err(Fault::Internal))?)
        });
        Ok(event.await?.0)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let runtime = Arc::clone(&self.place.site.runtime);
        let game = self.game;
        let user = self.user.call.user;
        runtime.note_absence(game, user);
        tokio::spawn(async move {
            tokio::time::sleep(GONE_AFTER).await;
            runtime.count_board(game, user, false);
        });
    }
}

#[derive(Deserialize)]
pub struct Presence {
    visible: bool,
}

pub async fn presence(user: SignedIn, Path(id): Path<u64>, Json(presence): Json<Presence>) -> Answer<()> {
    user.ask(move |service, call| service.note_presence(call, GameId(id), presence.visible)).await
}
