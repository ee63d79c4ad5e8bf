//! What an adapter is to do for an item of the outbox.

use sovereign_data::{
    Address, AnnouncementId, ChallengeId, ChannelId, Game, GuildId, Language, MessageId, Receipt, Revision,
    UserId,
};

use super::message::Message;
use crate::service::SeekerSearch;

pub enum Outgoing {
    Post(Post),
    /// Opens a thread on a message.
    Thread {
        channel: ChannelId,
        on: MessageId,
        thread: NewThread,
    },
    Archive(ChannelId),
    /// Finds out whether a reply has told a game's news up to this revision.
    FindReply(Box<Game>, Revision, Receipt),
    Edit(Address, MessageEdit),
    /// Tries once to send a message to each of these users by DM.
    Direct(Vec<UserId>, Message),
    /// Posts only if everyone who can see the post's channel can see this one too.
    PostIfVisible(Post, GuildId, ChannelId),
    /// Finds out which of the candidates can see the lobby, and pings those whom the service then chooses.
    PingSeekers(Box<SeekerSearch>),
}

pub struct NewThread {
    pub name: String,
    /// Whether Discord may archive it after a day of silence, and not only after a week.
    pub is_brief: bool,
}

pub struct Post {
    pub channel: ChannelId,
    pub language: Language,
    pub nonce: Nonce,
    pub message: Message,
    /// An earlier message to edit instead, if that still stands.
    pub replaces: Option<Address>,
    /// The game whose news it tells. Its players are told if the channel is closed to the bot.
    pub game: Option<Box<Game>>,
}

impl Post {
    /// A new message that is no game's news.
    pub fn of_club(id: AnnouncementId, channel: ChannelId, language: Language, message: Message) -> Self {
        Self { channel, language, nonce: Nonce::ClubPost(id), message, replaces: None, game: None }
    }
}

/// What makes a post the same for every attempt at it, and different from every other.
#[derive(Clone, Copy)]
pub enum Nonce {
    News(AnnouncementId),
    ClubPost(AnnouncementId),
    Seekers(ChallengeId),
}

/// What to do to a message that has gone out of date.
pub enum MessageEdit {
    /// Asks for the message's id, which the first answer to an interaction comes without.
    LearnId,
    /// Leaves nothing of it but this line.
    Shrink(String),
    Replace(Message),
    Delete,
}

impl Outgoing {
    /// Draws any board now, so that sending has only bytes to copy.
    pub fn drawn(self) -> Self {
        match self {
            Self::Post(post) => Self::Post(Post { message: post.message.drawn(), ..post }),
            Self::Edit(address, MessageEdit::Replace(message)) => {
                Self::Edit(address, MessageEdit::Replace(message.drawn()))
            }
            other => other,
        }
    }
}
