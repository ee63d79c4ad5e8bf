//! The Discord adapter: the only code that knows serenity and poise.

mod bot;
mod choice;
mod commands;
mod courier;
mod custom_id;
mod exchange;
mod failure;
mod framework;
mod gateway;
mod markdown;
mod outgoing;
mod post;
mod prerequisites;
mod receipt;
mod registration;
mod reply;
mod respond;
mod rest;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use sovereign_data::Store;

use self::bot::Bot;
use crate::config::Config;
use crate::logging;
use crate::runtime::{self, Runtime};

/// For a write that is under way at the very end. One that takes longer is rolled back.
const LAST_WRITES: Duration = Duration::from_millis(500);

/// Runs the bot until it is told to stop, or Discord refuses it for good.
pub fn run(config: &Config) -> Result<()> {
    let api = rest::Api::new(config)?;
    logging::start(gateway::signs::listener());
    let store = Store::open(&config.database)
        .with_context(|| format!("cannot open {}", config.database.display()))?;
    let runtime = Runtime::new(store).with_context(|| format!("cannot use {}", config.database.display()))?;
    let executor = Runtime::executor()?;
    let bot = Arc::new(Bot::new(runtime, api, executor.handle().clone())?);
    let result = executor.block_on(serve(config, &bot));
    executor.shutdown_timeout(LAST_WRITES);
    result
}

async fn serve(config: &Config, bot: &Arc<Bot>) -> Result<()> {
    let stop = runtime::stop_requested()?;
    bot.runtime.expect_shards(1);
    bot.runtime.schedule();
    let once_known = async {
        registration::print_invite(*bot.application.wait().await);
        tokio::join!(
            registration::register(&bot.http, config.guild),
            courier::run(bot),
            rest::prune(&bot.http)
        )
        .1
    };
    // It outlives the select, so that who asks during the shutdown is told to ask again.
    let mut connected = std::pin::pin!(gateway::stay_connected(bot));
    let result = tokio::select! {
        refusal = &mut connected => Err(refusal),
        never = once_known => match never {},
        () = stop => Ok(()),
    };
    tracing::info!("finishing the work in hand");
    bot.runtime.shut_down().await;
    result
}
