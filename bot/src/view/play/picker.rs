//! The picker, in a game.

use crate::view::play::parts;
use sovereign_data::Language;

use super::effects::{Tense, effects};
use super::{Audience, board, status};
use crate::service::{GameVersion, Snapshot};
use crate::view::action::{Action, PickerSubject};
use crate::view::message::Message;
use crate::view::picking::screen::{Help, Picker};
use crate::view::picking::tree::Step;
use crate::view::viewer::Viewer;
use crate::view::words;

/// The picker for the player to move. Returns `None` if there is no such step.
pub fn picker(snapshot: &Snapshot, language: Language, step: Step) -> Option<Message> {
    let game = &snapshot.game;
    let side = snapshot.game.turn();
    let viewer = Viewer::in_game(language, snapshot.settings(side), game, Some(side));
    let subject = PickerSubject::Game(GameVersion::of(game));
    let position = game.state.position();
    let help = if game.terms.assist { Help::Full } else { Help::None };
    let picker = Picker { subject, position, viewer, help, scene: parts::scene(game), exit: Action::Cancel };
    picker.at(step, |turn| effects(Audience::from(viewer), game, turn, Tense::Future))
}

/// The picker's first step, under the move that the player has to answer.
pub fn opened(snapshot: &Snapshot, language: Language) -> Option<Message> {
    let heading = words::lines([
        board::last_move(language, &snapshot.game),
        status::checks(Audience { language, reader: Some(snapshot.game.turn()) }, &snapshot.game),
    ]);
    Some(picker(snapshot, language, Step::Start)?.between(heading, String::new()))
}

/// What the picker shows while the computer thinks. The button is for when it cannot open again by itself.
pub fn waiting(language: Language, version: GameVersion) -> Message {
    Message::private(t!(language, "picker-waiting")).with_buttons([board::move_button(language, version)])
}
