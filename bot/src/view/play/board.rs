//! Messages that show a game's board.

use sovereign_data::{Language, Match};
use sovereign_render::Picture;
use sovereign_rules::{Color, Position, Role, Side, Swap};

use super::status;
use crate::service::policy::rights::is_absent;
use crate::service::{Moment, Table};
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;
use crate::view::words;

/// The longest message that Discord takes.
const MAX_CONTENT: usize = 2000;

/// The board for the whole channel. It follows the settings of the player to move.
pub fn public(table: &Table) -> Message {
    with_heading(table, last_move(table.game.terms.language, &table.game))
}

pub fn with_heading(table: &Table, heading: String) -> Message {
    let game = &table.game;
    // Against the computer the board does not turn over with every move.
    let is_person = |&side: &_| game.seats[side].player.user().is_some();
    let side = [game.turn()].into_iter().chain(game.seats.sides()).find(is_person).unwrap_or(game.turn());
    message(table, Viewer::new(game.terms.language, table.settings(side), Some(side)), heading)
}

pub fn private(table: &Table, viewer: Viewer) -> Message {
    Message { is_private: true, ..message(table, viewer, last_move(viewer.language, &table.game)) }
}

fn message(table: &Table, viewer: Viewer, heading: String) -> Message {
    let (language, game) = (viewer.language, &table.game);
    let mut lines = vec![heading, status::armies(language, game), status::standing(language, game)];
    lines.extend(can_swap(game).then(|| t!(language, "swap-offer")));
    if is_absent(game, table.now) {
        let (player, other) =
            (status::player(language, game, game.turn()), status::others(language, game, game.turn()));
        lines.push(t!(language, "absence", player = player, other = other));
    }
    attach(Message::public(words::lines(lines)), picture(game), viewer).with_buttons(buttons(language, table))
}

fn can_swap(game: &Match) -> bool {
    game.is_live() && game.state.swap() == Swap::Open && game.seats[game.turn()].player.user().is_some()
}

fn buttons(language: Language, table: &Table) -> Vec<Button> {
    let (game, moment) = (&table.game, Moment::of(&table.game));
    if !game.is_live() {
        let rematch = Button::primary(t!(language, "button-rematch"), Action::Rematch(game.id));
        return [rematch].into_iter().chain(review_button(language, game)).collect();
    }
    let mut buttons = vec![Button::primary(t!(language, "button-move"), Action::OpenPicker(moment))];
    if can_swap(game) {
        buttons.push(Button::plain(t!(language, "button-swap"), Action::Swap(moment)));
    }
    if is_absent(game, table.now) {
        buttons.extend([claim_button(language, moment), abort_button(language, moment)]);
    }
    buttons
}

pub fn review_button(language: Language, game: &Match) -> Option<Button> {
    (!game.is_live() && game.state.turns() > 0)
        .then(|| Button::plain(t!(language, "button-review"), Action::Review(game.id)))
}

pub fn claim_button(language: Language, moment: Moment) -> Button {
    Button::plain(t!(language, "button-claim"), Action::ClaimWin(moment))
}

pub fn abort_button(language: Language, moment: Moment) -> Button {
    Button::plain(t!(language, "button-abort"), Action::Abort(moment))
}

fn last_move(language: Language, game: &Match) -> String {
    let line = game.state.last_turn().map(|turn| t!(language, "last-move", turn = turn.to_string()));
    line.unwrap_or_default()
}

pub fn picture(game: &Match) -> Picture {
    let mut picture =
        game.state.last_turn().map_or_else(|| Picture::new(game.state.position().clone()), Picture::after);
    picture.shows_turn = game.is_live();
    picture
}

/// Attaches a picture in the viewer's style, with its alt text.
pub fn attach(message: Message, mut picture: Picture, viewer: Viewer) -> Message {
    picture.style = viewer.style;
    let alt = alt_text(viewer.language, &picture);
    message.with_board(picture, alt)
}

fn alt_text(language: Language, picture: &Picture) -> String {
    let position = &picture.position;
    let army = |side| words::color(language, position.owned(side));
    let mut sentences = vec![t!(language, "alt-board", color = army(picture.style.bottom))];
    sentences.extend(picture.last_move.map(|(from, to)| match from == to {
        true => t!(language, "alt-defection", square = to.to_string()),
        false => t!(language, "alt-last-move", from = from.to_string(), to = to.to_string()),
    }));
    for side in Side::ALL {
        let controlled = words::colors(language, position.controlled(side).iter());
        let (king, count) = (position.king(side).to_string(), position.controlled(side).iter().count());
        sentences.push(t!(
            language,
            "alt-side",
            color = army(side),
            king = king,
            controlled = controlled,
            count = count
        ));
    }
    if picture.shows_turn {
        let status = position.status().to_string();
        sentences.push(words::capitalized(t!(
            language,
            "alt-to-move",
            color = army(position.turn()),
            status = status
        )));
    }
    sentences.join(" ")
}

/// The whole position in words, for a screen reader.
pub fn as_text(table: &Table, language: Language) -> Message {
    let game = &table.game;
    let summary = words::lines([
        last_move(language, game),
        status::armies(language, game),
        status::standing(language, game),
    ]);
    let pieces = pieces_by_army(language, game.state.position());
    let whole = format!("{summary}\n\n{pieces}");
    let message = if whole.chars().count() <= MAX_CONTENT {
        Message::private(whole)
    } else {
        Message::private(summary).with_file(
            "board.txt".into(),
            t!(language, "alt-text-board"),
            pieces.into_bytes(),
        )
    };
    message.with_buttons(buttons(language, table))
}

fn pieces_by_army(language: Language, position: &Position) -> String {
    let board = position.board();
    let mut colors = Color::ALL;
    colors.sort_by_key(|&color| position.controller(color).map_or(u8::MAX, Side::number));
    words::lines(colors.into_iter().filter(|&color| !board.by_color(color).is_empty()).map(|color| {
        let roles = Role::ALL.into_iter().rev().filter_map(|role| {
            let squares = board.by_color(color) & board.by_role(role);
            (!squares.is_empty())
                .then(|| format!("{} {}", words::role(language, role), words::squares(language, squares)))
        });
        let (name, pieces) = (words::color(language, color), roles.collect::<Vec<_>>().join("; "));
        words::capitalized(match position.controller(color) {
            None => t!(language, "text-neutral-army", color = name, pieces = pieces),
            Some(_) => t!(language, "text-army", color = name, pieces = pieces),
        })
    }))
}
