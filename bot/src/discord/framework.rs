//! poise, set up to hand each interaction to its handler.

use std::convert::Infallible;
use std::sync::Arc;

use serenity::all::{FullEvent, Interaction};

use super::bot::Bot;
use super::{commands, respond};

pub fn new(bot: Arc<Bot>) -> poise::Framework<Arc<Bot>, Infallible> {
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        // poise's own cooldowns would remember every user and channel forever.
        manual_cooldowns: true,
        on_error: |error| Box::pin(async move { respond::to_framework_error(&error) }),
        event_handler: |framework, event| {
            if let FullEvent::InteractionCreate { interaction: Interaction::Component(click) } = event {
                respond::to_click(framework.user_data, click);
            }
            Box::pin(async { Ok(()) })
        },
        ..poise::FrameworkOptions::default()
    };
    poise::Framework::builder()
        .options(options)
        .initialize_owners(false)
        // Nothing here may fail, as that would leave the bot connected and mute.
        .setup(move |_, ready, _| {
            bot.http.set_application_id(ready.application.id);
            bot.application.set(ready.application.id).ok();
            Box::pin(async { Ok(bot) })
        })
        .build()
}
