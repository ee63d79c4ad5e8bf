//! What the bot needs to know of an interaction.

use std::time::{Duration, Instant};

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction, InteractionContext,
    InteractionId, MessageId, Permissions,
};
use sovereign_data::{ChannelId, GuildId, Receipt, Timestamp, UserId, Venue};

use crate::runtime::{Boards, Visit};
use crate::service::{Call, Reply};
use crate::text;

/// A little less than Discord gives it.
const TOKEN_LIFETIME: Duration = Duration::from_mins(14);
const THREADS: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

/// Who called, and how to answer them.
pub struct Exchange {
    pub id: InteractionId,
    pub token: String,
    pub visit: Visit,
    /// The message that was clicked.
    pub message: Option<MessageId>,
}

/// serenity's two kinds of interaction have the same fields, but no common type.
macro_rules! exchange_from {
    ($($kind:ty),*) => {$(
        impl From<&$kind> for Exchange {
            fn from(interaction: &$kind) -> Self {
                let member = interaction.member.as_ref();
                let owners = &interaction.authorizing_integration_owners.0;
                let is_user_install = |owner| matches!(owner, &AuthorizingIntegrationOwner::UserInstall(_));
                let is_bot_absent = !owners.is_empty() && owners.iter().all(is_user_install);
                let kind = interaction.channel.as_ref().map(|channel| channel.kind);
                let is_thread = kind.is_some_and(|kind| THREADS.contains(&kind));
                // With no permissions to go by, a failed post will tell.
                let granted = interaction.app_permissions.filter(|granted| !granted.is_empty());
                let may = |needed| granted.is_none_or(|has| has.administrator() || has.contains(needed));
                let reachable = match interaction.context {
                    Some(InteractionContext::PrivateChannel) => false,
                    _ if interaction.guild_id.is_none() => true,
                    _ if is_thread => !is_bot_absent && may(Permissions::SEND_MESSAGES_IN_THREADS),
                    _ => !is_bot_absent && may(Permissions::SEND_MESSAGES),
                };
                let (id, now) = (sovereign_data::InteractionId(interaction.id.get()), Timestamp::now());
                let channel = ChannelId(interaction.channel_id.get());
                let receipt = Receipt::new(id, interaction.token.clone(), now + TOKEN_LIFETIME);
                let call = Call {
                    id: Some(id),
                    user: UserId(interaction.user.id.get()),
                    name: member.map_or(interaction.user.display_name(), |member| member.display_name()).to_owned(),
                    language: text::language_of(&interaction.locale),
                    is_moderator: member.and_then(|member| member.permissions).is_some_and(|can| can.manage_messages()),
                    venue: Venue { guild: interaction.guild_id.map(|guild| GuildId(guild.get())), channel },
                    reachable,
                    can_open_thread: reachable
                        && interaction.guild_id.is_some()
                        && !is_thread
                        && may(Permissions::CREATE_PUBLIC_THREADS),
                    thread: None,
                    reply: Some(Reply { channel, receipt: Some(receipt) }),
                    now,
                };
                let visit = Visit { call, arrival: Instant::now(), boards: Boards::Drawn };
                Self { id: interaction.id, token: interaction.token.clone(), visit, message: None }
            }
        }
    )*};
}

exchange_from!(CommandInteraction, ComponentInteraction);
