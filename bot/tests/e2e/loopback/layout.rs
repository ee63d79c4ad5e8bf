//! The server's roles, channels and threads.

use serde_json::{Value, json};

use super::server::State;
use super::{Discord, GUILD, Route};

pub fn list(state: &State, route: Route) -> Value {
    let (threads, channels): (Vec<_>, Vec<_>) =
        state.channels.iter().partition(|channel| channel["thread_metadata"].is_object());
    let active: Vec<_> =
        threads.into_iter().filter(|thread| thread["thread_metadata"]["archived"] == false).collect();
    match route {
        Route::Roles => json!(state.roles),
        Route::Channels => json!(channels),
        _ => json!({ "threads": active, "members": [] }),
    }
}

pub fn channel(state: &State, id: u64) -> Option<Value> {
    state.channels.iter().find(|channel| channel["id"].as_str() == Some(&id.to_string())).cloned()
}

impl Discord {
    pub fn add_role(&self, id: u64, permissions: u64) {
        self.state().roles.push(json!({
            "id": id.to_string(), "name": "role", "permissions": permissions.to_string(), "position": 0, "color": 0,
            "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false,
        }));
    }

    /// Each overwrite is of a role, or of a user if its id is below 100, and allows View Channel or denies it.
    pub fn add_channel(&self, id: u64, overwrites: &[(u64, bool)]) {
        let bits = |is_set: bool| (u64::from(is_set) << 10).to_string();
        let overwrite = |&(id, allows): &(u64, bool)| json!({ "id": id.to_string(), "type": u8::from(id < 100), "allow": bits(allows), "deny": bits(!allows) });
        self.add(
            id,
            0,
            json!({ "permission_overwrites": overwrites.iter().map(overwrite).collect::<Vec<_>>() }),
        );
    }

    /// Of kind 11 it is public, and of 12 private.
    pub fn add_thread(&self, id: u64, kind: u8, parent: u64, is_archived: bool) {
        let metadata = json!({ "archived": is_archived, "auto_archive_duration": 60, "locked": false });
        self.add(id, kind, json!({ "parent_id": parent.to_string(), "thread_metadata": metadata }));
    }

    fn add(&self, id: u64, kind: u8, mut channel: Value) {
        (channel["id"], channel["guild_id"]) = (id.to_string().into(), GUILD.to_string().into());
        (channel["type"], channel["name"]) = (kind.into(), "chess".into());
        self.state().channels.push(channel);
    }
}
