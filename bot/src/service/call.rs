//! Who asks for something, and about which game.

use sovereign_data::{
    ChannelId, GameId, GuildId, InteractionId, Language, Link, Match, MessageId, Receipt, Revision, Scope,
    Timestamp, UserId, Venue,
};

use super::refusal::ClubRefusal;

/// Who asks for something, where and when.
#[derive(Clone, Debug)]
pub struct Call {
    /// By this, a duplicated event is known. The terminal has none.
    pub id: Option<InteractionId>,
    pub user: UserId,
    pub name: String,
    pub language: Language,
    /// Whether the user has Manage Messages here.
    pub is_moderator: bool,
    pub authority: Authority,
    pub venue: Venue,
    /// What keeps the bot from posting here on its own.
    pub barrier: Option<PostingBarrier>,
    pub can_open_thread: bool,
    /// The one that was opened for the game that this call starts.
    pub thread: Option<ChannelId>,
    /// The message whose button was pressed.
    pub message: Option<MessageId>,
    /// `None` if the caller will tell no channel, so that any news is to be posted.
    pub reply: Option<PromisedReply>,
    /// Then the venue is only that of the game, and says nothing of where the bot can post.
    pub is_from_browser: bool,
    pub now: Timestamp,
}

/// What the user may do for the whole server. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authority {
    Member,
    ManagesEvents,
    ManagesServer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostingBarrier {
    /// The app is the user's own install, in a place that the bot is not in.
    NotThere,
    Hidden,
    /// It may see the channel, but not write in it.
    Muted,
    /// It is no member of this private thread.
    Uninvited,
}

/// A caller's word that its reply will tell a channel the news of that channel's game.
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
            barrier: None,
            message: None,
            can_open_thread: false,
            thread: None,
            reply: Some(PromisedReply { channel: venue.channel, receipt: None }),
            is_from_browser: false,
            now,
        }
    }

    /// No reply tells the channel, so any news is posted.
    pub fn from_browser(link: &Link, venue: Venue, now: Timestamp) -> Self {
        let call = Self::new(link.user, link.name.clone(), venue, now);
        Self { language: link.language, reply: None, is_from_browser: true, ..call }
    }

    /// The same call, with the news to come in a second message.
    pub fn following_up(&self) -> Self {
        let mut call = self.clone();
        if let Some(PromisedReply { receipt: Some(receipt), .. }) = &mut call.reply {
            receipt.by_follow_up = true;
        }
        call
    }

    /// For what needs the bot itself in a server.
    pub(super) fn server(&self) -> Result<GuildId, ClubRefusal> {
        self.venue
            .guild
            .filter(|_| self.barrier != Some(PostingBarrier::NotThere))
            .ok_or(ClubRefusal::NoClubHere)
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
    pub fn of(game: &Match) -> Self {
        Self { game: game.id, revision: game.revision }
    }
}

/// Which live game a call is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The one in the call's channel.
    Channel,
    Game(GameId),
    /// This one, unless it has moved on.
    At(GameVersion),
    /// The same, but a game for four may have moved on: three others can, while one decides.
    Around(GameVersion),
}
