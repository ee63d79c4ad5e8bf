//! One session of one shard. It has a thread and an executor of its own, since only dropping those
//! ends a handshake that serenity is stuck in.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow, bail};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, ShardManager};
use tokio::sync::oneshot;

use super::identifies::rejected_token;
use super::signs::{self, Sign};
use crate::discord::bot::Bot;
use crate::discord::intake::Intake;

/// How long a shard has to connect, or to resume.
const STALL: Duration = Duration::from_secs(10);
/// Discord's own heartbeats are too far apart to show a silent line before a clock runs out. It
/// allows a shard two messages a second.
const PROBE: Duration = Duration::from_secs(2);
const SILENCE: Duration = Duration::from_secs(4);

pub enum Ending {
    /// It stalled, or its session is over.
    Dropped,
    /// It could not be set up.
    Failed(Error),
    Final(Error),
}

/// `named` is the gateway's address, as Discord gave it.
pub async fn run(bot: Arc<Bot>, index: u32, count: u32, named: String) -> Ending {
    let (mut sender, ending) = oneshot::channel();
    let on_its_thread = move || {
        let executor = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(executor) => executor,
            Err(error) => return drop(sender.send(Ending::Failed(error.into()))),
        };
        let ending = executor.block_on(async {
            tokio::select! {
                biased;
                ending = watch(&bot, index) => ending,
                ending = connect(&bot, index, count, &named) => ending.unwrap_or_else(Ending::Failed),
                () = sender.closed() => Ending::Dropped,
            }
        });
        executor.shutdown_background();
        drop(sender.send(ending));
    };
    match std::thread::Builder::new().name(format!("shard {index}")).spawn(on_its_thread) {
        Ok(_) => ending.await.unwrap_or(Ending::Dropped),
        Err(error) => Ending::Failed(error.into()),
    }
}

async fn connect(bot: &Arc<Bot>, index: u32, count: u32, named: &str) -> Result<Ending> {
    let intake = Intake::new(Arc::clone(bot));
    let mut client = ClientBuilder::new_with_http(bot.api.unlimited_http()?, GatewayIntents::empty())
        .raw_event_handler(intake.clone())
        .await?;
    let shards = Arc::clone(&client.shard_manager);
    intake.serve(Arc::clone(&shards));
    refuse_fallback(bot.api.proxy.as_deref(), &client.ws_url.lock().await, named)?;
    let closed = tokio::select! {
        closed = client.start_shard(index, count) => closed,
        never = probe(&shards) => match never {},
    };
    Ok(match closed {
        Ok(()) => Ending::Dropped,
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Ending::Final(rejected_token()),
        Err(error) => Ending::Final(Error::from(error).context("Discord closed the gateway for good")),
    })
}

async fn probe(shards: &ShardManager) -> Infallible {
    loop {
        tokio::time::sleep(PROBE).await;
        for shard in shards.runners.lock().await.values() {
            shard.runner_tx.websocket_message(r#"{"op":1,"d":null}"#.into());
        }
    }
}

/// How a shard stands, and since when.
#[derive(Clone, Copy)]
enum Line {
    Heard(Instant),
    Silent(Instant),
    Connecting(Instant),
}

/// Stops the shard's clocks while no move can come through it.
async fn watch(bot: &Bot, index: u32) -> Ending {
    let mut signs = signs::watch_this_thread();
    let mut line = Line::Connecting(Instant::now());
    loop {
        let patience = match line {
            Line::Heard(at) => at + SILENCE,
            Line::Silent(since) | Line::Connecting(since) => since + STALL,
        };
        let sign = tokio::time::timeout_at(patience.into(), signs.recv()).await.ok().flatten();
        let now = Instant::now();
        match (sign, line) {
            (Some(Sign::Connected), _) | (Some(Sign::HeartbeatAnswered), Line::Silent(_)) => {
                line = Line::Heard(now);
                bot.runtime.shard_connected(index);
                tracing::info!(shard = index, "connected");
            }
            (Some(Sign::HeartbeatAnswered), Line::Heard(_)) => line = Line::Heard(now),
            (Some(Sign::HeartbeatAnswered | Sign::Resuming), Line::Connecting(_)) => {}
            (Some(Sign::Resuming), _) => {
                line = Line::Connecting(now);
                bot.runtime.shard_lost(index, now);
            }
            (None, Line::Heard(last)) => {
                line = Line::Silent(now);
                bot.runtime.shard_lost(index, last);
            }
            (Some(Sign::SessionOver) | None, _) => return Ending::Dropped,
            (Some(Sign::Forbidden), _) => {
                return Ending::Final(anyhow!(
                    "Discord closed the gateway for good; a restart asks for the shards anew"
                ));
            }
        }
    }
}

/// When its own request for the gateway fails, serenity falls back to Discord's, whatever proxy is set.
fn refuse_fallback(proxy: Option<&str>, chosen: &str, named: &str) -> Result<()> {
    if proxy.is_some() && chosen.contains("gateway.discord.gg") && !named.contains("gateway.discord.gg") {
        bail!("DISCORD_API_URL did not answer GET /gateway, and with it set the bot contacts nothing else");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behind_a_proxy_only_a_gateway_that_it_named_is_used() {
        let proxy = Some("http://127.0.0.1:8080");
        let own = "ws://127.0.0.1:8080";
        let real = "wss://gateway.discord.gg";
        assert!(refuse_fallback(proxy, real, own).is_err());
        assert!(refuse_fallback(proxy, own, own).is_ok());
        assert!(refuse_fallback(proxy, real, real).is_ok());
        assert!(refuse_fallback(None, real, own).is_ok());
    }
}
