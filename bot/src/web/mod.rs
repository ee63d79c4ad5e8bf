//! The browser adapter: it serves the page in `web/page/`, and answers that page in JSON.

mod address;
mod analysis;
mod callers;
mod client;
mod cookie;
mod editor;
mod error;
mod files;
mod games;
mod guard;
mod home;
mod json;
mod lessons;
mod listener;
mod puzzles;
mod ready_made;
mod records;
mod reviews;
mod rules;
mod session;
mod site;
mod stream;
mod studies;
mod trees;
#[cfg(test)]
mod types;

use crate::service::Secret;
use std::net::{Ipv4Addr, SocketAddr};

use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use tokio::net::TcpListener;

use self::address::Address;
use self::site::Site;
pub use self::stream::TEST_STREAM_LASTS;
use crate::config::Web;

use crate::runtime::Runtime;

/// Serves the board on loopback, to one user. Returns the link that signs them in.
pub async fn start_local(runtime: &Arc<Runtime>, port: u16) -> Result<String> {
    let listener = bind((Ipv4Addr::LOCALHOST, port).into(), "--port").await?;
    let address = listener.local_addr()?;
    let key = Secret::random().ok().context("the system gives no random numbers")?;
    let link = format!("http://{address}/#key={}", key.0);
    start(listener, Site::new(Arc::clone(runtime), Address::Local(address), Some(key)));
    Ok(link)
}

/// Serves the board to those who have links from the bot.
pub async fn start_public(runtime: &Arc<Runtime>, web: &Web) -> Result<()> {
    let listener = bind(web.listen, "WEB_LISTEN").await?;
    let address = listener.local_addr()?;
    tracing::info!("the board listens on {address}, for {}", web.url);
    start(listener, Site::new(Arc::clone(runtime), Address::public(web.url.clone()), None));
    Ok(())
}

async fn bind(address: SocketAddr, setting: &str) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}; {setting} chooses another place"))
}

fn start(listener: TcpListener, site: Site) {
    let site = Arc::new(site);
    let stopping = site.runtime.stopping.clone();
    tokio::spawn(stopping.run_until_cancelled_owned(listener::serve(listener, router(site))));
}

fn router(site: Arc<Site>) -> Router {
    let files =
        Router::new().route("/", get(files::index)).route("/v/{version}/{*file}", get(files::versioned));
    let api = Router::new()
        .route("/api/session", get(session::describe).delete(session::revoke))
        .route("/api/lessons/{name}", get(lessons::pose).post(lessons::answer))
        .route("/api/puzzles", post(puzzles::next))
        .route("/api/puzzles/{id}", get(puzzles::pose).post(puzzles::answer))
        .route("/api/solver", get(puzzles::solver))
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", post(games::act))
        .route("/api/games/{id}/events", get(stream::events))
        .route("/api/games/{id}/presence", post(stream::presence))
        .route("/api/games/{id}/steps/{skipped}", get(records::steps))
        .route("/api/games/{id}/export", get(records::export))
        .route("/api/games/{id}/replay", post(records::replay))
        .route("/api/games/{id}/rematch", post(games::follow_rematch))
        .route("/api/games/{id}/share", post(games::share).delete(games::stop_sharing))
        .route("/api/test-stream", get(stream::test))
        .route("/api/sign-in", post(session::sign_in).delete(session::sign_out))
        .route("/api/search", post(games::search))
        .route("/api/handover", post(session::hand_over))
        .route("/api/archive/{first}", get(records::archive))
        .route("/api/games/{id}/standings", get(records::standings))
        .route("/api/games/{id}/study", post(studies::of_game))
        .route("/api/studies", get(studies::list).post(studies::create))
        .route("/api/studies/{id}", get(studies::open).post(studies::change).delete(studies::delete))
        .route("/api/shared/{secret}", get(studies::open_shared))
        .route("/api/home", get(home::describe))
        .route("/api/challenges/{id}", post(home::answer_challenge))
        .route("/api/away", post(home::set_away))
        .route("/api/rules", get(rules::sections))
        .route("/api/games/{id}/hint", post(games::hint))
        .route("/api/games/{id}/review", post(reviews::of_game))
        .route("/api/review", post(reviews::of_line))
        .route("/api/retry", post(reviews::try_again))
        .route("/api/line", post(analysis::line))
        .route("/api/setup", post(editor::check))
        .route("/api/setup/read", post(editor::read))
        .route("/api/study/read", post(trees::read))
        .route("/api/study/read/{game}", post(trees::read))
        .route("/api/study/write", post(trees::write))
        .route("/api/threats", post(analysis::threats))
        .route("/api/engine", post(analysis::engine))
        .layer(DefaultBodyLimit::max(guard::MAX_FILE))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard::limit));
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(6));
    let files = files.route_layer(compression.clone()).route_layer(middleware::from_fn(ready_made::remember));
    let routes = api.layer(compression).merge(files);
    // A proxy may pass the address's path on, or strip it.
    let routes = match site.address.path() {
        "/" => routes,
        path => {
            // The page finds its files by addresses that are relative to the last slash.
            let add_slash = Redirect::temporary(path);
            routes.clone().nest(path, routes).route(path.trim_end_matches('/'), get(async || add_slash))
        }
    };
    routes.layer(middleware::from_fn_with_state(Arc::clone(&site), guard::guard)).with_state(site)
}
