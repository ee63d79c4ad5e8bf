//! Which of a server's channels a member can see. The bot keeps no copy of the server, so it asks each time.

use std::collections::{HashMap, HashSet};

use serenity::all::{
    ChannelType, GuildChannel, GuildId, PermissionOverwrite, PermissionOverwriteType, Permissions, RoleId,
    UserId,
};
use sovereign_data::ChannelId;

use super::api_error::ApiError;
use super::bot::Bot;
use super::interaction::Interaction;

/// Archived threads are in no list, and take a request each.
const MOST_LOOKUPS: usize = 10;

#[derive(Default)]
pub struct Member {
    user: Option<UserId>,
    roles: Vec<RoleId>,
    /// The server's owner counts as an administrator.
    is_administrator: bool,
}

impl Member {
    pub fn of(interaction: &Interaction) -> Self {
        Self {
            user: Some(interaction.call.user.0.into()),
            roles: interaction.roles.clone(),
            is_administrator: interaction.access.user_may.administrator(),
        }
    }

    /// Returns `None` if the user has left the server.
    pub async fn fetch(
        bot: &Bot,
        guild: sovereign_data::GuildId,
        user: sovereign_data::UserId,
    ) -> Result<Option<Self>, ApiError> {
        match bot.throttle.attempt(bot.http.get_member(guild.0.into(), user.0.into())).await {
            Ok(member) => {
                Ok(Some(Self { user: Some(member.user.id), roles: member.roles, is_administrator: false }))
            }
            Err(ApiError::Refused { status: 404, .. }) => Ok(None),
            Err(failure) => Err(failure),
        }
    }
}

/// A server's roles and channels, and some of its threads.
pub struct Layout {
    guild: GuildId,
    grants: HashMap<RoleId, Permissions>,
    channels: HashMap<serenity::all::ChannelId, GuildChannel>,
}

impl Layout {
    /// Threads are fetched only as far as they are `wanted`.
    pub async fn fetch(
        bot: &Bot,
        guild: sovereign_data::GuildId,
        wanted: &[ChannelId],
    ) -> Result<Self, ApiError> {
        let guild = GuildId::new(guild.0);
        let (roles, channels) = tokio::try_join!(
            bot.throttle.attempt(guild.roles(&bot.http)),
            bot.throttle.attempt(guild.channels(&bot.http))
        )?;
        let grants = roles.into_iter().map(|(id, role)| (id, role.permissions)).collect();
        let mut layout = Self { guild, grants, channels };
        if !layout.unknown(wanted).is_empty() {
            let active = bot.throttle.attempt(guild.get_active_threads(&bot.http)).await?;
            layout.channels.extend(active.threads.into_iter().map(|thread| (thread.id, thread)));
        }
        for id in layout.unknown(wanted) {
            let found = bot.throttle.attempt(bot.http.get_channel(id)).await.ok();
            layout.channels.extend(found.and_then(|channel| channel.guild()).map(|thread| (id, thread)));
        }
        Ok(layout)
    }

    fn unknown(&self, wanted: &[ChannelId]) -> Vec<serenity::all::ChannelId> {
        wanted
            .iter()
            .map(|id| id.0.into())
            .filter(|id| !self.channels.contains_key(id))
            .take(MOST_LOOKUPS)
            .collect()
    }

    /// A public thread is seen with its channel, and a private one never counts.
    pub fn shows(&self, id: ChannelId, member: &Member) -> bool {
        let governing = self.channels.get(&id.0.into()).and_then(|channel| match channel.kind {
            ChannelType::PrivateThread => None,
            ChannelType::PublicThread | ChannelType::NewsThread => self.channels.get(&channel.parent_id?),
            _ => Some(channel),
        });
        governing.is_some_and(|channel| self.may_view(member, &channel.permission_overwrites))
    }

    pub fn visible_to(&self, member: &Member, wanted: Vec<ChannelId>) -> HashSet<ChannelId> {
        wanted.into_iter().filter(|&id| self.shows(id, member)).collect()
    }

    /// Whether each role that can see `other` can see this channel too, as can a member with no role.
    pub fn shows_to_all_who_see(&self, id: ChannelId, other: ChannelId) -> bool {
        let members = self.grants.keys().map(|&role| Member { roles: vec![role], ..Member::default() });
        members
            .chain([Member::default()])
            .all(|member| self.shows(id, &member) || !self.shows(other, &member))
    }

    /// The server's roles give the base. Then come the overwrites: everyone's, all their roles' together, and their own.
    fn may_view(&self, member: &Member, overwrites: &[PermissionOverwrite]) -> bool {
        let everyone = self.guild.everyone_role();
        let base = member
            .roles
            .iter()
            .chain([&everyone])
            .filter_map(|role| self.grants.get(role).copied())
            .collect::<Permissions>();
        let layer = |overwrite: &PermissionOverwrite| match overwrite.kind {
            PermissionOverwriteType::Role(role) if role == everyone => Some(0),
            PermissionOverwriteType::Role(role) => member.roles.contains(&role).then_some(1),
            PermissionOverwriteType::Member(user) => (Some(user) == member.user).then_some(2),
            _ => None,
        };
        let apply = |may_view: bool, number| {
            let mut own = overwrites.iter().filter(|overwrite| layer(overwrite) == Some(number));
            own.clone().any(|overwrite| overwrite.allow.view_channel())
                || may_view && !own.any(|overwrite| overwrite.deny.view_channel())
        };
        member.is_administrator || base.administrator() || (0..3).fold(base.view_channel(), apply)
    }
}
