//! What the bot needs to know of an interaction.

use std::collections::{HashSet, VecDeque};

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction, InteractionContext,
    InteractionId, MessageId, Permissions,
};
use sovereign_data::{ChannelId, GuildId, Timestamp, UserId, Venue};

use crate::service::Call;
use crate::text;

const THREADS: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

/// Who called, and how to answer them.
pub struct Source {
    pub id: InteractionId,
    pub token: String,
    pub call: Call,
    /// The message that was clicked.
    pub message: Option<MessageId>,
}

/// serenity's two kinds of interaction have the same fields, but no common type.
macro_rules! source_from {
    ($($kind:ty),*) => {$(
        impl From<&$kind> for Source {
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
                let call = Call {
                    id: Some(sovereign_data::InteractionId(interaction.id.get())),
                    user: UserId(interaction.user.id.get()),
                    name: member.map_or(interaction.user.display_name(), |member| member.display_name()).to_owned(),
                    language: text::language_of(&interaction.locale),
                    is_moderator: member.and_then(|member| member.permissions).is_some_and(|can| can.manage_messages()),
                    venue: Venue {
                        guild: interaction.guild_id.map(|guild| GuildId(guild.get())),
                        channel: ChannelId(interaction.channel_id.get()),
                    },
                    reachable,
                    can_open_thread: reachable
                        && interaction.guild_id.is_some()
                        && !is_thread
                        && may(Permissions::CREATE_PUBLIC_THREADS),
                    now: Timestamp::now(),
                };
                Self { id: interaction.id, token: interaction.token.clone(), call, message: None }
            }
        }
    )*};
}

source_from!(CommandInteraction, ComponentInteraction);

/// The latest interactions. The database notes only those that changed something, and a move that
/// was refused as out of turn must not be played when its event comes again.
#[derive(Default)]
pub struct Recent {
    ids: HashSet<InteractionId>,
    order: VecDeque<InteractionId>,
}

impl Recent {
    const CAPACITY: usize = 20_000;

    /// Notes an interaction, and says whether it is new.
    pub fn note(&mut self, id: InteractionId) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        self.order.push_back(id);
        if self.order.len() > Self::CAPACITY
            && let Some(oldest) = self.order.pop_front()
        {
            self.ids.remove(&oldest);
        }
        true
    }
}
