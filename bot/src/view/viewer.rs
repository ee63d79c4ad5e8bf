use sovereign_data::{Game, Language, Orientation, Settings};
use sovereign_render::{Theme, View};
use sovereign_rules::Side;

use crate::service::policy::seating;

/// Whom a message is made for.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub language: Language,
    pub view: View,
    /// The side that they play, if any.
    pub side: Option<Side>,
}

impl Viewer {
    pub fn new(language: Language, settings: Settings, side: Option<Side>) -> Self {
        let view = View {
            bottom: if settings.orientation == Orientation::Fixed {
                Side::One
            } else {
                side.unwrap_or(Side::One)
            },
            theme: if settings.theme == sovereign_data::Theme::Dark { Theme::Dark } else { Theme::Light },
            color_letters: settings.color_blind,
        };
        Self { language, view, side }
    }

    /// A public board has side 1 below, unless only one person sits at its table. By default a player's own
    /// pictures are the same way up.
    pub fn in_game(language: Language, settings: Settings, game: &Game, side: Option<Side>) -> Self {
        let mut viewer = Self::new(language, settings, side);
        if settings.orientation == Orientation::Auto && side != seating::only_one_here(game) {
            viewer.view.bottom = Side::One;
        }
        viewer
    }
}
