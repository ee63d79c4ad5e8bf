//! What every kind of board is made of: its picture, its latest moves and the button to type one.

use crate::view::action::{Action, PickerSubject};
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;
use crate::view::{markup, words};
use sovereign_data::{Game, Language};
use sovereign_render::Scene;

const RECENT_LINES: usize = 3;

pub fn scene(game: &Game) -> Scene {
    let scene = game.state.last_turn().map_or_else(|| Scene::new(game.state.position()), Scene::after);
    if game.is_live() { scene } else { scene.finished(&game.placings()) }
}

/// Attaches a picture in the viewer's style, with its alt text.
pub fn attach(message: Message, mut scene: Scene, viewer: Viewer) -> Message {
    scene.view = viewer.view;
    let alt = alt_text(viewer.language, &scene);
    message.with_board(scene, alt)
}

/// The last few moves, in small print.
pub fn recent_moves(language: Language, game: &Game) -> String {
    let lines = words::numbered(language, &game.recent);
    let latest = &lines[lines.len().saturating_sub(RECENT_LINES)..];
    words::lines(latest.iter().map(|line| format!("<small>{}</small>", markup::literal(line))))
}

pub fn type_button(language: Language, subject: PickerSubject) -> Button {
    Button::plain(t!(language, "button-type"), Action::Type(subject))
}

fn alt_text(language: Language, scene: &Scene) -> String {
    let below = scene.camps.get(scene.view.bottom as usize).and_then(|camp| camp.owned);
    let mut sentences = vec![match below {
        Some(owned) => t!(language, "alt-board", color = words::color(language, owned)),
        None => t!(language, "alt-plain-board"),
    }];
    sentences.extend(scene.last_move.map(|(from, to)| match from == to {
        true if scene.board.piece_at(to).is_none() => t!(language, "alt-king-gone", square = to.to_string()),
        true => t!(language, "alt-defection", square = to.to_string()),
        false if scene.board.piece_at(from).is_some() => {
            t!(language, "alt-suggestion", from = from.to_string(), to = to.to_string())
        }
        false => t!(language, "alt-last-move", from = from.to_string(), to = to.to_string()),
    }));
    let camps = || scene.camps.iter().filter_map(|camp| Some((camp, words::color(language, camp.owned?))));
    sentences.extend(camps().map(|(camp, color)| {
        let controlled = words::colors(language, camp.controlled.iter());
        let count = camp.controlled.iter().count();
        match scene.king_of(camp).map(|king| king.to_string()) {
            Some(king) => {
                t!(language, "alt-side", color = color, king = king, controlled = controlled, count = count)
            }
            None => t!(language, "alt-kingless-side", color = color, controlled = controlled, count = count),
        }
    }));
    for (camp, color) in camps() {
        let said = |checked: bool| {
            words::capitalized(t!(
                language,
                "alt-to-move",
                color = color.clone(),
                checked = checked.to_string()
            ))
        };
        sentences.extend(camp.is_in_check.then(|| said(true)));
        // With two sides, the one in check is the one to move.
        sentences
            .extend((camp.is_to_move && (!camp.is_in_check || scene.camps.len() > 2)).then(|| said(false)));
    }
    sentences.join(" ")
}
