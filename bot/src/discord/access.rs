//! What the bot may do where an interaction came from.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelType, InteractionContext, Permissions};

use crate::service::{Authority, PostingBarrier};

/// How the app has come to be where an interaction is from. serenity does not read this of a form.
#[derive(Clone, Copy)]
pub struct Installation {
    /// Whether it is only the user's own install, with no bot in the channel.
    pub is_bot_absent: bool,
    pub is_bots_dm: bool,
}

impl Installation {
    pub fn read(interaction: &Value) -> Self {
        const USER_INSTALL: &str = "1";
        let context = InteractionContext::deserialize(&interaction["context"]).ok();
        let owners = interaction["authorizing_integration_owners"].as_object();
        let is_users_own = owners.is_some_and(|owners| owners.keys().eq([USER_INSTALL]));
        Self {
            is_bot_absent: context == Some(InteractionContext::PrivateChannel)
                || interaction["guild_id"].is_string() && is_users_own,
            is_bots_dm: context == Some(InteractionContext::BotDm),
        }
    }
}

#[derive(Clone, Copy)]
pub struct ChannelAccess {
    pub is_in_server: bool,
    /// Whether the app is only the user's own install, with no bot in the channel.
    pub is_bot_absent: bool,
    pub kind: ChannelType,
    pub bot_may: Permissions,
    pub user_may: Permissions,
}

impl ChannelAccess {
    fn grants(self, needed: Permissions) -> bool {
        self.bot_may.administrator() || self.bot_may.contains(needed)
    }

    pub fn authority(self) -> Authority {
        match self.user_may {
            may if may.administrator() || may.manage_guild() => Authority::ManagesServer,
            may if may.manage_events() => Authority::ManagesEvents,
            _ => Authority::Member,
        }
    }

    pub fn barrier(self) -> Option<PostingBarrier> {
        let to_write = match self.kind {
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        };
        match self {
            Self { is_bot_absent: true, .. } => Some(PostingBarrier::NotThere),
            Self { is_in_server: false, .. } => None,
            // Denying View Channel voids the other permissions, but leaves their bits set.
            _ if !self.grants(Permissions::VIEW_CHANNEL) => Some(PostingBarrier::Hidden),
            _ => (!self.grants(to_write)).then_some(PostingBarrier::Muted),
        }
    }

    /// Whether posting here also depends on being a member, which no interaction tells.
    pub fn needs_membership(self) -> bool {
        self.kind == ChannelType::PrivateThread
            && self.barrier().is_none()
            && !self.grants(Permissions::MANAGE_THREADS)
    }

    /// The kind of thread that the bot can open here, and post in.
    pub fn thread_kind(self) -> Option<ChannelType> {
        let kind = match self.kind {
            ChannelType::Text => ChannelType::PublicThread,
            ChannelType::News => ChannelType::NewsThread,
            _ => return None,
        };
        let needed = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
        (self.is_in_server && self.barrier().is_none() && self.grants(needed)).then_some(kind)
    }

    /// Whether Discord shows even a public reply to its user alone.
    pub fn hides_replies(self) -> bool {
        self.is_in_server
            && self.is_bot_absent
            && !self.user_may.administrator()
            && !self.user_may.use_external_apps()
    }
}
