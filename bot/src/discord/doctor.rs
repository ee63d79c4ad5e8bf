//! The doctor's questions to Discord. They only read.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, Permissions};
use serenity::http::Route;

use super::api_error::ApiError;
use super::gateway;
use super::gateway::identifies::rejected_token;
use super::registration::{self, ENTRY_POINT, PERMISSIONS};
use super::rest::{self, Api};
use crate::config::Config;
use crate::finding::Finding;

/// Findings on the token, the installation, the commands and the gateway.
pub async fn examine(config: &Config) -> [Finding; 4] {
    let skipped = || Finding::Skipped("it needs a working token");
    let alone = |token| [token, skipped(), skipped(), skipped()];
    let api = match Api::new(config) {
        Ok(api) => api,
        Err(error) => return alone(Finding::Wrong(format!("{error:#}"))),
    };
    let application: Value = match api.send(rest::get(Route::Oauth2ApplicationCurrent)).await {
        Ok(application) => application,
        Err(ApiError::Refused { status: 401, .. }) => {
            return alone(Finding::Wrong(rejected_token().to_string()));
        }
        Err(failure) => return alone(unreachable(&failure)),
    };
    let Ok(id) = serde_json::from_value::<ApplicationId>(application["id"].clone()) else {
        return alone(Finding::Wrong("The answer is not Discord's. Check DISCORD_API_URL.".into()));
    };
    let token =
        Finding::Well(format!("Discord knows it, as that of the application {}.", application["name"]));
    let commands = commands(&api, id, config.guild).await.unwrap_or_else(|failure| unreachable(&failure));
    [token, installation(id, &application), commands, gateway(&api).await]
}

async fn gateway(api: &Api) -> Finding {
    match gateway::hear_hello(api).await {
        Ok(()) => Finding::Well("It says hello, so commands can reach the bot.".into()),
        Err(cause) => Finding::Wrong(format!(
            "Cannot open it ({cause}), so no command can reach the bot. The gateway is a websocket, and goes through no \
             HTTPS_PROXY: let this machine connect to it directly."
        )),
    }
}

fn unreachable(failure: &ApiError) -> Finding {
    Finding::Wrong(format!(
        "Cannot ask Discord: {failure}. Check the network and DISCORD_API_URL, and try again."
    ))
}

fn installation(id: ApplicationId, application: &Value) -> Finding {
    let contexts = &application["integration_types_config"];
    let own = &contexts["0"]["oauth2_install_params"];
    let defaults = if own.is_null() { &application["install_params"] } else { own };
    let has_bot_scope = defaults["scopes"].as_array().is_some_and(|scopes| scopes.contains(&json!("bot")));
    let asked: Permissions = serde_json::from_value(defaults["permissions"].clone()).unwrap_or_default();
    let missing = if asked.administrator() { Permissions::empty() } else { PERMISSIONS - asked };
    let is_set = |field: &str| application[field].as_str().is_some_and(|url| !url.is_empty());
    let page = "On the portal's Installation page";
    let mut faults = Vec::new();
    if is_set("interactions_endpoint_url") {
        faults.push("Discord sends commands to a URL instead of the bot. On the portal's General Information page, clear Interactions Endpoint URL.".to_owned());
    }
    if application["bot_require_code_grant"] == true {
        faults.push(
            "No invite link can work. On the portal's Bot page, turn Requires OAuth2 Code Grant off."
                .to_owned(),
        );
    }
    if contexts.is_object() && contexts["0"].is_null() {
        faults.push(format!("The bot cannot be added to a server. {page}, tick Guild Install."));
    } else if !is_set("custom_install_url") && (contexts.is_object() || !defaults.is_null()) {
        faults.extend((!has_bot_scope).then(|| {
            format!("Add App leaves the bot out, so it cannot post. {page}, add the scope `bot` under Default Install Settings, Guild Install.")
        }));
        faults.extend(
            (!missing.is_empty())
                .then(|| format!("Add App asks for too little. {page}, add these permissions: {missing}.")),
        );
    }
    if application["approximate_guild_count"] == 0 {
        faults.push(format!("The bot is in no server yet. Invite it: {}", registration::invite_link(id)));
    }
    match (faults.is_empty(), contexts["1"].is_null()) {
        (false, _) => Finding::Wrong(faults.join("\n")),
        (true, false) => Finding::Well("The bot can be added to servers, and the app to accounts.".into()),
        (true, true) => Finding::Well(format!(
            "The bot can be added to servers. For games in friends' own DMs: {page}, tick User Install."
        )),
    }
}

async fn commands(
    api: &Api,
    application: ApplicationId,
    guild: Option<NonZeroU64>,
) -> Result<Finding, ApiError> {
    let registered = match registration::registered(api, application, guild).await {
        Err(ApiError::Refused { status: 403 | 404, .. }) if guild.is_some() => {
            let link = registration::invite_link(application);
            return Ok(Finding::Wrong(format!(
                "The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite it: {link}"
            )));
        }
        registered => outlines(&registered?),
    };
    let wanted = outlines(&registration::wanted().iter().map(|command| json!(command)).collect::<Vec<_>>());
    let differing: BTreeSet<_> =
        wanted.symmetric_difference(&registered).map(|(name, _)| format!("/{name}")).collect();
    Ok(if registered.is_empty() {
        Finding::Wrong(
            "None is registered. Start the bot, which registers them; if that fails, its log says why."
                .into(),
        )
    } else if !differing.is_empty() {
        let names = Vec::from_iter(differing).join(", ");
        Finding::Wrong(format!(
            "These are missing, or not this version's: {names}. Restart the bot, which registers them anew."
        ))
    } else if guild.is_some()
        && !outlines(&registration::registered(api, application, None).await?).is_empty()
    {
        Finding::Wrong("Each shows twice, being registered everywhere and in DISCORD_GUILD_ID's server. Unset DISCORD_GUILD_ID, remove the bot from that server and invite it again.".into())
    } else {
        Finding::Well(format!("All {} are registered, and current.", wanted.len()))
    })
}

/// Each command's name, with its options' names and types.
fn outlines(commands: &[Value]) -> BTreeSet<(String, Vec<String>)> {
    let outline = |command: &Value| {
        let options = command["options"].as_array().into_iter().flatten();
        let options = options.map(|option| format!("{} {}", option["name"], option["type"])).collect();
        (command["name"].as_str().unwrap_or_default().to_owned(), options)
    };
    commands.iter().filter(|command| command["type"] != ENTRY_POINT).map(outline).collect()
}
