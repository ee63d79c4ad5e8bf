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
        return Err(format!("{url} shows some other page. Point the proxy at {listen}, or correct WEB_URL."));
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
    let fault = match answer {
        Ok(response) if response.status().is_success() => return Ok(response),
        Ok(ref response) if let Some(target) = response.headers().get(header::LOCATION) => {
            format!(
                "{url} leads on to {target:?}. Set WEB_URL to the address at which the page ends up, and put no login before it."
            )
        }
        Ok(response) => {
            let cure = match response.status() {
                StatusCode::FORBIDDEN => "Have the proxy pass the Host header on unchanged. The bot's log names the one that it got.".into(),
                StatusCode::NOT_FOUND => "Have the proxy pass on everything under that path, or correct the path in WEB_URL.".into(),
                _ => format!("Point the proxy at {listen}."),
            };
            format!("{url} answers {}. {cure}", response.status())
        }
        Err(error) => format!(
            "Cannot reach {url}: {}. Check that the name leads to the proxy, that the proxy runs and has a certificate, and that its port is open.",
            anyhow::Error::from(error).root_cause()
        ),
    };
    match timeout(PATIENCE, TcpStream::connect(listen)).await {
        Ok(Ok(_)) => Err(fault),
        _ => Err(format!("Nothing listens on {listen}. Start the bot, and run this again.\n{fault}")),
    }
}
