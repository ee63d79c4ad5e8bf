//! Connecting to Discord, staying connected, and stopping.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, bail};
use serenity::all::{
    BotGateway, ClientBuilder, FullEvent, GatewayError, GatewayIntents, Http, HttpBuilder, Interaction,
    SessionStartLimit,
};

use super::failure::{self, Failure};
use super::{Bot, commands, registration, respond, scheduler};
use crate::config::{Config, HOW_TO_GET_A_TOKEN};

const HTTP_TIMEOUT: Duration = Duration::from_secs(15);
const IDLE_CONNECTIONS: usize = 16;
const START_ATTEMPTS: u32 = 6;
/// Identifies to leave unspent. Discord resets the token of a bot that uses up its day's allowance.
const IDENTIFY_RESERVE: u64 = 50;
/// serenity identifies at most every five seconds, so two of these fit in the reserve.
const IDENTIFY_CHECK: Duration = Duration::from_mins(2);
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(30);

pub async fn serve(config: &Config, bot: Arc<Bot>, refused: &tokio::sync::Notify) -> Result<()> {
    let stop = stop_requested()?;
    let result = tokio::select! {
        result = stay_connected(config, &bot) => result,
        () = refused.notified() => Err(anyhow!("Discord closed the gateway for good; a restart asks for the shards anew")),
        () = stop => Ok(()),
    };
    tracing::info!("finishing the work in hand");
    // The lock is never given back, so no new work starts.
    if let Ok(closed) = tokio::time::timeout(SHUTDOWN_PATIENCE, bot.work.write()).await {
        std::mem::forget(closed);
    }
    result
}

async fn stay_connected(config: &Config, bot: &Arc<Bot>) -> Result<()> {
    loop {
        connect(config, bot).await?;
    }
}

/// Serves until the gateway has to be left alone for a while, or Discord refuses the bot.
async fn connect(config: &Config, bot: &Arc<Bot>) -> Result<()> {
    let gateway = gateway(&http(config)?).await?;
    if let Some(wait) = identify_wait(&gateway.session_start_limit, gateway.shards) {
        tracing::warn!(?wait, "few of today's gateway sessions are left; waiting for Discord to renew them");
        tokio::time::sleep(wait).await;
    }
    let mut client = ClientBuilder::new_with_http(http(config)?, GatewayIntents::empty())
        .framework(framework(Arc::clone(bot), config.guild))
        .await?;
    refuse_fallback(config.api_url.as_deref(), &client.ws_url.lock().await, &gateway.url)?;
    let (http, shards) = (Arc::clone(&client.http), Arc::clone(&client.shard_manager));
    tokio::select! {
        result = client.start_shards(gateway.shards.max(1)) => match result {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(rejected_token()),
            other => other.context("Discord closed the gateway for good"),
        },
        () = identifies_run_low(&http, gateway.shards) => {
            shards.shutdown_all().await;
            Ok(())
        }
        never = scheduler::run(bot, &http, &shards) => match never {},
    }
}

/// Ends when a connection that keeps dropping has eaten into the reserve.
async fn identifies_run_low(http: &Http, shards: u32) {
    let mut before = 0;
    loop {
        tokio::time::sleep(IDENTIFY_CHECK).await;
        if let Ok(BotGateway { session_start_limit: limit, .. }) =
            failure::attempt(http.get_bot_gateway()).await
        {
            if limit.remaining < before && identify_wait(&limit, shards).is_some() {
                return;
            }
            before = limit.remaining;
        }
    }
}

/// When its own request for the gateway fails, serenity falls back to Discord's, whatever proxy is set.
fn refuse_fallback(api_url: Option<&str>, chosen: &str, named: &str) -> Result<()> {
    if api_url.is_some() && chosen.contains("gateway.discord.gg") && !named.contains("gateway.discord.gg") {
        bail!("DISCORD_API_URL did not answer GET /gateway, and with it set the bot contacts nothing else");
    }
    Ok(())
}

fn http(config: &Config) -> Result<Http> {
    let builder = HttpBuilder::new(config.token()?).client(web_client(config)?);
    Ok(match &config.api_url {
        // With its rate limiter on, serenity ignores the proxy.
        Some(url) => builder.proxy(url).ratelimiter_disabled(true).build(),
        None => builder.build(),
    })
}

/// A client that goes only where it is sent, and not forever.
pub fn web_client(config: &Config) -> Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .timeout(HTTP_TIMEOUT)
        .pool_max_idle_per_host(IDLE_CONNECTIONS)
        .redirect(reqwest::redirect::Policy::none());
    Ok(if config.api_url.is_some() { builder.no_proxy() } else { builder }.build()?)
}

/// Asks where the gateway is, which also tries the token.
async fn gateway(http: &Http) -> Result<BotGateway> {
    let mut attempt = 0;
    loop {
        attempt += 1;
        match failure::attempt(http.get_bot_gateway()).await {
            Ok(gateway) => return Ok(gateway),
            Err(Failure::Refused { status: 401, .. }) => return Err(rejected_token()),
            Err(failure) if attempt == START_ATTEMPTS => bail!("cannot reach Discord: {failure}"),
            Err(failure) => tracing::warn!(%failure, "cannot reach Discord; trying again"),
        }
        tokio::time::sleep(failure::backoff(attempt)).await;
    }
}

fn rejected_token() -> anyhow::Error {
    anyhow!("Discord rejected DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}")
}

fn identify_wait(limit: &SessionStartLimit, shards: u32) -> Option<Duration> {
    (limit.remaining < IDENTIFY_RESERVE + u64::from(shards)).then(|| Duration::from_millis(limit.reset_after))
}

fn framework(
    bot: Arc<Bot>,
    guild: Option<NonZeroU64>,
) -> poise::Framework<Arc<Bot>, std::convert::Infallible> {
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        // poise's own cooldowns would remember every user and channel forever.
        manual_cooldowns: true,
        on_error: |error| Box::pin(respond::to_framework_error(error)),
        event_handler: |framework, event| {
            Box::pin(async move {
                if let FullEvent::InteractionCreate { interaction: Interaction::Component(click) } = event {
                    respond::to_click(framework.user_data, &framework.serenity_context.http, click).await;
                }
                Ok(())
            })
        },
        ..poise::FrameworkOptions::default()
    };
    poise::Framework::builder()
        .options(options)
        .initialize_owners(false)
        .setup(move |context, ready, _| {
            // Apart from the setup, since an error here would leave the bot connected and mute.
            tokio::spawn(registration::register(Arc::clone(&context.http), guild));
            registration::print_invite(ready.application.id);
            Box::pin(async { Ok(bot) })
        })
        .build()
}

#[cfg(unix)]
fn stop_requested() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_requested() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behind_a_proxy_only_a_gateway_that_it_named_is_used() {
        let (proxy, own, real) =
            (Some("http://127.0.0.1:8080"), "ws://127.0.0.1:8080", "wss://gateway.discord.gg");
        assert!(refuse_fallback(proxy, real, own).is_err());
        assert!(refuse_fallback(proxy, own, own).is_ok());
        assert!(refuse_fallback(proxy, real, real).is_ok());
        assert!(refuse_fallback(None, real, own).is_ok());
    }
}
