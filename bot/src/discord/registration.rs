//! Telling Discord which commands there are, and the operator how to invite the bot.

use std::io::Write;
use std::num::NonZeroU64;

use serenity::all::{
    ApplicationId, CreateCommand, Http, InstallationContext, InteractionContext, Permissions,
};

use super::commands;
use super::failure::{self, Failure};

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn print_invite(application: ApplicationId) {
    let link = format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    );
    // A closed stdout is no reason to stop.
    drop(writeln!(std::io::stdout(), "Invite the bot to a server with this link:\n{link}"));
}

/// Keeps trying, ever more slowly: a bot without commands is of no use. Those registered by an
/// earlier run work in the meantime.
pub async fn register(http: &Http, guild: Option<NonZeroU64>) {
    let mut installs = vec![InstallationContext::Guild, InstallationContext::User];
    for attempt in 1.. {
        let commands = poise::builtins::create_application_commands(&commands::all());
        let result = match guild {
            Some(guild) => failure::attempt(http.create_guild_commands(guild.into(), &commands)).await,
            None => {
                let commands: Vec<_> =
                    commands.into_iter().map(|command| everywhere(command, &installs)).collect();
                failure::attempt(http.create_global_commands(&commands)).await
            }
        };
        match result {
            Ok(registered) => return tracing::info!(count = registered.len(), "registered the commands"),
            Err(Failure::Refused { status: 403, .. }) if guild.is_some() => {
                tracing::error!(
                    "cannot register the commands: invite the bot to the server in DISCORD_GUILD_ID"
                );
            }
            Err(failure) => {
                tracing::error!(%failure, "cannot register the commands; trying again");
                // The application's owner may have turned user installs off.
                if matches!(failure, Failure::Refused { status: 400, .. }) {
                    installs.truncate(1);
                }
            }
        }
        tokio::time::sleep(failure::backoff(attempt)).await;
    }
}

fn everywhere(command: CreateCommand, installs: &[InstallationContext]) -> CreateCommand {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs.contains(&InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    command.integration_types(installs.to_vec()).contexts(contexts)
}
