//! Which of a server's channels a member may see. The bot keeps no copy of the server, so it asks each time.

use std::collections::HashMap;

use serenity::all::{
    ChannelId, ChannelType, GuildChannel, GuildId, PermissionOverwrite, PermissionOverwriteType, Permissions,
    RoleId, UserId,
};

use super::api_error::ApiError;
use super::bot::Bot;
use super::interaction::Interaction;
use crate::service::Visible;

/// Archived threads are in no list, and take a request each.
const MOST_LOOKUPS: usize = 10;

pub struct Member {
    guild: GuildId,
    user: UserId,
    roles: Vec<RoleId>,
    /// The server's owner counts as an administrator.
    is_administrator: bool,
}

impl Member {
    pub fn of(interaction: &Interaction) -> Option<Self> {
        let call = &interaction.call;
        let is_administrator = interaction.access.user_may.administrator();
        Some(Self {
            guild: call.venue.guild?.0.into(),
            user: call.user.0.into(),
            roles: interaction.roles.clone(),
            is_administrator,
        })
    }

    /// The server's roles give the base. Then come the overwrites: everyone's, all their roles' together, and their own.
    fn may_view(&self, grants: &HashMap<RoleId, Permissions>, overwrites: &[PermissionOverwrite]) -> bool {
        let everyone = self.guild.everyone_role();
        let base = self
            .roles
            .iter()
            .chain([&everyone])
            .filter_map(|role| grants.get(role).copied())
            .collect::<Permissions>();
        let layer = |overwrite: &PermissionOverwrite| match overwrite.kind {
            PermissionOverwriteType::Role(role) if role == everyone => Some(0),
            PermissionOverwriteType::Role(role) => self.roles.contains(&role).then_some(1),
            PermissionOverwriteType::Member(user) => (user == self.user).then_some(2),
            _ => None,
        };
        let apply = |may_view: bool, number| {
            let mut own = overwrites.iter().filter(|overwrite| layer(overwrite) == Some(number));
            own.clone().any(|overwrite| overwrite.allow.view_channel())
                || may_view && !own.any(|overwrite| overwrite.deny.view_channel())
        };
        self.is_administrator || base.administrator() || (0..3).fold(base.view_channel(), apply)
    }

    /// A public thread is seen with its channel, and a private one never counts.
    pub async fn visible_among(
        &self,
        bot: &Bot,
        wanted: Vec<sovereign_data::ChannelId>,
    ) -> Result<Visible, ApiError> {
        if wanted.is_empty() {
            return Ok(Visible::new());
        }
        let (roles, mut channels) = tokio::try_join!(
            bot.throttle.attempt(self.guild.roles(&bot.http)),
            bot.throttle.attempt(self.guild.channels(&bot.http))
        )?;
        let unknown = |channels: &HashMap<ChannelId, GuildChannel>| -> Vec<ChannelId> {
            wanted
                .iter()
                .map(|id| id.0.into())
                .filter(|id| !channels.contains_key(id))
                .take(MOST_LOOKUPS)
                .collect()
        };
        if !unknown(&channels).is_empty() {
            let active = bot.throttle.attempt(self.guild.get_active_threads(&bot.http)).await?;
            channels.extend(active.threads.into_iter().map(|thread| (thread.id, thread)));
        }
        for id in unknown(&channels) {
            let found = bot.throttle.attempt(bot.http.get_channel(id)).await.ok();
            channels.extend(found.and_then(|channel| channel.guild()).map(|thread| (id, thread)));
        }
        let grants = roles.into_iter().map(|(id, role)| (id, role.permissions)).collect();
        let governing = |channel: &GuildChannel| match channel.kind {
            ChannelType::PrivateThread => None,
            ChannelType::PublicThread | ChannelType::NewsThread => channels.get(&channel.parent_id?),
            _ => channels.get(&channel.id),
        };
        let is_visible = |id: &sovereign_data::ChannelId| {
            let governing = channels.get(&id.0.into()).and_then(governing);
            governing.is_some_and(|channel| self.may_view(&grants, &channel.permission_overwrites))
        };
        Ok(wanted.iter().copied().filter(is_visible).collect())
    }
}
