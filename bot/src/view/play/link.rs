//! The private answers that lead to the board in the browser.

use crate::service::Ticket;
use sovereign_data::{GameId, Language, Purpose, TicketId};

use crate::view::action::{GameAction, RecordsAction};
use crate::view::markup;
use crate::view::message::{Button, Message, Row};

pub fn open_button(language: Language, game: GameId) -> Button {
    Button::plain(t!(language, "button-open-board"), GameAction::OpenBoard.in_game(game))
}

pub fn revoke_button(language: Language) -> Button {
    Button::plain(t!(language, "button-revoke"), RecordsAction::RevokeLinks)
}

pub fn to_game(language: Language, ticket: &Ticket, can_move: bool) -> Message {
    let heading = t!(language, "link-to-game", moves = can_move.to_string());
    with_ticket(Message::private(heading), language, ticket)
}

pub fn to_analysis(language: Language, title: &str, ticket: &Ticket) -> Message {
    let text = t!(language, "link-to-analysis", title = markup::literal(title));
    with_ticket(Message::private(text), language, ticket)
}

pub fn with_ticket(message: Message, language: Language, Ticket { id, address }: &Ticket) -> Message {
    let mut message = message.with_note(format!("{}\n{}", markup::url(address), t!(language, "link-terms")));
    message.rows.push(Row::Link { label: t!(language, "button-open-in-browser"), url: address.clone() });
    Message { purpose: Some((Purpose::Ticket(*id), language)), ..message }
}

/// What takes the place of a ticket that has been used.
pub fn used(language: Language, ticket: TicketId) -> Message {
    let sign_out = Button::danger(t!(language, "button-sign-out"), RecordsAction::SignOut(ticket));
    Message::private(t!(language, "link-used")).with_buttons([sign_out, revoke_button(language)])
}
