//! Moving without typing: a private board with one menu for each choice so far, and the next.

use sovereign_data::{Language, Match};
use sovereign_render::Picture;
use sovereign_rules::{Move, Position, RegimeChange, Status, Turn};

use super::board;
use super::status::{self, Tense};
use super::steps::{self, Node, Step};
use crate::service::{Moment, Table};
use crate::view::action::Action;
use crate::view::markup::Markup;
use crate::view::message::{Button, Menu, MenuOption, Message};
use crate::view::viewer::Viewer;
use crate::view::words;

/// The picker after the choices in `path`; `None` if there is no such path.
pub fn picker(table: &Table, language: Language, path: &[u8]) -> Option<Message> {
    let game = &table.game;
    let (position, moment) = (game.state.position(), Moment::of(game));
    let tree = steps::tree(position);
    let mut message = Message::private(String::new());
    let mut picture = board::picture(game);
    let mut offered = &tree[..];
    for depth in 0..=path.len() {
        let prompt = prompt(language, offered.first()?.step);
        let chosen = path.get(depth).map(|&index| usize::from(index));
        let options = (0..).zip(offered).map(|(index, node)| {
            let (label, detail) = describe(language, position, node);
            MenuOption { label, detail, action: Action::Pick(moment, [&path[..depth], &[index]].concat()) }
        });
        message = message.with_menu(Menu { placeholder: prompt.clone(), options: options.collect(), chosen });
        message.text = Markup(prompt);
        let Some(chosen) = chosen else { break };
        let node = offered.get(chosen)?;
        if let Step::Turn(turn) = node.step {
            let turn = Turn::new(position, turn).ok()?;
            (picture, message.text) = (Picture::after(&turn), Markup(preview(language, game, &turn)));
            message = message.with_buttons([
                Button::primary(t!(language, "button-confirm"), Action::Play(moment, turn.played())),
                Button::plain(t!(language, "button-cancel"), Action::Cancel),
            ]);
            break;
        }
        mark(&mut picture, node);
        offered = &node.next;
    }
    Some(board::attach(
        message,
        picture,
        Viewer::new(language, table.settings(game.turn()), Some(game.turn())),
    ))
}

/// Marks what the next menu offers.
fn mark(picture: &mut Picture, node: &Node) {
    let (turns, position) = (node.turns(), &picture.position);
    let origins = turns.iter().map(|&turn| position.origin(turn));
    if let Step::Army { .. } = node.step {
        picture.marked = origins.collect();
    } else {
        picture.selected = origins.min();
        picture.marked = turns.iter().filter_map(|turn| turn.destination()).collect();
        picture.last_move = None;
    }
}

fn prompt(language: Language, offered: Step) -> String {
    match offered {
        Step::Army { .. } => t!(language, "picker-army"),
        Step::Piece(_) | Step::Defection => t!(language, "picker-piece"),
        Step::Files(..) => t!(language, "picker-files"),
        Step::Turn(Move::Defect { .. }) => t!(language, "picker-color"),
        Step::Turn(_) => t!(language, "picker-destination"),
    }
}

/// An option's label, and the smaller line under it.
fn describe(language: Language, position: &Position, node: &Node) -> (String, Option<String>) {
    let count = || Some(t!(language, "picker-count", count = node.turns().len()));
    let (label, detail) = match node.step {
        Step::Army { color, part: None } => (words::color(language, color), count()),
        Step::Army { color, part: Some(part) } => {
            (format!("{} ({part})", words::color(language, color)), count())
        }
        Step::Piece(square) => {
            let role = position.board().piece_at(square).map(|piece| words::role(language, piece.role));
            (format!("{} {square}", role.unwrap_or_default()), count())
        }
        Step::Defection => (t!(language, "picker-defect"), Some(t!(language, "picker-defect-detail"))),
        Step::Files(first, last) => {
            (t!(language, "picker-file-range", first = first.to_string(), last = last.to_string()), count())
        }
        Step::Turn(turn) => {
            let detail = Turn::new(position, turn).ok().map(|turn| consequences(language, &turn));
            let label = match turn {
                Move::Normal { to, promotion: None, .. } => to.to_string(),
                Move::Normal { to, promotion: Some(role), .. } => {
                    format!("{to} = {}", words::role(language, role))
                }
                _ => words::move_label(language, position, turn),
            };
            return (label, detail.filter(|detail| !detail.is_empty()));
        }
    };
    (words::capitalized(label), detail)
}

/// A few words on what a turn brings about.
fn consequences(language: Language, turn: &Turn) -> String {
    let mut parts = Vec::new();
    match turn.regime_change() {
        Some(RegimeChange::Coup) => parts.push(t!(language, "brief-coup")),
        Some(RegimeChange::Overthrow) => parts.push(t!(language, "brief-overthrow")),
        Some(RegimeChange::Defection) | None => {}
    }
    parts.extend(
        turn.captured().map(|victim| t!(language, "brief-capture", victim = words::piece(language, victim))),
    );
    let ours = Some(turn.side());
    let gained =
        words::colors(language, turn.handovers().filter(|army| army.to == ours).map(|army| army.color));
    let lost =
        words::colors(language, turn.handovers().filter(|army| army.from == ours).map(|army| army.color));
    parts.extend((!gained.is_empty()).then(|| t!(language, "brief-gain", colors = gained)));
    parts.extend((!lost.is_empty()).then(|| t!(language, "brief-loss", colors = lost)));
    parts.extend(verdict(language, turn));
    words::capitalized(words::series(language, parts))
}

fn verdict(language: Language, turn: &Turn) -> Option<String> {
    let status = turn.after().status();
    (status != Status::Normal).then(|| t!(language, &format!("brief-{status}")))
}

fn preview(language: Language, game: &Match, turn: &Turn) -> String {
    let mut lines = vec![format!("<b>{}</b> (<code>{turn}</code>)", words::turn_label(language, turn))];
    lines.extend(status::effects(language, game, turn, Tense::Future));
    lines.extend(verdict(language, turn).map(|verdict| t!(language, "picker-verdict", verdict = verdict)));
    lines.push(t!(language, "picker-confirm"));
    words::lines(lines)
}
