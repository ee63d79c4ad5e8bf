//! Who can see which of a server's channels. The bot keeps no copy of the server, so it asks each time.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ChannelType, GuildId, Permissions, RoleId, TargetId, UserId};
use serenity::http::Route;
use sovereign_data::ChannelId;

use super::api_error::{ApiError, code};
use super::rest::{self, Api};

/// Archived threads are in no list, and take a request each.
const MOST_LOOKUPS: usize = 10;
const OVERWRITE_OF_A_MEMBER: u8 = 1;

#[derive(Clone, Default, Deserialize)]
pub struct Member {
    #[serde(skip)]
    pub user: Option<UserId>,
    pub roles: Vec<RoleId>,
    /// The server's owner counts as an administrator.
    #[serde(skip)]
    pub is_administrator: bool,
}

impl Member {
    /// Returns `None` if the user has left the server.
    pub async fn fetch(
        api: &Api,
        guild: sovereign_data::GuildId,
        user: sovereign_data::UserId,
    ) -> Result<Option<Self>, ApiError> {
        let user_id = user.0.into();
        match api.send(rest::get(Route::GuildMember { guild_id: guild.0.into(), user_id })).await {
            Ok(member) => Ok(Some(Self { user: Some(user_id), ..member })),
            Err(ApiError::Refused { code: code::UNKNOWN_MEMBER | code::UNKNOWN_USER, .. }) => Ok(None),
            Err(failure) => Err(failure),
        }
    }
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Channel {
    id: serenity::all::ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<serenity::all::ChannelId>,
    permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: TargetId,
    #[serde(rename = "type")]
    kind: u8,
    allow: Permissions,
    deny: Permissions,
}

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<Channel>,
}

/// A server's roles and channels, and some of its threads.
pub struct Layout {
    guild: sovereign_data::GuildId,
    grants: HashMap<RoleId, Permissions>,
    channels: HashMap<ChannelId, Channel>,
}

impl Layout {
    /// Threads are fetched only as far as they are `wanted`.
    pub async fn fetch(
        api: &Api,
        guild: sovereign_data::GuildId,
        wanted: &[ChannelId],
    ) -> Result<Self, ApiError> {
        let guild_id = GuildId::new(guild.0);
        let (roles, channels): (Vec<Role>, _) = tokio::try_join!(
            api.send(rest::get(Route::GuildRoles { guild_id })),
            api.send(rest::get(Route::GuildChannels { guild_id }))
        )?;
        let grants = roles.into_iter().map(|role| (role.id, role.permissions)).collect();
        let mut layout = Self { guild, grants, channels: HashMap::new() };
        layout.add(channels);
        if !layout.unknown(wanted).is_empty() {
            let active: ActiveThreads = api.send(rest::get(Route::GuildThreadsActive { guild_id })).await?;
            layout.add(active.threads);
        }
        for id in layout.unknown(wanted) {
            if let Ok(thread) = api.send(rest::get(Route::Channel { channel_id: id.0.into() })).await {
                layout.add(vec![thread]);
            }
        }
        Ok(layout)
    }

    fn add(&mut self, channels: Vec<Channel>) {
        self.channels.extend(channels.into_iter().map(|channel| (ChannelId(channel.id.get()), channel)));
    }

    fn unknown(&self, wanted: &[ChannelId]) -> Vec<ChannelId> {
        wanted.iter().copied().filter(|id| !self.channels.contains_key(id)).take(MOST_LOOKUPS).collect()
    }

    /// What decides who sees a channel. A public thread goes by its parent. A private or unknown one has `None`.
    fn overwrites(&self, id: ChannelId) -> Option<&[Overwrite]> {
        let channel = self.channels.get(&id)?;
        let governing = match channel.kind {
            ChannelType::PrivateThread => return None,
            ChannelType::PublicThread | ChannelType::NewsThread => {
                self.channels.get(&ChannelId(channel.parent_id?.get()))?
            }
            _ => channel,
        };
        Some(governing.permission_overwrites.as_deref().unwrap_or_default())
    }

    pub fn shows(&self, id: ChannelId, member: &Member) -> bool {
        self.overwrites(id).is_some_and(|overwrites| self.may_view(member, overwrites))
    }

    /// Whether everyone who can see `posted_in` can see this channel too. Members whom either channel names are fetched.
    pub async fn shows_to_readers_of(
        &self,
        api: &Api,
        id: ChannelId,
        posted_in: ChannelId,
    ) -> Result<bool, ApiError> {
        if id == posted_in {
            return Ok(true);
        }
        let Some(own) = self.overwrites(id) else { return Ok(false) };
        // Where nothing is known of the readers, they may be anyone.
        let readers = self.overwrites(posted_in);
        let is_left_out = |member: &Member| {
            !self.may_view(member, own) && readers.is_none_or(|readers| self.may_view(member, readers))
        };

        // One role may let a member in there while another shuts them out here, so pairs are tried.
        let shut_out: Vec<_> = own.iter().filter(|overwrite| overwrite.deny.view_channel()).collect();
        for &role in self.grants.keys() {
            let others = shut_out.iter().map(|overwrite| RoleId::new(overwrite.id.get())).chain([role]);
            let mut pairs = others.map(|other| Member { roles: vec![role, other], ..Member::default() });
            if pairs.any(|member| is_left_out(&member)) {
                return Ok(false);
            }
        }

        let let_in = readers.into_iter().flatten().filter(|overwrite| overwrite.allow.view_channel());
        let is_let_in_here =
            |user| own.iter().any(|overwrite| overwrite.id == user && overwrite.allow.view_channel());
        for named in let_in.chain(shut_out) {
            if named.kind == OVERWRITE_OF_A_MEMBER
                && !is_let_in_here(named.id)
                && let Some(member) =
                    Member::fetch(api, self.guild, sovereign_data::UserId(named.id.get())).await?
                && is_left_out(&member)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The server's roles give the base. Then come the overwrites: everyone's, all their roles' together, and their own.
    fn may_view(&self, member: &Member, overwrites: &[Overwrite]) -> bool {
        let everyone = RoleId::new(self.guild.0);
        let roles = member.roles.iter().chain([&everyone]);
        let base: Permissions = roles.filter_map(|role| self.grants.get(role).copied()).collect();
        let layer = |overwrite: &Overwrite| match overwrite.id.get() {
            user if overwrite.kind == OVERWRITE_OF_A_MEMBER => {
                (member.user == Some(user.into())).then_some(2)
            }
            role if everyone == role => Some(0),
            role => member.roles.contains(&role.into()).then_some(1),
        };
        let apply = |may_view: bool, number| {
            let mut own = overwrites.iter().filter(|overwrite| layer(overwrite) == Some(number));
            own.clone().any(|overwrite| overwrite.allow.view_channel())
                || may_view && !own.any(|overwrite| overwrite.deny.view_channel())
        };
        member.is_administrator || base.administrator() || (0..3).fold(base.view_channel(), apply)
    }
}
