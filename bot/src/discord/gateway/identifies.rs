//! Asking Discord how to connect, and rationing new sessions.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::config::HOW_TO_GET_A_TOKEN;
use crate::discord::api_error::{self, ApiError};
use crate::discord::rest::{self, Api};

const START_ATTEMPTS: u32 = 6;
/// Identifies to leave unspent. Discord resets the token of a bot that uses up its day's allowance.
const RESERVE: u64 = 50;
/// Discord takes one identify in five seconds. The extra half second allows for the handshake before it.
const SPACING: Duration = Duration::from_millis(5_500);

#[derive(Deserialize)]
pub struct BotGateway {
    pub url: String,
    shards: u32,
    session_start_limit: SessionLimit,
}

#[derive(Deserialize)]
struct SessionLimit {
    remaining: u64,
    reset_after: u64,
}

/// Holds when the next shard may start.
#[derive(Default)]
pub struct Identifies(Mutex<Option<Instant>>);

impl Identifies {
    pub async fn wait_for_turn(&self, api: &Api, shards: u32) -> Result<BotGateway> {
        let mut next = self.0.lock().await;
        if let Some(next) = *next {
            sleep_until(next).await;
        }
        let gateway = ask(api, None).await?;
        let limit = &gateway.session_start_limit;
        if limit.remaining < RESERVE + u64::from(shards) {
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!(
                ?wait,
                "few of today's gateway sessions are left; waiting for Discord to renew them"
            );
            sleep(wait).await;
        }
        *next = Some(Instant::now() + SPACING);
        Ok(gateway)
    }
}

/// Asks Discord how many shards to start, which also shows whether the token works.
pub async fn shards_wanted(api: &Api) -> Result<u32> {
    Ok(ask(api, Some(START_ATTEMPTS)).await?.shards.max(1))
}

async fn ask(api: &Api, most_attempts: Option<u32>) -> Result<BotGateway> {
    let mut attempt = 0;
    loop {
        attempt += 1;
        match ask_once(api).await {
            Ok(gateway) => return Ok(gateway),
            Err(ApiError::Refused { status: 401, .. }) => return Err(rejected_token()),
            Err(failure) if Some(attempt) == most_attempts => bail!("cannot reach Discord: {failure}"),
            Err(failure) => tracing::warn!(%failure, "cannot reach Discord; trying again"),
        }
        sleep(api_error::backoff(attempt.min(START_ATTEMPTS))).await;
    }
}

pub async fn ask_once(api: &Api) -> Result<BotGateway, ApiError> {
    api.send_now(rest::get(Route::GatewayBot)).await
}

pub fn rejected_token() -> anyhow::Error {
    anyhow!("Discord rejected DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}")
}
