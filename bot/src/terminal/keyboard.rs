//! What a typed line asks for.

use std::path::PathBuf;

use sovereign_data::Language;
use strum::VariantArray;

use crate::app::{BoardOptions, Request};
use crate::service::{DrawAction, MoveInput};
use crate::view::{Message, RulePage};

pub enum Command {
    Ask(Request),
    Hint,
    Flip,
    Save(PathBuf),
    /// It is answered without the game.
    Show(Message),
}

pub fn read(language: Language, line: &str) -> Command {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    Command::Ask(match word.to_ascii_lowercase().as_str() {
        "help" | "?" => return Command::Show(help(language)),
        "hint" => return Command::Hint,
        "flip" => return Command::Flip,
        "save" if rest.trim().is_empty() => {
            return Command::Show(Message::private(t!(language, "terminal-save-where")));
        }
        "save" => return Command::Save(rest.trim().trim_matches(['"', '\'']).into()),
        "fen" => Request::Fen,
        "history" => Request::MovesSoFar,
        "threats" => Request::Threats,
        "rules" => match rule_page(rest) {
            Some(page) => Request::Rules(page),
            None => {
                return Command::Show(Message::private(t!(language, "terminal-topics", topics = topics())));
            }
        },
        "board" => Request::Board(BoardOptions::default()),
        "moves" => Request::Moves((!rest.is_empty()).then(|| rest.to_owned())),
        "swap" => Request::Swap,
        "draw" => Request::Draw(
            DrawAction::VARIANTS.iter().copied().find(|action| action.to_string() == rest.trim()),
        ),
        "undo" => Request::Undo,
        "resign" => Request::Resign,
        "abort" => Request::Abort,
        _ => Request::Play(MoveInput::Typed(line.to_owned())),
    })
}

pub fn help(language: Language) -> Message {
    Message::private(t!(language, "terminal-help"))
}

/// The first page whose name holds what was typed.
fn rule_page(typed: &str) -> Option<RulePage> {
    let typed = typed.trim().to_ascii_lowercase().replace(' ', "-");
    RulePage::VARIANTS.iter().copied().find(|page| page.to_string().contains(&typed))
}

fn topics() -> String {
    RulePage::VARIANTS.iter().map(RulePage::to_string).collect::<Vec<_>>().join(", ")
}
