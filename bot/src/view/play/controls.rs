//! A game's controls, as buttons in chat and by their names on the page.

use sovereign_data::{Game, Language};
use sovereign_rules::Variant;

use crate::service::policy::ladder;
use crate::service::{Control, GameCommand, GameVersion, RecordId};
use crate::view::action::{Action, GameAction, LearningAction};
use crate::view::message::Button;

/// A control's label is the message `button-<name>` in chat, and `web-<name>` on the page.
pub fn name(game: &Game, control: &Control) -> &'static str {
    match control {
        Control::Command(GameCommand::Draw(_)) if game.state.draw_claim().is_some() => "claim-draw",
        Control::Command(command) => command.into(),
        Control::Hint => "hint",
        Control::Review => "review",
    }
}

pub fn button(language: Language, game: &Game, control: Control) -> Button {
    use GameCommand::{Claim, Draw, GiveTime, Ready, Rematch, Resign, Undo};
    let label = match control {
        Control::Command(Claim) if game.variant() == Variant::Royale => t!(language, "button-put-out"),
        Control::Command(Rematch) if game.climb.is_some() => t!(language, "button-next-ladder-game"),
        Control::Hint | Control::Command(Undo) if ladder::help_costs_step(game) => t!(
            language,
            "button-costs-step",
            label = t!(language, &format!("button-{}", name(game, &control)))
        ),
        _ => t!(language, &format!("button-{}", name(game, &control))),
    };
    match control {
        Control::Hint => Button::plain(label, GameAction::Hint.in_game(game.id)),
        Control::Review => Button::plain(label, LearningAction::Review(RecordId::Game(game.id))),
        // These mean the same after another move. Any other is for the position that it was shown with.
        Control::Command(command @ (Rematch | Ready)) => {
            Button::primary(label, GameAction::Command(command).in_game(game.id))
        }
        Control::Command(command @ Resign(_)) => {
            Button::danger(label, GameAction::Command(command).in_game(game.id))
        }
        Control::Command(command @ (Undo | Draw(_) | GiveTime | GameCommand::Block)) => {
            Button::plain(label, GameAction::Command(command).in_game(game.id))
        }
        Control::Command(command) => Button::plain(label, Action::command_at(GameVersion::of(game), command)),
    }
}
