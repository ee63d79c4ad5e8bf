//! What the bot needs to know of an interaction.

use std::time::Duration;

use serenity::all::{ChannelType, CommandInteraction, ComponentInteraction, InteractionId, ModalInteraction};
use sovereign_data::{ChannelId, GuildId, Receipt, Thread, Timestamp, UserId, Venue};

use super::access::{ChannelAccess, Installation};
use super::layout::Member;
use crate::service::{Call, PendingCommand, PromisedReply};

use crate::text;

/// This is a little less than the 15 minutes for which Discord honors an interaction's token.
const TOKEN_LIFETIME: Duration = Duration::from_mins(14);

/// Who called, and how to answer them.
pub struct Interaction {
    pub id: InteractionId,
    pub token: String,
    pub call: Call,
    pub access: ChannelAccess,
    pub member: Member,
    pub state: ReplyState,
    /// Set for a command in a game, until that has been performed.
    pub pending: Option<PendingCommand>,
}

/// What Discord has been told so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplyState {
    Unanswered,
    /// A new message shows that the bot is thinking.
    Thinking,
    /// The message that was clicked stays as it is for now.
    Held,
}

/// serenity's kinds of interaction have the same fields, but no common type.
macro_rules! interaction_from {
    ($($kind:ty),*) => {$(
        impl From<(&$kind, Installation)> for Interaction {
            fn from((interaction, installation): (&$kind, Installation)) -> Self {
                let member = interaction.member.as_ref();
                let is_in_server = interaction.guild_id.is_some();
                let access = ChannelAccess {
                    is_in_server,
                    is_bot_absent: installation.is_bot_absent,
                    kind: interaction.channel.as_ref().map_or(ChannelType::Text, |channel| channel.kind),
                    bot_may: interaction.app_permissions.unwrap_or_default(),
                    user_may: member.and_then(|member| member.permissions).unwrap_or_default(),
                };
                let id = sovereign_data::InteractionId(interaction.id.get());
                let now = Timestamp::now();
                let channel = ChannelId(interaction.channel_id.get());
                let receipt = Receipt::new(id, interaction.token.clone(), now + TOKEN_LIFETIME);
                let venue = Venue {
                    guild: interaction.guild_id.map(|guild| GuildId(guild.get())),
                    channel,
                    thread: interaction.channel.as_ref().and_then(|own| thread_of(own.kind, own.parent_id, own.id)),
                };
                let name = member.map_or(interaction.user.display_name(), |member| member.display_name());
                let call = Call {
                    id: Some(id),
                    language: text::language_of(&interaction.locale),
                    is_moderator: access.user_may.manage_messages(),
                    authority: access.authority(),
                    barrier: access.barrier(),
                    can_open_thread: access.thread_kind().is_some(),
                    has_company: !installation.is_bots_dm,
                    reply: Some(PromisedReply { channel, receipt: Some(receipt) }),
                    ..Call::new(UserId(interaction.user.id.get()), name.to_owned(), venue, now)
                };
                let member = Member {
                    user: Some(interaction.user.id),
                    roles: member.map(|member| member.roles.clone()).unwrap_or_default(),
                    is_administrator: access.user_may.administrator(),
                };
                Self {
                    id: interaction.id,
                    token: interaction.token.clone(),
                    call,
                    access,
                    member,
                    state: ReplyState::Unanswered,
                    pending: None,
                }
            }
        }
    )*};
}

interaction_from!(CommandInteraction, ComponentInteraction, ModalInteraction);

/// A private thread stays private even if Discord does not name its parent.
fn thread_of(
    kind: ChannelType,
    parent: Option<serenity::all::ChannelId>,
    own: serenity::all::ChannelId,
) -> Option<Thread> {
    let (parent, is_private) = match kind {
        ChannelType::PrivateThread => (parent.unwrap_or(own), true),
        ChannelType::PublicThread | ChannelType::NewsThread => (parent?, false),
        _ => return None,
    };
    Some(Thread { parent: ChannelId(parent.get()), is_private })
}
