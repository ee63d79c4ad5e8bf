//! `/help`, and the pages of `/rules`.

use sovereign_data::Language;
use strum::VariantArray;

use super::lessons;
use crate::view::action::{LearningAction, LobbyAction};
use crate::view::message::{Button, Menu, MenuOption, Message};
use crate::view::rule_page::RulePage;
use crate::view::viewer::Viewer;

pub fn help(language: Language) -> Message {
    Message::private(t!(language, "help")).with_buttons([
        Button::primary(t!(language, "button-learn"), LearningAction::Learn),
        lessons::play_button(language),
        lessons::ladder_button(language),
        Button::plain(t!(language, "button-challenge"), LobbyAction::ChallengeAnyone),
        Button::plain(t!(language, "button-read-rules"), LearningAction::Rules(RulePage::Control)),
        Button::plain(t!(language, "button-commands"), LearningAction::Commands),
    ])
}

pub fn commands(language: Language) -> Message {
    Message::private(t!(language, "commands"))
}

impl RulePage {
    pub fn button(self, language: Language) -> Button {
        Button::plain(t!(language, "button-rules", title = self.title(language)), LearningAction::Rules(self))
    }

    pub fn title(self, language: Language) -> String {
        t!(language, &format!("choice-topic-{self}"))
    }

    pub fn message(self, viewer: Viewer) -> Message {
        let language = viewer.language;
        let caption = t!(language, &format!("rules-{self}-diagram"));
        let text = format!(
            "<h1>{}</h1>\n{}\n\n<i>{caption}</i>",
            self.title(language),
            t!(language, &format!("rules-{self}"))
        );
        let option = |&page: &Self| MenuOption {
            label: page.title(language),
            detail: None,
            action: LearningAction::TurnRulePage(page).into(),
        };
        let options = Self::VARIANTS.iter().map(option).collect();
        let next = Self::VARIANTS.get(self as usize + 1).map(|&next| {
            Button::primary(
                t!(language, "button-next-page", title = next.title(language)),
                LearningAction::TurnRulePage(next),
            )
        });
        let mut scene = self.scene();
        scene.view = viewer.view;
        Message::private(text)
            .with_board(scene, caption)
            .with_menu(Menu { placeholder: self.title(language), options, chosen: Some(self as usize) })
            .with_buttons(next)
    }
}
