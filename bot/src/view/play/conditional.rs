use sovereign_data::Language;
use sovereign_rules::any::Record;

use crate::service::{ConditionalLines, GameCommand};
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::words;

/// A player's conditional moves, each line with a button that removes it.
pub fn list(language: Language, conditional: &ConditionalLines) -> Message {
    let lines =
        (1..).zip(&conditional.lines).map(|(number, record)| format!("{number}. {}", line(language, record)));
    let heading = t!(language, "plans", count = conditional.lines.len());
    let remove = |(number, line): (u32, _)| {
        Button::plain(
            t!(language, "button-drop-line", number = number),
            Action::command_at(conditional.version, GameCommand::RemoveLine { line }),
        )
    };
    Message::private(words::lines([heading].into_iter().chain(lines).chain([t!(language, "plans-how")])))
        .with_buttons((1..).zip(conditional.ids()).map(remove))
}

/// "bPe15-e13 → wPe4-e5, bPe13-e12 → wK=navy"
pub fn line(language: Language, record: &Record) -> String {
    let turns: Vec<_> = record.turns().map(|turn| turn.to_string()).collect();
    words::series(language, turns.chunks(2).map(|pair| pair.join(" → ")))
}
