//! Who asks for something, and about which game.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use sovereign_data::{
    ChannelId, Game, GameId, GuildId, InteractionId, Language, MessageId, Receipt, Revision, Scope,
    Timestamp, UserId, Venue,
};

use super::refusal::{ClubRefusal, PostingBarrier};

/// Who asks for something, where and when.
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a fact of its own about the caller or their place"
)]
#[derive(Clone, Debug)]
pub struct Call {
    /// Identifies the request, so that one that is sent twice acts once. The terminal has none.
    pub id: Option<InteractionId>,
    pub user: UserId,
    pub name: String,
    pub language: Language,
    /// Whether the user has Manage Messages here.
    pub is_moderator: bool,
    pub authority: Authority,
    pub venue: Venue,
    /// Whether the answer's readers can see each channel that the adapter has been asked about.
    pub visible: HashMap<ChannelId, bool>,
    /// The users whom the adapter has been asked about, and has not found to have left the server.
    pub members: HashSet<UserId>,
    /// What keeps the bot from posting here on its own.
    pub barrier: Option<PostingBarrier>,
    pub can_open_thread: bool,
    /// Whether anyone else can see the channel. In a DM with the bot nobody can.
    pub has_company: bool,
    /// The thread that was opened for the game that this call starts.
    pub thread: Option<ChannelId>,
    /// The message whose button was pressed.
    pub message: Option<MessageId>,
    /// Whether everyone in the channel sees that message.
    pub is_message_public: bool,
    /// This is `None` if no reply will reach a channel, so that any news must be posted.
    pub reply: Option<PromisedReply>,
    /// Set if the call comes from the page. Such a call's venue is no channel of Discord's.
    pub browser: Option<Browser>,
    /// When the request reached the process. The runtime works out `now` from this.
    pub arrival: Option<Instant>,
    pub now: Timestamp,
}

/// What a browser has shown of itself.
#[derive(Clone, Copy, Debug)]
pub struct Browser {
    /// The game that its link for watching opens, along with that game's rematches.
    pub watches: Option<GameId>,
}

/// What the user may do for the whole server. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authority {
    Member,
    ManagesEvents,
    ManagesServer,
}

/// The adapter's promise that its reply will carry the news of this channel's game.
#[derive(Clone, Debug)]
pub struct PromisedReply {
    pub channel: ChannelId,
    pub receipt: Option<Receipt>,
}

impl Call {
    /// A plain member's call, in a place where the bot can post and the reply is seen by all.
    pub fn new(user: UserId, name: String, venue: Venue, now: Timestamp) -> Self {
        Self {
            id: None,
            user,
            name,
            language: Language::default(),
            is_moderator: false,
            authority: Authority::Member,
            venue,
            visible: HashMap::new(),
            members: HashSet::new(),
            barrier: None,
            message: None,
            is_message_public: false,
            can_open_thread: false,
            has_company: true,
            thread: None,
            reply: Some(PromisedReply { channel: venue.channel, receipt: None }),
            browser: None,
            arrival: None,
            now,
        }
    }

    /// A call from the page. No reply tells the channel, so any news is posted. A game that it starts gets a venue of its own.
    pub fn from_browser(user: UserId, name: String, browser: Browser) -> Self {
        let call = Self::new(user, name, Venue::in_browser(fastrand::u64(..)), Timestamp::now());
        Self { reply: None, browser: Some(browser), ..call }
    }

    pub fn is_from_browser(&self) -> bool {
        self.browser.is_some()
    }

    /// How long ago the request arrived.
    pub fn waited(&self) -> Duration {
        self.arrival.map_or(Duration::ZERO, |arrival| arrival.elapsed())
    }

    /// Returns this call, with its news to come in a second message or else in the first answer.
    pub fn following_up(&self, by_follow_up: bool) -> Self {
        let mut call = self.clone();
        if let Some(PromisedReply { receipt: Some(receipt), .. }) = &mut call.reply {
            receipt.by_follow_up = by_follow_up;
        }
        call
    }

    /// The caller's server, for a use case that needs the bot to be a member of it.
    pub(super) fn server(&self) -> Result<GuildId, ClubRefusal> {
        match self.venue.guild {
            Some(guild) if self.barrier != Some(PostingBarrier::NotThere) => Ok(guild),
            _ => Err(ClubRefusal::NoClubHere),
        }
    }

    pub(super) fn scope(&self) -> Scope {
        Scope { viewer: self.user, guild: self.venue.guild }
    }
}

/// A game as it stood at one revision, such as when a button was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameVersion {
    pub game: GameId,
    pub revision: Revision,
}

impl GameVersion {
    pub fn of(game: &Game) -> Self {
        Self { game: game.id, revision: game.revision }
    }
}

/// Which game a call is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The live game in the call's channel.
    Channel,
    Game(GameId),
    /// This game, unless it has moved on from this revision.
    At(GameVersion),
}

impl Target {
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Channel => None,
            Self::Game(game) | Self::At(GameVersion { game, .. }) => Some(game),
        }
    }

    pub fn revision(self) -> Option<Revision> {
        if let Self::At(version) = self { Some(version.revision) } else { None }
    }

    /// Returns a target for the same game, at whatever revision it has reached.
    pub fn at_any_revision(self) -> Self {
        self.game().map_or(Self::Channel, Self::Game)
    }
}
