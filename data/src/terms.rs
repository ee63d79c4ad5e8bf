//! Where a game is played, and on what terms.

use strum::{Display, EnumString, VariantArray};

use crate::{ChannelId, Clock, GuildId};

/// Where something takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The server; `None` in a DM.
    pub guild: Option<GuildId>,
    /// The channel, thread or DM.
    pub channel: ChannelId,
    /// What decides who may see it, if it is a thread.
    pub thread: Option<Thread>,
}

/// What a thread belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thread {
    pub parent: ChannelId,
    /// Whether only its own members see it.
    pub is_private: bool,
}

impl Venue {
    /// No id of Discord's has this bit.
    const IN_BROWSER: u64 = 1 << 63;

    /// A channel or a DM that is no thread.
    pub fn of_channel(guild: Option<GuildId>, channel: ChannelId) -> Self {
        Self { guild, channel, thread: None }
    }

    /// A public thread of this channel.
    pub fn in_thread(self, thread: ChannelId) -> Self {
        Self {
            guild: self.guild,
            channel: thread,
            thread: Some(Thread { parent: self.channel, is_private: false }),
        }
    }

    /// The channel itself, or that of a thread.
    pub fn outer_channel(self) -> ChannelId {
        self.thread.map_or(self.channel, |thread| thread.parent)
    }

    /// Whether only those who have been added to it can see it.
    pub fn is_private_thread(self) -> bool {
        self.thread.is_some_and(|thread| thread.is_private)
    }

    /// A place for a game that is played in the browser alone. Each number gives another.
    pub fn in_browser(number: u64) -> Self {
        Self::of_channel(None, ChannelId(number | Self::IN_BROWSER))
    }

    /// Whether it is one of those, and so has no channel to tell.
    pub fn is_in_browser(self) -> bool {
        self.guild.is_none() && self.channel.0 & Self::IN_BROWSER != 0
    }
}

/// What a challenge settles about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The language of its public messages.
    pub language: Language,
    pub clock: Clock,
    /// Whether its result changes ratings.
    pub rated: bool,
    /// Whether Threats and the picker's warnings are available.
    pub assist: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { language: Language::default(), clock: Clock::None, rated: false, assist: true }
    }
}

/// A language that the bot speaks. It prints and parses as its ISO 639-1 code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ja")]
    Japanese,
}
