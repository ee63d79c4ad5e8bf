//! Buttons and menus, as numbered choices.

use sovereign_data::{Language, UserId};

use crate::service::{GameCommand, MoveInput};
use crate::view::{Action, GameAction, LearningAction, Message, RecordsAction, Row};

/// What one message offers that is of use with a keyboard.
pub struct Choices {
    /// The player who is to choose.
    pub addressee: UserId,
    options: Vec<(String, Action)>,
}

impl Choices {
    pub fn of(message: &Message, caller: UserId) -> Option<Self> {
        let mut options: Vec<_> = message.rows.iter().flat_map(options_in).collect();
        options.retain(|(_, action)| {
            !matches!(
                action,
                Action::Game(
                    _,
                    GameAction::OpenPicker
                        | GameAction::Threats
                        | GameAction::More
                        | GameAction::Command(GameCommand::Rematch)
                ) | Action::Learning(LearningAction::Rules(_) | LearningAction::Review(_))
                    | Action::Type(_)
                    | Action::Records(RecordsAction::Replay(_))
            )
        });
        let addressee = message.pings.first().copied().unwrap_or(caller);
        (!options.is_empty()).then_some(Self { addressee, options })
    }

    /// The moves to choose from, as they can be typed, if that is the question.
    pub fn moves(&self) -> Option<String> {
        let canonical = |(_, action): &(String, Action)| match action {
            Action::Game(_, GameAction::Command(GameCommand::Move(MoveInput::Chosen(chosen)))) => {
                Some(chosen.to_string())
            }
            _ => None,
        };
        Some(self.options.iter().map(canonical).collect::<Option<Vec<_>>>()?.join(" "))
    }

    pub fn listing(&self) -> String {
        (1..).zip(&self.options).map(|(number, (label, _))| format!("  [{number}] {label}\n")).collect()
    }

    /// The choice that a line names: by its number or, for a question, by a word for yes or no.
    pub fn named_by(&self, line: &str, language: Language) -> Option<&Action> {
        let labels = match line.to_ascii_lowercase().as_str() {
            "y" | "yes" | "accept" | "confirm" | "はい" => {
                [t!(language, "button-accept"), t!(language, "button-confirm")]
            }
            "n" | "no" | "decline" | "cancel" | "いいえ" => {
                [t!(language, "button-decline"), t!(language, "button-cancel")]
            }
            number => return Some(&self.options.get(number.parse::<usize>().ok()?.checked_sub(1)?)?.1),
        };
        self.options.iter().find(|(label, _)| labels.contains(label)).map(|(_, action)| action)
    }
}

fn options_in(row: &Row) -> Vec<(String, Action)> {
    match row {
        Row::Buttons(buttons) => {
            buttons.iter().map(|button| (button.label.clone(), button.action.clone())).collect()
        }
        Row::Link { .. } | Row::Members(..) => Vec::new(),
        Row::Menu(menu) => {
            menu.options.iter().map(|option| (option.label.clone(), option.action.clone())).collect()
        }
    }
}
