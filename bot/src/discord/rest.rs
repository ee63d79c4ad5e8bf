//! Requests to Discord's HTTP API.
//!
//! serenity builds them, but neither sends them nor reads their answers. Its limiter would hide a 429 from our count,
//! and its types fail on a null in any of the many fields that we never use.

use std::time::Duration;

use anyhow::Result;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{Http, HttpBuilder};
use serenity::http::{LightMethod, Request, Route};

use super::api_error::ApiError;
use super::throttle::Throttle;
use crate::config::Config;

const TIMEOUT: Duration = Duration::from_secs(15);
const IDLE_CONNECTIONS: usize = 16;
/// A request waits for a rate limit only if that is so short. Otherwise it fails, and the outbox tries it later.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
const TRIES_AGAINST_A_LIMIT: u32 = 3;

/// Has no `Debug`, so that the token cannot slip into a log.
pub struct Api {
    token: String,
    proxy: Option<String>,
    /// It follows no redirects, and adds no token by itself.
    pub(super) client: reqwest::Client,
    pub(super) throttle: Throttle,
}

/// An answer of which nothing is needed.
pub type Ignored = serde::de::IgnoredAny;

/// An answer of which only the id is needed.
#[derive(Deserialize)]
pub struct WithId<Id> {
    pub id: Id,
}

pub fn get(route: Route<'_>) -> Request<'_> {
    Request::new(route, LightMethod::Get)
}

pub fn with_json<'a>(method: LightMethod, route: Route<'a>, body: &serde_json::Value) -> Request<'a> {
    Request::new(route, method).body(Some(body.to_string().into()))
}

impl Api {
    pub fn new(config: &Config) -> Result<Self> {
        let builder = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS)
            .redirect(reqwest::redirect::Policy::none());
        Ok(Self {
            token: config.token()?.to_owned(),
            proxy: config.api_url.clone(),
            client: if config.api_url.is_some() { builder.no_proxy() } else { builder }.build()?,
            throttle: Throttle::new(),
        })
    }

    pub(super) fn token(&self) -> &str {
        &self.token
    }

    /// serenity's own client, with which poise answers an autocomplete.
    pub(super) fn for_poise(&self) -> Http {
        let builder = HttpBuilder::new(&self.token).client(self.client.clone()).ratelimiter_disabled(true);
        match &self.proxy {
            Some(url) => builder.proxy(url).build(),
            None => builder.build(),
        }
    }

    /// Sends a request in its turn, and waits out a short rate limit.
    pub(super) async fn send<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        let bucket = request.route_ref().ratelimiting_bucket();
        let mut tries_left = TRIES_AGAINST_A_LIMIT;
        loop {
            let wait = self.throttle.closed_for(bucket);
            if wait > LONGEST_WAIT || tries_left == 0 {
                return Err(ApiError::MustWait(wait));
            }
            tries_left -= 1;
            tokio::time::sleep(wait).await;
            self.throttle.take_turn().await;
            let (headers, answer) = self.exchange(request.clone(), TIMEOUT).await?;
            if let Err(ApiError::MustWait(wait)) = answer {
                let is_global = headers.contains_key("x-ratelimit-global");
                self.throttle.close((!is_global).then_some(bucket), wait);
                continue;
            }
            if let Some(wait) = wait_after_last_request(&headers) {
                self.throttle.close(Some(bucket), wait);
            }
            return answer;
        }
    }

    /// Sends a request at once, and only once: for what a user waits for, and what goes by an interaction's token.
    pub(super) async fn send_now<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        self.send_within(TIMEOUT, request).await
    }

    pub(super) async fn send_within<T: DeserializeOwned>(
        &self,
        patience: Duration,
        request: Request<'_>,
    ) -> Result<T, ApiError> {
        self.exchange(request, patience).await?.1
    }

    /// The outer error is that of a request which got no answer.
    async fn exchange<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        patience: Duration,
    ) -> Result<(HeaderMap, Result<T, ApiError>), ApiError> {
        let built = request.build(&self.client, &format!("Bot {}", self.token), self.proxy.as_deref());
        let built = built.map_err(|_| ApiError::Unsure("the request cannot be made".into()))?;
        let mut response = built.timeout(patience).send().await?;
        let status = response.status().as_u16();
        if matches!(status, 401 | 403 | 429) {
            self.throttle.count_refusal();
        }
        let headers = std::mem::take(response.headers_mut());
        Ok((headers, read_answer(status, &response.bytes().await?)))
    }
}

fn read_answer<T: DeserializeOwned>(status: u16, body: &[u8]) -> Result<T, ApiError> {
    if !(200..300).contains(&status) {
        return Err(ApiError::of_answer(status, &serde_json::from_slice(body).unwrap_or_default()));
    }
    // The error is left out, since it may quote a token.
    serde_json::from_slice(if body.is_empty() { b"null" } else { body })
        .map_err(|_| ApiError::Unsure("Discord's answer cannot be read".into()))
}

/// How long a route is closed, if this answer was to the last request that it takes for now.
fn wait_after_last_request(headers: &HeaderMap) -> Option<Duration> {
    let number = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
    if number("x-ratelimit-remaining")? > 0.0 {
        return None;
    }
    Duration::try_from_secs_f64(number("x-ratelimit-reset-after")?).ok()
}
