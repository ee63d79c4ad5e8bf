//! What is not under the board itself, so that a whole game needs no typing.

use sovereign_data::{Game, Language};
use sovereign_rules::{Pgn, Record, Side};

use super::{board, controls, status};
use crate::service::{Control, GameCommand, GameVersion, Snapshot, available};

use crate::view::action::{Action, GameAction};
use crate::view::message::{Button, Message};
use crate::view::{markup, words};

/// How many lines of moves are shown, of 80 characters each.
const MOST_LINES: usize = 18;

/// `own` is the reader's side. An onlooker has none, and can only look.
pub fn menu(language: Language, Snapshot { game, now, .. }: &Snapshot, own: Option<Side>) -> Message {
    let id = game.id;
    let button = |control| match control {
        Control::Command(GameCommand::Resign(_)) => Button {
            action: GameAction::ResignFromMenu.in_game(id),
            ..controls::button(language, game, control)
        },
        _ => controls::button(language, game, control),
    };
    let controls = available(game, own.as_slice(), *now).into_iter().map(button);
    Message::private(t!(language, "more", id = id.to_string())).with_buttons(controls).with_buttons([
        Button::plain(t!(language, "button-moves"), GameAction::MovesSoFar.in_game(id)),
        Button::plain(t!(language, "button-fen"), GameAction::Fen.in_game(id)),
        close_button(language),
    ])
}

pub fn close_button(language: Language) -> Button {
    Button::plain(t!(language, "picker-back"), Action::Cancel)
}

pub fn moves_so_far(language: Language, record: Record) -> Message {
    let text = Pgn { tags: Vec::new(), record }.to_string();
    let lines = text.lines().map(|line| line.trim_end_matches(['*', ' ']));
    let lines: Vec<_> =
        lines.filter(|line| !line.is_empty() && !line.starts_with('[')).map(markup::quoted).collect();
    let heading = match lines.len() {
        0 => t!(language, "moves-so-far-none"),
        1..=MOST_LINES => t!(language, "moves-so-far"),
        _ => t!(language, "moves-so-far-latest"),
    };
    let hidden = lines.len().saturating_sub(MOST_LINES);
    let key = (!lines.is_empty()).then(|| t!(language, "notation-key"));
    Message::private(words::lines([heading].into_iter().chain(lines.into_iter().skip(hidden)).chain(key)))
}

/// The position's FEN, in a message of its own so that a phone copies just that.
pub fn fen(game: &Game) -> Message {
    Message::private(markup::quoted(&game.state.position().to_string()))
}

/// Points a player who has just moved to another game that waits for them.
pub fn waiting_game(language: Language, game: &Game) -> Message {
    let other = status::other_names(language, game, game.turn());
    Message::private(t!(language, "game-waiting", other = other, link = markup::link(game.venue)))
        .with_buttons([board::move_button(language, GameVersion::of(game))])
}
