//! What to say when Discord will not take a message.

use sovereign_data::{Language, Match};

use super::status;
use crate::view::message::Message;
use crate::view::{markup, words};

#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    Permissions,
    LockedThread,
}

/// The message without its picture, for a channel that takes no files. `None` if it had none.
pub fn without_board(language: Language, message: &Message) -> Option<Message> {
    message.attachment.as_ref()?;
    let (text, pings, rows) = (message.text.clone(), message.pings.clone(), message.rows.clone());
    Some(
        Message { text, pings, rows, ..Message::default() }
            .between(String::new(), t!(language, "cannot-attach")),
    )
}

pub fn cannot_post(game: &Match, obstacle: Obstacle) -> Message {
    let (language, channel) = (game.terms.language, markup::channel(game.venue.channel));
    let cure = match obstacle {
        Obstacle::Permissions => t!(language, "cannot-post", channel = channel),
        Obstacle::LockedThread => t!(language, "cannot-post-locked", channel = channel),
    };
    Message::public(words::lines([cure, status::standing(language, game)]))
}
