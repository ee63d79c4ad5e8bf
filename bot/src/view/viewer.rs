use sovereign_data::{Language, Orientation, Settings};
use sovereign_render::{Theme, View};
use sovereign_rules::Side;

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
            bottom: if settings.orientation == Orientation::Own {
                side.unwrap_or(Side::One)
            } else {
                Side::One
            },
            theme: if settings.theme == sovereign_data::Theme::Dark { Theme::Dark } else { Theme::Light },
            color_letters: settings.color_blind,
        };
        Self { language, view, side }
    }
}
