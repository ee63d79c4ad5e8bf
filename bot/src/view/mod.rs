//! Turns outcomes into localized text, a picture and components. No I/O.

mod action;
pub mod analysis;
mod bad_input;
pub mod board;
pub mod challenge;
mod choices;
mod illegal;
mod learning;
pub mod lists;
mod message;
mod moves;
mod news;
mod picker;
pub mod ratings;
pub mod record;
mod refusal;
mod settings;
mod status;
#[cfg(test)]
mod tests;
mod trouble;
pub mod words;

use sovereign_data::{Language, Orientation, Settings};
use sovereign_render::{Style, Theme};
use sovereign_rules::Side;

pub use action::Action;
pub use learning::{RulePage, help};
pub use message::{Attachment, Button, Content, Look, MAX_OPTIONS, Menu, MenuOption, Message, Row};
pub use moves::moves;
pub use news::{confirm_resignation, news, news_elsewhere};
pub use picker::picker;
pub use refusal::refusal;
pub use settings::{confirm_forgetting, settings};
pub use trouble::{Obstacle, cannot_post, without_board};

/// Whom a message is made for.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub language: Language,
    pub style: Style,
    /// The side that they play, if any.
    pub side: Option<Side>,
}

impl Viewer {
    pub fn new(language: Language, settings: Settings, side: Option<Side>) -> Self {
        let mut style = Style::default();
        style.bottom = side.filter(|_| settings.orientation == Orientation::Own).unwrap_or(Side::One);
        style.theme = if settings.theme == sovereign_data::Theme::Dark { Theme::Dark } else { Theme::Light };
        style.color_letters = settings.color_blind;
        Self { language, style, side }
    }
}
