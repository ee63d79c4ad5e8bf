//! Turning up for a tournament's game, and a league game that waits for its players to be ready.

use sovereign_data::{Game, Language, Timestamp};
use sovereign_rules::Side;

use super::{controls, status};
use crate::service::policy::seating;
use crate::service::{Control, GameCommand, ready_until};
use crate::view::message::{Button, Message};
use crate::view::{markup, words};

/// What stands in place of the board until the game begins.
pub fn invitation(language: Language, game: &Game, begin_by: Timestamp, heading: String) -> Message {
    let text = t!(
        language,
        if game.is_between_servers() { "appointment-now" } else { "appointment" },
        one = status::player(language, game, Side::One),
        two = status::player(language, game, Side::Two),
        clock = words::clock(language, game.terms.clock),
        time = markup::date_time(begin_by),
        when = markup::countdown(begin_by)
    );
    Message::public(words::lines([heading, text])).with_buttons([button(language, game)])
}

/// A countdown to when a player who is ready stops waiting.
fn waits_until(game: &Game, side: Side) -> String {
    let until = game.seats[side].ready_at.map(ready_until).into_iter().chain(game.begin_by).min();
    until.map(markup::countdown).unwrap_or_default()
}

/// Tells the other player that one is ready.
pub fn one_is_ready(game: &Game, side: Side) -> Message {
    let language = game.table.language;
    let until = waits_until(game, side);
    let other = status::others(language, game, side);
    let text = t!(
        language,
        "one-is-ready",
        player = status::name(language, game, side),
        other = other,
        when = until
    );
    let pings = status::pings(game, game.seats.others(side));
    Message { pings, ..Message::public(text) }.with_buttons([button(language, game)])
}

/// The private answer to Ready, when that has not begun the game.
pub fn turned_up(language: Language, game: &Game, side: Side) -> Message {
    let other = status::other_names(language, game, side);
    Message::private(match game.seats[side].ready_at {
        Some(_) => t!(
            language,
            "you-are-ready",
            other = other,
            when = waits_until(game, side),
            may_repeat = game.tournament.is_some().to_string()
        ),
        None => t!(language, "turned-up", other = other, own_turn = (game.turn() == side).to_string()),
    })
}

/// Warns a player who has not turned up that their opponent's time is running out.
pub fn warning(game: &Game) -> String {
    let language = game.table.language;
    let waiting = seating::missing(game).filter(|&side| side != game.turn());
    words::lines(
        waiting.map(|side| t!(language, "not-turned-up", player = status::player(language, game, side))),
    )
}

fn button(language: Language, game: &Game) -> Button {
    controls::button(language, game, Control::Command(GameCommand::Ready))
}
