//! What is not under the board itself, so that a whole game needs no typing.

use sovereign_data::{Language, Match};
use sovereign_rules::any::{Pgn, Record};

use super::{board, status};
use crate::service::GameVersion;
use crate::service::policy::rights::is_unbegun;
use crate::service::policy::seating::is_solo;
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::{markup, words};

/// Of 80 characters each.
const MOST_LINES: usize = 18;

/// An onlooker can only look.
pub fn menu(language: Language, game: &Match, is_playing: bool) -> Message {
    let id = game.id;
    let draw = if game.state.draw_claim().is_some() {
        t!(language, "button-claim-draw")
    } else {
        t!(language, "button-draw")
    };
    let acts = [
        is_solo(game).then(|| Button::plain(t!(language, "button-hint"), Action::Hint(id))),
        Some(Button::plain(t!(language, "button-undo"), Action::AskTakeback(id))),
        Some(Button::plain(draw, Action::OfferDraw(id))),
        is_unbegun(game).then(|| board::abort_button(language, GameVersion::of(game))),
        Some(Button::danger(t!(language, "button-resign"), Action::ResignInstead(id))),
    ];
    let acts = acts.into_iter().filter(|_| is_playing);
    Message::private(t!(language, "more", id = id.to_string())).with_buttons(acts.flatten()).with_buttons([
        Button::plain(t!(language, "button-moves"), Action::MovesSoFar(id)),
        Button::plain(t!(language, "button-fen"), Action::Fen(id)),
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
    Message::private(words::lines([heading].into_iter().chain(lines.into_iter().skip(hidden))))
}

/// Alone, so that a phone copies just it.
pub fn fen(game: &Match) -> Message {
    Message::private(markup::quoted(&game.state.position().to_string()))
}

/// For someone who has just moved in another game.
pub fn waiting_game(language: Language, game: &Match) -> Message {
    let other = status::other_names(language, game, game.turn());
    Message::private(t!(language, "game-waiting", other = other, link = markup::link(game.venue)))
        .with_buttons([board::move_button(language, GameVersion::of(game))])
}
