//! What to say when Discord will not take a message.

use sovereign_data::{Game, Language, Obstacle};

use super::status;
use crate::view::message::Message;
use crate::view::{markup, words};

/// What refused the game's last post, and how to put that right.
pub fn cure(language: Language, game: &Game, obstacle: Obstacle) -> String {
    let channel = markup::channel(game.table.venue.channel);
    match obstacle {
        Obstacle::LockedThread => t!(language, "cannot-post-locked", channel = channel),
        Obstacle::AutoMod => t!(language, "cannot-post-automod", channel = channel),
        Obstacle::NoCommonServer => t!(language, "cannot-post-dm"),
        Obstacle::Permissions => t!(language, "cannot-post", channel = channel),
    }
}

pub fn cannot_post(game: &Game, obstacle: Obstacle) -> Message {
    let language = game.table.language;
    Message::public(words::lines([cure(language, game, obstacle), status::standing(language, game)]))
}
