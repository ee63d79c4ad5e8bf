//! The browser adapter: it serves the page in `web/page/`, and answers that page in JSON.

mod analysis;
mod caller;
mod error;
mod files;
mod games;
mod guard;
mod json;
mod listener;
mod puzzles;
mod session;
mod site;
mod stream;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use sovereign_data::Store;
use tokio::net::TcpListener;

use self::site::Site;
use crate::config::Web;
use crate::logging;
use crate::runtime::{self, Runtime};

const LOCAL_DATABASE: &str = "sovereign-web.db";

/// Serves the board with no Discord, until the process is told to stop.
pub fn run_alone(port: u16) -> Result<()> {
    logging::start(tracing_subscriber::layer::Identity::new(), &[]);
    let store =
        Store::open(Path::new(LOCAL_DATABASE)).with_context(|| format!("cannot open {LOCAL_DATABASE}"))?;
    let runtime = Runtime::new(store, None)?;
    Runtime::executor()?.block_on(async {
        let (stop, listener) =
            (runtime::stop_requested()?, bind((Ipv4Addr::LOCALHOST, port).into(), "--port").await?);
        let address = listener.local_addr()?;
        runtime.schedule();
        start(listener, Site::local(Arc::clone(&runtime), address));
        writeln!(io::stdout(), "http://{address}/")?;
        stop.await;
        runtime.shut_down().await;
        Ok(())
    })
}

pub async fn start_beside_bot(runtime: &Arc<Runtime>, web: &Web) -> Result<()> {
    let listener = bind(web.listen, "WEB_LISTEN").await?;
    let address = listener.local_addr()?;
    tracing::info!("the board listens on {address}, for {}", web.url);
    start(listener, Site::public(Arc::clone(runtime), address, &web.url));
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
    let routes = Router::new()
        .route("/", get(files::index))
        .route("/page/{*file}", get(files::file))
        .route("/api/words", get(files::words))
        .route("/api/session", get(session::describe).delete(session::revoke))
        .route("/api/lessons/{name}", get(session::lesson).post(session::try_lesson))
        .route("/api/puzzles", post(puzzles::next))
        .route("/api/puzzles/{id}", post(puzzles::answer))
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", post(games::act))
        .route("/api/games/{id}/events", get(stream::events))
        .route("/api/games/{id}/presence", post(stream::presence))
        .route("/api/games/{id}/record", get(games::record))
        .route("/api/games/{id}/hint", post(games::hint))
        .route("/api/games/{id}/review", post(games::review))
        .route("/api/line", post(analysis::line))
        .route("/api/read", post(analysis::read))
        .route("/api/setup", post(analysis::set_up))
        .route("/api/threats", post(analysis::threats))
        .route("/api/engine", post(analysis::engine));
    // A proxy may pass the address's path on, or strip it.
    let routes = match site.prefix.as_str() {
        "/" => routes,
        prefix => routes.clone().nest(prefix, routes),
    };
    routes
        .layer(DefaultBodyLimit::max(guard::MAX_BODY))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard::guard))
        .with_state(site)
}
