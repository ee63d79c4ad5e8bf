use sovereign_data::Language;
use sovereign_rules::Turn;

use crate::service::Question;
use crate::view::action::Action;
use crate::view::message::{Button, MAX_OPTIONS, Menu, MenuOption, Message};
use crate::view::picking::tree::promotion_order;
use crate::view::rule_page::RulePage;
use crate::view::words;

/// Asks which of several turns was meant.
pub fn question(language: Language, &Question { moment, ref turns, stepping_off }: &Question) -> Message {
    let play = |turn: &Turn| Action::Play(moment, turn.played());
    if let Some(color) = stepping_off {
        let squares = words::squares(language, turns.iter().map(Turn::destination));
        let text = t!(language, "choose-step", color = words::color(language, color), squares = squares);
        let steps = turns.iter().map(|turn| Button::primary(turn.destination().to_string(), play(turn)));
        return Message::private(text)
            .with_buttons(steps)
            .with_buttons([RulePage::RegimeChange.button(language)]);
    }
    let message = Message::private(t!(language, "choose-move"));
    let mut turns = turns.clone();
    turns.sort_by_key(|turn| promotion_order(turn.played()));
    if turns.len() <= 5 {
        return message.with_buttons(
            turns.iter().map(|turn| Button::primary(words::turn_label(language, turn), play(turn))),
        );
    }
    let option =
        |turn| MenuOption { label: words::turn_label(language, turn), detail: None, action: play(turn) };
    turns.chunks(MAX_OPTIONS).take(5).fold(message, |message, turns| {
        let options = turns.iter().map(option).collect();
        message.with_menu(Menu { placeholder: t!(language, "choose-placeholder"), options, chosen: None })
    })
}
