//! What to say when Discord will not take a message.

use sovereign_data::{Language, StoredGame};

use super::{Message, status, words};

#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    Permissions,
    LockedThread,
}

/// The message without its picture, for a channel that takes no files. `None` if it had none.
pub fn without_board(language: Language, message: &Message) -> Option<Message> {
    message.attachment.as_ref()?;
    let text = words::lines([message.text.clone(), t!(language, "cannot-attach")]);
    Some(Message {
        text,
        attachment: None,
        pings: message.pings.clone(),
        rows: message.rows.clone(),
        is_private: false,
    })
}

pub fn cannot_post(game: &StoredGame, obstacle: Obstacle) -> Message {
    let (language, channel) = (game.terms.language, format!("<#{}>", game.venue.channel));
    let cure = match obstacle {
        Obstacle::Permissions => t!(language, "cannot-post", channel = channel),
        Obstacle::LockedThread => t!(language, "cannot-post-locked", channel = channel),
    };
    Message::public(words::lines([cure, status::standing(language, game)]))
}
