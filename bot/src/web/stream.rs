//! A game's changes, as server-sent events. Each is the whole state, so a page that missed some loses nothing.

use std::convert::Infallible;
use std::time::Duration;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use sovereign_data::GameId;
use tokio::sync::watch;

use super::caller::SignedIn;
use super::error::ErrorResponse;
use super::json::game::GameState;
use super::json::note::PlainText;
use super::site::StreamPlace;
use crate::app::acting;
use crate::service::{Failure, Fault, Refusal};

/// By this the page knows a quiet game from a dead connection.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// So often a state is sent anyway, which corrects the clocks after an outage, and ends an expired link.
const REFRESH: Duration = Duration::from_mins(2);

struct Watcher {
    holder: SignedIn,
    game: GameId,
    changes: watch::Receiver<()>,
    place: StreamPlace,
}

pub async fn events(holder: SignedIn, Path(id): Path<u64>) -> Result<impl IntoResponse, ErrorResponse> {
    let (site, game) = (&holder.visitor.site, GameId(id));
    let place = site.open_stream(holder.link.user).ok_or_else(|| {
        ErrorResponse::new(StatusCode::TOO_MANY_REQUESTS, t!(holder.visitor.language, "too-many-boards"))
    })?;
    let watcher = Watcher { changes: site.runtime.feed.watch(game), holder, game, place };
    let first = watcher.state().await?;
    let later = stream::unfold(watcher, |mut watcher| async {
        let stopping = watcher.place.site.runtime.stopping.clone();
        drop(stopping.run_until_cancelled(tokio::time::timeout(REFRESH, watcher.changes.changed())).await?);
        // On any failure the page connects again, and is told the cause then.
        Some((watcher.state().await.ok()?, watcher))
    });
    let events = stream::iter([first]).chain(later).map(Ok::<_, Infallible>);
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT))))
}

impl Watcher {
    /// The link is checked for each, as it may have been revoked.
    async fn state(&self) -> Result<Event, ErrorResponse> {
        let (SignedIn { link, secret, visitor, .. }, id) = (self.holder.clone(), self.game);
        let (language, is_local) = (visitor.language, visitor.site.is_local);
        let built = visitor.browse(move |service, now| {
            secret.map(|secret| service.link(&secret, now)).transpose()?;
            let sight = service.sight(&link, id, now)?;
            let game = &sight.snapshot.game;
            let state = GameState::new(
                &PlainText::about(language, game, is_local),
                &sight,
                &acting::own_sides(game, link.user),
            );
            Event::default().json_data(state).or(Err(Failure::from(Fault::Internal)))
        });
        built.await
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.place.site.runtime.note_absence(self.game, self.holder.link.user);
    }
}

#[derive(Deserialize)]
pub struct Presence {
    visible: bool,
}

pub async fn presence(
    holder: SignedIn,
    Path(id): Path<u64>,
    Json(Presence { visible }): Json<Presence>,
) -> Result<Json<()>, ErrorResponse> {
    let link = holder.link.clone();
    let noted = holder.visitor.browse(move |service, now| {
        let (_, game) = service.call_about(&link, GameId(id), now)?;
        game.seats.side_of(link.user).ok_or(Refusal::NotPlaying)?;
        match visible {
            true => service.presence.note_use(game.id, link.user, now),
            false => service.presence.note_absence(game.id, link.user),
        }
        Ok(())
    });
    noted.await.map(Json)
}
