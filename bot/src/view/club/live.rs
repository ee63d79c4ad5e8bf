//! The server's live games, and one of them to watch.

use crate::service::{ListedGame, Page, Snapshot, Ticket};
use sovereign_data::Language;

use crate::view::action::ClubAction;
use crate::view::message::{Button, Message};
use crate::view::play::{board, link, status};
use crate::view::records::{lists, ratings};
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

pub fn list(language: Language, page: &Page<ListedGame>) -> Message {
    let line = |ListedGame { game, ratings }: &ListedGame| {
        let players = game.seats.sides().zip(ratings).map(|(side, rating)| {
            let figure = rating.map(|rating| format!(" ({})", ratings::figure(rating)));
            status::name(language, game, side) + &figure.unwrap_or_default()
        });
        let number = game.state.position().move_number();
        let place = markup::channel(game.table.venue.channel);
        t!(
            language,
            "live-line",
            id = game.id.to_string(),
            players = lists::lineup(language, players),
            number = number,
            place = place
        )
    };
    let heading =
        if page.items.is_empty() { t!(language, "live-none") } else { t!(language, "live-heading") };
    let message = Message::private(words::lines([heading].into_iter().chain(page.items.iter().map(line))));
    let games = page.items.iter().map(|listed| &listed.game);
    let message = lists::with_games(message, t!(language, "live-choose"), language, games, |game| {
        ClubAction::Watch(game.id)
    });
    lists::paged(message, language, page, ClubAction::Live)
}

/// A game for a spectator. It has none of the board's buttons, which work only in the game's channel.
pub fn watched(snapshot: &Snapshot, viewer: Viewer, ticket: Option<Ticket>) -> Message {
    let language = viewer.language;
    let game = &snapshot.game;
    let place = t!(language, "game-elsewhere", channel = markup::channel(game.table.venue.channel));
    let message = Message { rows: Vec::new(), ..board::private(snapshot, viewer) }
        .with_note(place)
        .with_buttons([Button::plain(t!(language, "button-refresh"), ClubAction::Watch(game.id))]);
    match ticket {
        Some(ticket) => link::with_ticket(message, language, &ticket),
        None => message,
    }
}
