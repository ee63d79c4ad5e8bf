//! A hint, in two steps: first the idea, and then the move.

use sovereign_data::Language;
use sovereign_render::{Mark, Scene};

use super::reasons::why;
use crate::service::{GameCommand, GameVersion, Hint, MoveInput};
use crate::view::action::{Action, GameAction};
use crate::view::commentary::Commentary;
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;
use crate::view::words;

/// The piece to move and what that does, but not where it goes.
pub fn idea(language: Language, Hint { best, advice, .. }: &Hint) -> Commentary {
    let origin = best.before().origin(advice.line[0]);
    let piece = words::pieces_on(language, best.before(), origin.into());
    let text = t!(language, "hint-idea", piece = piece, why = why(language, best, advice.mate_in));
    Commentary { marks: vec![(origin, Mark::Selected)], ..Commentary::new(text, None) }
}

pub fn best_move(language: Language, Hint { best, advice, .. }: &Hint) -> Commentary {
    let mut lines = vec![t!(
        language,
        "hint",
        told = words::told(language, best),
        why = why(language, best, advice.mate_in)
    )];
    if advice.line.len() > 1 {
        lines.push(t!(language, "hint-line", line = words::line(language, best.before(), &advice.line)));
    }
    Commentary::new(words::lines(lines), best.squares())
}

pub fn idea_message(viewer: Viewer, hint: &Hint) -> Message {
    let language = viewer.language;
    let show = GameAction::ShowHint(hint.advice.clone()).at(GameVersion::of(&hint.game));
    idea(language, hint).message(Scene::new(hint.best.before()), viewer).with_buttons([
        Button::primary(t!(language, "button-show-move"), show),
        Button::plain(t!(language, "button-play-it"), play(hint)),
    ])
}

pub fn best_move_message(viewer: Viewer, hint: &Hint) -> Message {
    best_move(viewer.language, hint)
        .message(Scene::new(hint.best.before()), viewer)
        .with_buttons([Button::primary(t!(viewer.language, "button-play-it"), play(hint))])
}

fn play(hint: &Hint) -> Action {
    Action::command_at(GameVersion::of(&hint.game), GameCommand::Move(MoveInput::Chosen(hint.advice.line[0])))
}
