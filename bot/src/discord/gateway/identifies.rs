//! Asking Discord how to connect, and rationing new sessions.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::{BotGateway, Http};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::config::HOW_TO_GET_A_TOKEN;
use crate::discord::api_error::{self, ApiError};

const START_ATTEMPTS: u32 = 6;
/// Identifies to leave unspent. Discord resets the token of a bot that uses up its day's allowance.
const RESERVE: u64 = 50;
/// Discord takes one identify in five seconds. The extra half second allows for the handshake before it.
const SPACING: Duration = Duration::from_millis(5_500);

/// Holds when the next shard may start.
#[derive(Default)]
pub struct Identifies(Mutex<Option<Instant>>);

impl Identifies {
    pub async fn wait_for_turn(&self, http: &Http, shards: u32) -> Result<BotGateway> {
        let mut next = self.0.lock().await;
        if let Some(next) = *next {
            sleep_until(next).await;
        }
        let gateway = ask(http, None).await?;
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
pub async fn shards_wanted(http: &Http) -> Result<u32> {
    Ok(ask(http, Some(START_ATTEMPTS)).await?.shards.max(1))
}

async fn ask(http: &Http, most_attempts: Option<u32>) -> Result<BotGateway> {
    let mut attempt = 0;
    loop {
        attempt += 1;
        match api_error::attempt(http.get_bot_gateway()).await {
            Ok(gateway) => return Ok(gateway),
            Err(ApiError::Refused { status: 401, .. }) => return Err(rejected_token()),
            Err(failure) if Some(attempt) == most_attempts => bail!("cannot reach Discord: {failure}"),
            Err(failure) => tracing::warn!(%failure, "cannot reach Discord; trying again"),
        }
        sleep(api_error::backoff(attempt.min(START_ATTEMPTS))).await;
    }
}

pub fn rejected_token() -> anyhow::Error {
    anyhow!("Discord rejected DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}")
}
