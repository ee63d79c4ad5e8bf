//! What is not under the board itself, so that a whole game needs no typing.

use sovereign_data::{Game, Language};
use sovereign_rules::{Record, Side};

use super::{board, controls, status, vote};
use crate::service::{Call, Control, GameCommand, GameVersion, Snapshot, available, may_run_vote};

use crate::view::action::{Action, GameAction};
use crate::view::message::{Button, Message};
use crate::view::{markup, words};

/// How much of a message the moves may take.
const ROOM_FOR_MOVES: usize = 1_700;

/// `own` is the reader's side. An onlooker has none, and can look, follow, and vote if there is a vote.
pub fn menu(call: &Call, snapshot: &Snapshot, own: Option<Side>) -> Message {
    let language = call.language;
    let Snapshot { game, now, .. } = snapshot;
    let id = game.id;
    let button = |control| match control {
        Control::Command(GameCommand::Resign(_)) => Button {
            action: GameAction::ResignFromMenu.in_game(id),
            ..controls::button(language, game, control)
        },
        _ => controls::button(language, game, control),
    };
    let controls: Vec<_> = match own {
        Some(side) => available(game, &[side], *now).into_iter().map(button).collect(),
        None if game.is_vote_game() => vote::further_buttons(language, snapshot, may_run_vote(call, game)),
        None => vec![vote::follow_button(language, game)],
    };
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
    let all = words::numbered(language, &record.turns().collect::<Vec<_>>());
    let fitting = all.iter().rev().scan(ROOM_FOR_MOVES, |room, line| {
        *room = room.checked_sub(line.chars().count() + 4)?;
        Some(markup::literal(line))
    });
    let lines: Vec<_> = fitting.collect();
    let heading = match lines.len() {
        0 => t!(language, "moves-so-far-none"),
        shown if shown == all.len() => t!(language, "moves-so-far"),
        _ => t!(language, "moves-so-far-latest"),
    };
    let key = (!lines.is_empty()).then(|| t!(language, "notation-key"));
    Message::private(words::lines([heading].into_iter().chain(lines.into_iter().rev()).chain(key)))
}

/// The position's FEN, in a message of its own so that a phone copies just that.
pub fn fen(game: &Game) -> Message {
    Message::private(markup::quoted(&game.state.position().to_string()))
}

/// Points a player who has just moved to another game that waits for them.
pub fn waiting_game(language: Language, game: &Game) -> Message {
    let other = status::other_names(language, game, game.turn());
    Message::private(t!(language, "game-waiting", other = other, link = markup::link(game.table.venue)))
        .with_buttons([board::move_button(language, GameVersion::of(game))])
}
