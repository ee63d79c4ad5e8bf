//! From an interaction's JSON to its handler.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{FullEvent, Interaction, Permissions};
use sovereign_data::ChannelId;

use super::access::Installation;
use super::bot::{Bot, ChosenMember, Received};
use super::idle_client::IdleClient;
use super::{commands, respond};
use crate::service::PendingCommand;

/// What users wear on their profiles. Discord may send these with a null where serenity needs a value.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub struct Dispatcher {
    pub bot: Arc<Bot>,
    options: poise::FrameworkOptions<Received, Infallible>,
    client: IdleClient,
}

impl Dispatcher {
    pub async fn new(bot: Arc<Bot>) -> anyhow::Result<Self> {
        let options = poise::FrameworkOptions {
            commands: commands::all(),
            // poise's own cooldowns would remember every user and channel forever.
            manual_cooldowns: true,
            on_error: |error| Box::pin(async move { respond::to_framework_error(&error) }),
            ..poise::FrameworkOptions::default()
        };
        Ok(Self { client: IdleClient::new(Arc::new(bot.api.for_poise())).await?, bot, options })
    }

    pub fn dispatch(self: &Arc<Self>, mut interaction: Value, arrival: Instant, pending: PendingCommand) {
        let received = Received {
            bot: Arc::clone(&self.bot),
            arrival,
            pending: Some(pending).into(),
            bot_may_in: permissions_in_options(&interaction),
            installation: Installation::read(&interaction),
            members: chosen_members(&interaction),
        };
        let dispatcher = Arc::clone(self);
        tokio::spawn(async move {
            drop_ornaments(&mut interaction);
            match serde_json::from_value(interaction) {
                Ok(Interaction::Component(click)) => respond::to_click(&received, &click),
                Ok(Interaction::Modal(form)) => respond::to_form(&received, &form),
                Ok(interaction) => dispatcher.hand_to_poise(&received, interaction).await,
                // A value that the error quotes could be the token, or a user's text.
                Err(error) => {
                    tracing::warn!(cause = error.to_string().split('"').next(), "cannot read an interaction")
                }
            }
        });
    }

    async fn hand_to_poise(&self, received: &Received, interaction: Interaction) {
        let framework = poise::FrameworkContext {
            serenity_context: &self.client.context,
            shard_manager: &self.client.shard_manager,
            bot_id: self.bot.identity.wait().await.user,
            options: &self.options,
            user_data: received,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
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

/// serenity does not read what the bot may do in a channel that was chosen in an option.
fn permissions_in_options(interaction: &Value) -> Vec<(ChannelId, Permissions)> {
    let channels = interaction["data"]["resolved"]["channels"].as_object().into_iter().flatten();
    let read = |(id, channel): (&String, &Value)| {
        Some((id.parse().ok()?, Permissions::deserialize(&channel["app_permissions"]).ok()?))
    };
    channels.filter_map(read).collect()
}

/// serenity does not read who was chosen in a menu.
fn chosen_members(interaction: &Value) -> Vec<ChosenMember> {
    let resolved = &interaction["data"]["resolved"];
    let read = |(id, user): (&String, &Value)| {
        let member = resolved["members"].get(id);
        let may = member
            .map(|member| Permissions::deserialize(&member["permissions"]).unwrap_or(Permissions::all()));
        Some(ChosenMember { user: id.parse().ok()?, is_bot: user["bot"] == true, may })
    };
    resolved["users"].as_object().into_iter().flatten().filter_map(read).collect()
}
