use crate::view::play::parts;
use sovereign_data::Language;
use sovereign_render::Scene;
use sovereign_rules::Turn;

use super::threats;
use crate::service::{GameCommand, GameVersion, MoveInput, Snapshot, UnclearMove};
use crate::view::action::Action;
use crate::view::message::{Button, MAX_OPTIONS, Menu, MenuOption, Message};
use crate::view::picking::tree::promotion_order;
use crate::view::rule_page::RulePage;
use crate::view::viewer::Viewer;
use crate::view::words;

/// Asks which of several turns was meant.
pub fn question(
    language: Language,
    &UnclearMove { version, ref turns, stepping_off }: &UnclearMove,
) -> Message {
    let play = |turn: &Turn| {
        turn.played().map_or(Action::Cancel, |played| {
            Action::command_at(version, GameCommand::Move(MoveInput::Chosen(played)))
        })
    };
    let destination = |turn: &Turn| turn.played()?.destination();
    if let Some(color) = stepping_off {
        let squares = words::squares(language, turns.iter().filter_map(destination));
        let text = t!(language, "choose-step", color = words::color(language, color), squares = squares);
        let steps =
            turns.iter().map(|turn| Button::primary(words::squares(language, destination(turn)), play(turn)));
        return Message::private(text)
            .with_buttons(steps)
            .with_buttons([RulePage::RegimeChange.button(language)]);
    }
    let message = Message::private(t!(language, "choose-move"));
    let mut turns = turns.clone();
    turns.sort_by_key(|turn| turn.played().map(promotion_order));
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

/// Asks whether a turn that leaves the king in check is meant.
pub fn warning(language: Language, snapshot: &Snapshot, turn: &Turn) -> Message {
    let text = [words::told(language, turn), threats::risk(language, turn), t!(language, "risk-question")];
    let risk = turn.played().map_or(Action::Cancel, |played| {
        Action::command_at(GameVersion::of(&snapshot.game), GameCommand::Move(MoveInput::Risked(played)))
    });
    let viewer = Viewer::in_game(language, snapshot.settings(turn.side()), &snapshot.game, Some(turn.side()));
    parts::attach(Message::confirmation(language, words::lines(text), risk), Scene::after(turn), viewer)
}
