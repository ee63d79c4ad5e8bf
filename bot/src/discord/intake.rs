//! From the gateway's events to their handlers, those that serenity cannot read included.

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use serde_json::Value;
use serenity::all::{Context, Event, FullEvent, Interaction, RawEventHandler, ShardManager};

use super::bot::{Bot, Identity};
use super::{commands, respond};

/// What users wear on their profiles. Discord may send these with a null where serenity needs a value.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

#[derive(Clone)]
pub struct Intake {
    bot: Arc<Bot>,
    options: Arc<poise::FrameworkOptions<Arc<Bot>, Infallible>>,
    shards: Arc<OnceLock<Arc<ShardManager>>>,
}

impl Intake {
    pub fn new(bot: Arc<Bot>) -> Self {
        let options = poise::FrameworkOptions {
            commands: commands::all(),
            // poise's own cooldowns would remember every user and channel forever.
            manual_cooldowns: true,
            on_error: |error| Box::pin(async move { respond::to_framework_error(&error) }),
            ..poise::FrameworkOptions::default()
        };
        Self { bot, options: Arc::new(options), shards: Arc::default() }
    }

    /// poise needs the manager, which is built after its handler.
    pub fn serve(&self, shards: Arc<ShardManager>) {
        self.shards.get_or_init(|| shards);
    }

    async fn take(&self, context: &Context, interaction: Interaction) {
        let bot_id = self.bot.identity.wait().await.user;
        let user_data = &self.bot;
        if let Interaction::Component(click) = &interaction {
            respond::to_click(user_data, click);
        } else if let Some(shard_manager) = self.shards.get() {
            let options = &*self.options;
            let framework = poise::FrameworkContext {
                serenity_context: context,
                bot_id,
                options,
                user_data,
                shard_manager,
            };
            poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Intake {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::Ready(event) => {
                let identity =
                    Identity { application: event.ready.application.id, user: event.ready.user.id };
                for http in [&self.bot.http, &self.bot.replies] {
                    http.set_application_id(identity.application);
                }
                self.bot.identity.set(identity).ok();
            }
            Event::InteractionCreate(event) => self.take(&context, event.interaction).await,
            Event::Unknown(mut event) if event.kind == "INTERACTION_CREATE" => {
                drop_ornaments(&mut event.value);
                match serde_json::from_value(event.value.clone()) {
                    Ok(interaction) => self.take(&context, interaction).await,
                    Err(error) => {
                        // A value that the error quotes could be the token, or a user's text.
                        let error = error.to_string();
                        tracing::warn!(cause = error.split('"').next(), "cannot read an interaction");
                    }
                }
            }
            _ => {}
        }
    }
}

fn drop_ornaments(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(drop_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_ornaments),
        _ => {}
    }
}
