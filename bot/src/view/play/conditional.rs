use sovereign_data::Language;
use sovereign_rules::Record;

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

/// "If e15→e13, then e4→e5. If e13→e12, then f1→g3."
pub fn line(language: Language, record: &Record) -> String {
    let turns: Vec<_> = record.turns().map(|turn| words::brief(language, &turn)).collect();
    let steps = turns
        .chunks_exact(2)
        .map(|pair| t!(language, "plan-step", theirs = pair[0].as_str(), reply = pair[1].as_str()));
    steps.collect::<Vec<_>>().join(" ")
}
