use sovereign_data::{Language, Orientation, Settings, SideNumber};
use sovereign_render::{Style, Theme};
use sovereign_rules::Side;

/// Whom a message is made for.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub language: Language,
    pub style: Style,
    /// The side that they play, if any.
    pub side: Option<Side>,
}

impl Viewer {
    pub fn new(language: Language, settings: Settings, side: Option<SideNumber>) -> Self {
        let (mut style, side) = (Style::default(), side.and_then(SideNumber::of_two));
        style.bottom = side.filter(|_| settings.orientation == Orientation::Own).unwrap_or(Side::One);
        style.theme = if settings.theme == sovereign_data::Theme::Dark { Theme::Dark } else { Theme::Light };
        style.color_letters = settings.color_blind;
        Self { language, style, side }
    }
}
