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
