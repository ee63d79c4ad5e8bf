//! The private answers that lead to the board in the browser.

use sovereign_data::{GameId, Language};

use crate::view::action::{GameAction, RecordsAction};
use crate::view::markup;
use crate::view::message::{Button, Message, Row};

pub fn open_button(language: Language, game: GameId) -> Button {
    Button::plain(t!(language, "button-open-board"), GameAction::OpenBoard.in_game(game))
}

pub fn revoke_button(language: Language) -> Button {
    Button::plain(t!(language, "button-revoke"), RecordsAction::RevokeLinks)
}

pub fn to_game(language: Language, address: &str, can_move: bool) -> Message {
    offer(language, t!(language, "link-to-game", moves = can_move.to_string()), address)
}

pub fn to_analysis(language: Language, address: &str) -> Message {
    offer(language, t!(language, "link-to-analysis"), address)
}

fn offer(language: Language, heading: String, address: &str) -> Message {
    let mut message =
        Message::private(format!("{heading}\n{}\n{}", markup::url(address), t!(language, "link-terms")));
    message.rows.push(Row::Link { label: t!(language, "button-open-in-browser"), url: address.to_owned() });
    message.with_buttons([revoke_button(language)])
}
