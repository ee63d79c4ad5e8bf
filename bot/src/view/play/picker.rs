//! The picker, in a game.

use sovereign_data::Language;

use super::effects::{Tense, effects};
use super::{Voice, board, status};
use crate::service::{Moment, Table};
use crate::view::action::{Action, Desk};
use crate::view::message::Message;
use crate::view::picking::screen::Picker;
use crate::view::picking::tree::Step;
use crate::view::viewer::Viewer;
use crate::view::words;

/// For the player to move; `None` if there is no such step.
pub fn picker(table: &Table, language: Language, step: Step) -> Option<Message> {
    let (game, side) = (&table.game, table.game.turn());
    let viewer = Viewer::new(language, table.settings(side), Some(side));
    let (desk, position) = (Desk::Game(Moment::of(game)), game.state.position());
    let picker = Picker { desk, position, viewer, scene: board::scene(game), exit: Action::Cancel };
    picker.at(step, |turn| effects(Voice::from(viewer), game, turn, Tense::Future))
}

/// Its first step, under what the player has to answer.
pub fn opened(table: &Table, language: Language) -> Option<Message> {
    let heading = words::lines([
        board::last_move(language, &table.game),
        status::checks(Voice { language, reader: Some(table.game.turn()) }, &table.game),
    ]);
    Some(picker(table, language, Step::Start)?.between(heading, String::new()))
}

/// What it shows while the computer thinks. The button is for when it cannot open again by itself.
pub fn waiting(language: Language, moment: Moment) -> Message {
    Message::private(t!(language, "picker-waiting")).with_buttons([board::move_button(language, moment)])
}
