//! Messages that show a game's board.

use sovereign_data::{Game, Language, Purpose};
use sovereign_rules::{Color, Position, Role, Side, Variant};

use super::parts::{attach, recent_moves, scene, type_button};
use super::{Audience, appointment, controls, link, status, vote};
use crate::service::policy::rights::is_absent;
use crate::service::policy::seating;
use crate::service::{Control, GameCommand, GameVersion, Snapshot, available};
use crate::view::action::{Action, GameAction, PickerSubject, RecordsAction};
use crate::view::message::{Button, Form, Message};
use crate::view::viewer::Viewer;
use crate::view::words;

/// The longest message that Discord takes.
pub(super) const MAX_CONTENT: usize = 2000;

/// Whether a board's words say who holds which army. They do when that has changed, or the board was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Armies {
    Told,
    Untold,
    /// They are not told, and the heading is more than a move. A vote's post, which tells the last move itself, keeps it.
    Notice,
}

/// The board as it was asked for. That of a finished game takes no other's place.
pub fn public(snapshot: &Snapshot) -> Message {
    let game = &snapshot.game;
    let board = with_heading(snapshot, last_move(game.table.language, game), Armies::Told);
    if game.is_live() { board } else { Message { purpose: None, ..board } }
}

/// The board for the whole channel, which is deleted once a later one comes. It has the colors that the player to
/// move likes. Between people at one table it never turns over.
pub fn with_heading(snapshot: &Snapshot, heading: String, armies: Armies) -> Message {
    let game = &snapshot.game;
    let language = game.table.language;
    let is_person_here = |&side: &_| game.seats[side].player.user().is_some() && game.sits_here(side);
    let side =
        [game.turn()].into_iter().chain(game.seats.sides()).find(is_person_here).unwrap_or(game.turn());
    let viewer = Viewer::new(language, snapshot.settings(side), seating::only_one_here(game));
    Message {
        purpose: Some((Purpose::Board(game.id, game.revision), language)),
        is_for_one: seating::is_solo(game),
        ..message(snapshot, viewer, language.into(), heading, armies)
    }
}

pub fn private(snapshot: &Snapshot, viewer: Viewer) -> Message {
    let heading = last_move(viewer.language, &snapshot.game);
    Message { is_private: true, ..message(snapshot, viewer, viewer.into(), heading, Armies::Told) }
}

/// The lines over a board. If the game is over, its result comes first.
fn summary(audience: Audience, game: &Game, heading: String, armies: Armies) -> String {
    let sides = match armies {
        Armies::Told => status::armies(audience, game),
        Armies::Untold | Armies::Notice => status::lineup(audience, game),
    };
    let standing = status::standing(audience, game);
    let recent = recent_moves(audience.language, game);
    words::lines(if game.is_live() {
        [heading, sides, standing, recent]
    } else {
        [standing, heading, sides, recent]
    })
}

fn message(
    snapshot: &Snapshot,
    viewer: Viewer,
    audience: Audience,
    heading: String,
    armies: Armies,
) -> Message {
    let language = viewer.language;
    let game = &snapshot.game;
    if let Some(begin_by) = game.begin_by
        && game.is_live()
    {
        return appointment::invitation(language, game, begin_by, heading);
    }
    if let Some(poll) = &snapshot.poll {
        return vote::post(snapshot, poll, viewer)
            .between(if armies == Armies::Notice { heading } else { String::new() }, String::new());
    }
    let mut lines = vec![summary(audience, game, heading, armies)];
    lines.extend(
        public_controls(snapshot)
            .contains(&Control::Command(GameCommand::Swap))
            .then(|| t!(language, "swap-offer")),
    );
    if is_absent(game, snapshot.now) {
        let player = status::player(language, game, game.turn());
        let other = status::rivals(language, game, game.turn());
        lines.push(match game.variant() {
            Variant::TwoPlayer => t!(language, "absence", player = player, other = other),
            Variant::Royale => t!(language, "royale-absence", player = player, other = other),
        });
    }
    let message = attach(Message::public(words::lines(lines)), scene(game), viewer)
        .with_buttons(buttons(language, snapshot));
    match &snapshot.turnout {
        Some(turnout) => vote::with_turnout(message, language, game, turnout),
        None => message,
    }
}

/// The controls that belong under a board that everyone sees. The others are behind More.
fn public_controls(Snapshot { game, now, .. }: &Snapshot) -> Vec<Control> {
    use GameCommand::{Abort, Claim, Ready, Rematch, Swap};
    let mut controls = available(game, &game.seats.sides().collect::<Vec<_>>(), *now);
    controls.retain(|control| match control {
        Control::Command(Abort(_)) => is_absent(game, *now),
        Control::Command(GameCommand::Block) => !game.is_live(),
        Control::Command(Swap) => game.sits_here(game.turn()),
        other => matches!(other, Control::Command(Claim | Rematch | Ready) | Control::Review),
    });
    controls
}

fn buttons(language: Language, snapshot: &Snapshot) -> Vec<Button> {
    let game = &snapshot.game;
    let open = snapshot.has_board.then(|| link::open_button(language, game.id));
    let controls =
        public_controls(snapshot).into_iter().map(|control| controls::button(language, game, control));
    if !game.is_live() {
        let replay = (game.state.turns() > 0)
            .then(|| Button::plain(t!(language, "button-replay"), RecordsAction::Replay(game.id)));
        return controls.chain(replay).chain(open).collect();
    }
    let version = GameVersion::of(game);
    let mut buttons =
        vec![move_button(language, version), type_button(language, PickerSubject::Game(version))];
    if game.terms.assist {
        buttons.push(Button::plain(t!(language, "button-threats"), GameAction::Threats.in_game(game.id)));
    }
    buttons.push(Button::plain(t!(language, "button-more"), GameAction::More.in_game(game.id)));
    if game.is_vote_game() {
        buttons.extend([vote::learn_button(language), vote::follow_button(language, game)]);
    }
    buttons.into_iter().chain(open).chain(controls).collect()
}

pub fn move_form(language: Language, subject: PickerSubject) -> Form {
    Form {
        title: t!(language, "button-type"),
        label: t!(language, "form-move"),
        placeholder: t!(language, "command-move-move"),
        is_long: false,
        action: Action::Type(subject),
    }
}

pub fn move_button(language: Language, version: GameVersion) -> Button {
    Button::primary(t!(language, "button-move"), GameAction::OpenPicker.at(version))
}

pub fn last_move(language: Language, game: &Game) -> String {
    game.state
        .last_turn()
        .map(|turn| t!(language, "last-move", told = words::told(language, turn)))
        .unwrap_or_default()
}

/// The whole position in words, for a screen reader.
pub fn as_text(snapshot: &Snapshot, viewer: Viewer) -> Message {
    let game = &snapshot.game;
    let language = viewer.language;
    let summary = summary(viewer.into(), game, last_move(language, game), Armies::Told);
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
    message.with_buttons(buttons(language, snapshot))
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
