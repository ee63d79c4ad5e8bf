//! The application's settings, and its commands.

use serde_json::{Value, json};

use super::limits::{self, items};
use super::rest::{Call, Refusal, invalid};
use super::server::State;
use super::{BOT_ID, INVITE_PERMISSIONS};

pub fn well_set_up() -> Value {
    let in_servers =
        json!({ "scopes": ["applications.commands", "bot"], "permissions": INVITE_PERMISSIONS.to_string() });
    json!({
        "id": BOT_ID.to_string(), "name": "Loopback Chess", "bot_require_code_grant": false,
        "integration_types_config": { "0": { "oauth2_install_params": in_servers }, "1": {} },
    })
}

pub fn register(state: &mut State, call: &Call) -> Result<Value, Refusal> {
    let (entry_points, ours): (Vec<_>, Vec<_>) =
        items(&call.body).iter().cloned().partition(|command| command["type"] == 4);
    let guild = call.ids.get(1).copied();
    if guild.is_none() && entry_points.first() != state.entry_point.as_ref() {
        return Err((
            400,
            50_240,
            "You cannot remove this app's Entry Point command in a bulk update operation.".into(),
        ));
    }
    let is_for_users = |command: &Value| items(&command["integration_types"]).contains(&1.into());
    if state.application["integration_types_config"]["1"].is_null() && ours.iter().any(is_for_users) {
        return Err((400, 50_035, "field 0.integration_types".into()));
    }
    limits::check_commands(&ours.clone().into()).map_err(invalid)?;
    (state.commands, state.command_guild) = (ours, guild);
    let registered = |command: &Value| {
        json!({ "id": "1", "type": 1, "application_id": BOT_ID.to_string(), "version": "1",
                "name": command["name"], "description": command["description"].as_str().unwrap_or_default() })
    };
    Ok(state.commands.iter().map(registered).collect())
}

pub fn registered(state: &State, guild: Option<u64>) -> Value {
    let ours = state.commands.iter().filter(|_| state.command_guild == guild);
    ours.chain(state.entry_point.iter().filter(|_| guild.is_none())).cloned().collect()
}
