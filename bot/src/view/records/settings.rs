use crate::view::play::parts;
use sovereign_data::{Language, Orientation, Settings, Theme};
use sovereign_render::Scene;
use sovereign_rules::Position;

use crate::service::SettingsChange;
use crate::view::action::RecordsAction;
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;

/// A user's settings, each on a button that flips it, under a sample board.
pub fn settings(language: Language, settings: Settings) -> Message {
    let Settings { orientation, theme, color_blind, pings, confirms, takes_challenges, .. } = settings;
    let other_orientation = match orientation {
        Orientation::Auto => Orientation::Own,
        Orientation::Own => Orientation::Fixed,
        Orientation::Fixed => Orientation::Auto,
    };
    let other_theme = if theme == Theme::Light { Theme::Dark } else { Theme::Light };
    let same = SettingsChange::default();
    let flips = [
        (
            t!(language, "setting-orientation", value = orientation.to_string()),
            SettingsChange { orientation: Some(other_orientation), ..same },
        ),
        (
            t!(language, "setting-theme", value = theme.to_string()),
            SettingsChange { theme: Some(other_theme), ..same },
        ),
        (
            t!(language, "setting-color-blind", value = color_blind.to_string()),
            SettingsChange { color_blind: Some(!color_blind), ..same },
        ),
        (
            t!(language, "setting-pings", value = pings.to_string()),
            SettingsChange { pings: Some(!pings), ..same },
        ),
        (
            t!(language, "setting-confirm", value = confirms.to_string()),
            SettingsChange { confirms: Some(!confirms), ..same },
        ),
        (
            t!(language, "setting-challenges", value = takes_challenges.to_string()),
            SettingsChange { takes_challenges: Some(!takes_challenges), ..same },
        ),
    ];
    let message = Message::private(t!(language, "settings"))
        .with_buttons(flips.map(|(label, flip)| Button::plain(label, RecordsAction::Settings(flip))));
    parts::attach(message, Scene::new(&Position::start()), Viewer::new(language, settings, None))
}

pub fn confirm_forgetting(language: Language) -> Message {
    Message::confirmation(language, t!(language, "forget-question"), RecordsAction::Forget)
}
