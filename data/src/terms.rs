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
}

impl Venue {
    /// No id of Discord's has this bit.
    const IN_BROWSER: u64 = 1 << 63;

    /// A place for a game that is played in the browser alone. Each number gives another.
    pub fn in_browser(number: u64) -> Self {
        Self { guild: None, channel: ChannelId(number | Self::IN_BROWSER) }
    }

    /// Whether it is one of those, and so has no channel to tell.
    pub fn is_in_browser(self) -> bool {
        self.guild.is_none() && self.channel.0 & Self::IN_BROWSER != 0
    }
}

/// What a challenge settles about a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The language of its public messages.
    pub language: Language,
    /// Its time control.
    pub clock: Clock,
    /// Whether its result changes ratings.
    pub rated: bool,
}

/// A language that the bot speaks. It prints and parses as its ISO 639-1 code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Japanese.
    #[strum(serialize = "ja")]
    Japanese,
}
