//! The Discord adapter: the only code that knows serenity and poise.

mod access;
mod api_error;
mod bot;
mod bulletins;
mod choice;
mod commands;
mod courier;
pub mod custom_id;
pub mod doctor;
mod download;
mod exchange;
mod gateway;
mod intake;
mod markdown;
mod outgoing;
mod post;
mod receipt;
mod registration;
mod reply;
mod respond;
mod rest;
mod threads;
mod throttle;
mod tidying;
mod upload_speed;
mod visibility;
mod wish;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use sovereign_data::{Origin, Store};

use self::bot::Bot;
use crate::config::Config;
use crate::logging;
use crate::runtime::{self, Runtime};

/// For a write that is under way at the very end. One that takes longer is rolled back.
const LAST_WRITES: Duration = Duration::from_millis(500);

/// Runs the bot until it is told to stop, or Discord refuses it for good.
pub fn run(config: &Config) -> Result<()> {
    let api = rest::Api::new(config)?;
    logging::start(gateway::signs::listener(), &gateway::signs::SOURCES);
    let path = std::path::absolute(&config.database)?;
    let store = Store::open(&config.database).with_context(|| format!("cannot open {}", path.display()))?;
    match store.origin() {
        Origin::New => tracing::warn!(
            "created a new, empty database at {}; if there should be games, check DATABASE_PATH and the working folder",
            path.display()
        ),
        Origin::Restored => tracing::info!(
            "{} is a restored backup; buttons for what came after it are stale",
            path.display()
        ),
        _ => tracing::info!("opened {}", path.display()),
    }
    let runtime = Runtime::new(store, config.web.as_ref().map(|web| web.url.to_string()))
        .with_context(|| format!("cannot use {}", path.display()))?;
    let executor = Runtime::executor()?;
    let bot = Arc::new(Bot::new(runtime, api, executor.handle().clone())?);
    let result = executor.block_on(serve(config, &bot));
    executor.shutdown_timeout(LAST_WRITES);
    result
}

async fn serve(config: &Config, bot: &Arc<Bot>) -> Result<()> {
    let stop = runtime::stop_requested()?;
    bot.runtime.expect_shards(1);
    if let Some(web) = &config.web {
        crate::web::start_beside_bot(&bot.runtime, web).await?;
    }
    bot.runtime.schedule();
    let once_known = async {
        let application = bot.identity.wait().await.application;
        registration::print_invite(application);
        tokio::join!(
            registration::register(&bot.http, application, config.guild),
            courier::run(bot),
            bulletins::run(bot),
            tidying::run(bot),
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
