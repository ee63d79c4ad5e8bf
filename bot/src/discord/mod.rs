//! The Discord adapter: the only code that knows serenity and poise.

mod access;
mod api_error;
mod bot;

mod builders;
mod choice;
mod cleanup;
mod commands;
pub mod custom_id;
mod dispatcher;
pub mod doctor;
mod download;
mod gateway;
mod handling;
mod idle_client;
mod interaction;
mod layout;
mod lookups;
mod markdown;
mod opponent;
mod post;
mod receipt;
mod registration;
mod reply;
mod respond;
mod rest;
mod sender;
mod threads;
mod throttle;
mod upload_speed;

use std::sync::Arc;

use anyhow::Result;

use self::bot::Bot;
pub use self::rest::Api;
use crate::config::Config;
use crate::runtime::Runtime;

/// Ends once the runtime has stopped. Fails if Discord refuses the bot for good, or cannot be reached at the start.
pub async fn run(runtime: &Arc<Runtime>, api: Api, config: &Config) -> Result<()> {
    let bot = Arc::new(Bot::new(Arc::clone(runtime), api));
    let once_known = async {
        let application = bot.identity.wait().await.application;
        registration::print_invite(application);
        tokio::join!(
            registration::register(&bot.api, application, config.guild),
            sender::run(&bot),
            lookups::serve_other_adapters(&bot)
        )
        .1
    };
    tokio::select! {
        ended = gateway::stay_connected(&bot) => ended,
        never = once_known => match never {},
    }
}
