//! What a typed line asks for.

use std::path::PathBuf;

use sovereign_data::Language;
use strum::VariantArray;

use crate::app::{BoardOptions, Request};
use crate::service::{Confirmation, DrawAction, GameCommand, MoveInput};
use crate::view::{GameAction, LearningAction, Message, RulePage};

pub enum TypedLine {
    Ask(Request),
    Flip,
    Save(PathBuf),
    /// This line is answered without the game.
    Show(Message),
}

pub fn read(language: Language, line: &str) -> TypedLine {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    TypedLine::Ask(match word.to_ascii_lowercase().as_str() {
        "help" | "?" => return TypedLine::Show(help(language)),
        "hint" => Request::in_this_game(GameAction::Hint),
        "flip" => return TypedLine::Flip,
        "save" if rest.trim().is_empty() => {
            return TypedLine::Show(Message::private(t!(language, "terminal-save-where")));
        }
        "save" => return TypedLine::Save(rest.trim().trim_matches(['"', '\'']).into()),
        "fen" => Request::in_this_game(GameAction::Fen),
        "history" => Request::in_this_game(GameAction::MovesSoFar),
        "threats" => Request::in_this_game(GameAction::Threats),
        "rules" => match rule_page(rest) {
            Some(page) => Request::Action(LearningAction::Rules(page).into()),
            None => {
                return TypedLine::Show(Message::private(t!(language, "terminal-topics", topics = topics())));
            }
        },
        "board" => Request::Board(BoardOptions::default()),
        "moves" => Request::Moves((!rest.is_empty()).then(|| rest.to_owned())),
        "swap" => Request::command(GameCommand::Swap),
        "draw" => Request::command(GameCommand::Draw(
            DrawAction::VARIANTS.iter().copied().find(|action| action.to_string() == rest.trim()),
        )),
        "undo" => Request::command(GameCommand::Undo),
        "resign" => Request::command(GameCommand::Resign(Confirmation::Needed)),
        "abort" => Request::command(GameCommand::Abort(Confirmation::Needed)),
        _ => Request::command(GameCommand::Move(MoveInput::Typed(line.to_owned()))),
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
