//! Telling Discord which commands there are, and the operator how to invite the bot.

use std::io::Write;
use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateCommand, InstallationContext, InteractionContext, Permissions};
use serenity::http::{LightMethod, Route};

use super::api_error::{self, ApiError, code};
use super::rest::{self, Api, Ignored};
use super::{choice, commands};

pub const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// These need a server that the bot is in.
const ONLY_IN_SERVERS: [&str; 7] = ["alerts", "arbiter", "club", "live", "standings", "tournament", "vote"];
/// The type of the command that launches an application's Activity.
pub const ENTRY_POINT: u8 = 4;

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

pub fn print_invite(application: ApplicationId) {
    // A closed stdout is no reason to stop.
    drop(writeln!(
        std::io::stdout(),
        "Invite the bot to a server with this link:\n{}",
        invite_link(application)
    ));
}

pub fn wanted() -> Vec<CreateCommand> {
    let create = |command: &poise::Command<_, _>| {
        let Some(name) = &command.context_menu_name else { return command.create_as_slash_command() };
        let localized = |menu: CreateCommand, (locale, name)| menu.name_localized(locale, name);
        Some(
            choice::translations(&format!("menu-{name}"))
                .fold(command.create_as_context_menu_command()?, localized),
        )
    };
    commands::all().iter().filter_map(create).collect()
}

/// The commands that Discord has, everywhere or in one server, with every field that it gives them.
pub async fn registered(
    api: &Api,
    application: ApplicationId,
    guild: Option<NonZeroU64>,
) -> Result<Vec<Value>, ApiError> {
    let in_every_language = vec![("with_localizations", "true".to_owned())];
    api.send(rest::get(route(application, guild)).params(Some(in_every_language))).await
}

fn route(application_id: ApplicationId, guild: Option<NonZeroU64>) -> Route<'static> {
    match guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    }
}

/// Keeps trying, ever more slowly: a bot without commands is of no use. Those registered by an
/// earlier run work in the meantime.
pub async fn register(api: &Api, application: ApplicationId, guild: Option<NonZeroU64>) {
    let mut installs = vec![InstallationContext::Guild, InstallationContext::User];
    let mut kept = Vec::new();
    for attempt in 1.. {
        let commands: Value = if guild.is_some() {
            json!(wanted())
        } else {
            wanted()
                .into_iter()
                .map(|command| json!(wherever_it_works(command, &installs)))
                .chain(kept.clone())
                .collect()
        };
        match api
            .send::<Vec<Ignored>>(rest::with_json(LightMethod::Put, route(application, guild), &commands))
            .await
        {
            Ok(registered) => return tracing::info!(count = registered.len(), "registered the commands"),
            Err(ApiError::Refused { status: 403, .. }) if guild.is_some() => {
                tracing::error!(
                    "cannot register the commands: invite the bot to the server in DISCORD_GUILD_ID"
                );
            }
            Err(ApiError::Refused { code: code::ENTRY_POINT_OMITTED, .. }) => {
                tracing::info!(
                    "the application has an Activity; registering again with its entry point command"
                );
                kept = registered(api, application, None).await.unwrap_or_default();
                kept.retain(|command| command["type"] == ENTRY_POINT);
            }
            Err(ApiError::Refused { status: 400, message, .. })
                if installs.len() > 1 && blames_user_installs(&message) =>
            {
                tracing::warn!(
                    message,
                    "the application has User Install turned off; registering for servers only"
                );
                installs.truncate(1);
            }
            Err(failure) => tracing::error!(%failure, "cannot register the commands; trying again"),
        }
        tokio::time::sleep(api_error::backoff(attempt)).await;
    }
}

fn blames_user_installs(error: &str) -> bool {
    let error = error.to_ascii_lowercase().replace('_', " ");
    error.contains("integration type") || error.contains("user install")
}

fn wherever_it_works(command: CreateCommand, installs: &[InstallationContext]) -> CreateCommand {
    if ONLY_IN_SERVERS.iter().any(|&name| json!(command)["name"] == name) {
        return command
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild]);
    }
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs.contains(&InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    command.integration_types(installs.to_vec()).contexts(contexts)
}
