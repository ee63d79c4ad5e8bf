//! The doctor's visit to the board, by the address that players use.

use std::time::Duration;

use reqwest::{Client, Response, StatusCode, header, redirect};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::config::Web;
use crate::finding::Finding;
use crate::web::TEST_STREAM_LASTS;

const PATIENCE: Duration = Duration::from_secs(10);

pub async fn examine(web: &Web) -> Finding {
    match visit(web).await {
        Ok(()) => Finding::Well(format!("The page and its live updates come through {}.", web.url)),
        Err(cure) => Finding::Wrong(cure),
    }
}

async fn visit(web: &Web) -> Result<(), String> {
    let Web { url, listen } = web;
    let page = fetch(web, "").await?.text().await.unwrap_or_default();
    if !page.contains("Sovereign Chess") {
        return Err(format!(
            "{url} shows some other page. Have the proxy pass everything under that address on to {listen} (in Caddy, a path ends in *), or correct WEB_URL."
        ));
    }
    // A proxy that holds a stream back passes it on only when it has ended.
    let first_event =
        async { fetch(web, "api/test-stream").await?.chunk().await.map_err(|error| error.to_string()) };
    match timeout(TEST_STREAM_LASTS / 2, first_event).await {
        Ok(Ok(Some(chunk))) if chunk.starts_with(b"data:") => Ok(()),
        Ok(Err(cure)) => Err(cure),
        _ => Err("The page comes through, but its live updates are held back, so players would not see each other's moves. \
                  Turn off the proxy's buffering (`proxy_buffering off` in nginx), or use a tunnel that passes server-sent events."
            .into()),
    }
}

async fn fetch(web: &Web, path: &str) -> Result<Response, String> {
    let listen = web.listen;
    let url = format!("{}{path}", web.url);
    let client = Client::builder().timeout(PATIENCE).redirect(redirect::Policy::none()).build();
    let answer = async { client?.get(&url).send().await }.await;
    let (fault, cure) = match answer {
        Ok(response) if response.status().is_success() => return Ok(response),
        Ok(ref response) if let Some(target) = response.headers().get(header::LOCATION) => (
            format!("{url} leads on to {target:?}."),
            "Set WEB_URL to the address at which the page ends up, and put no login before it.".into(),
        ),
        Ok(response) => (format!("{url} answers {}.", response.status()), cure_for(response.status(), web)),
        Err(error) => (
            format!("Cannot reach {url}: {}.", anyhow::Error::from(error).root_cause()),
            "Check that the name leads to the proxy, that the proxy runs, that its port is open, and that its \
             certificate is one that browsers trust, not one that it has signed itself."
                .into(),
        ),
    };
    match timeout(PATIENCE, TcpStream::connect(listen)).await {
        Ok(Ok(_)) => Err(format!("{fault} {cure}")),
        _ => Err(format!(
            "{fault}\nNothing listens on {listen}. Start the bot, or restart it if its settings have changed, and run this again."
        )),
    }
}

fn cure_for(status: StatusCode, web: &Web) -> String {
    match status {
        StatusCode::FORBIDDEN => {
            "Have the proxy pass the Host header on unchanged. The bot's log names the one that it got."
                .into()
        }
        StatusCode::NOT_FOUND => {
            "Restart the bot if WEB_URL has changed. Otherwise have the proxy pass on everything \
            under that path, or correct the path in WEB_URL."
                .into()
        }
        StatusCode::BAD_REQUEST if web.url.scheme() == "http" => {
            "The proxy may expect HTTPS on that port. Begin WEB_URL with https://.".into()
        }
        _ => format!("Point the proxy at {}.", web.listen),
    }
}
