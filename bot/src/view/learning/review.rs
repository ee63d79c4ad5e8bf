//! A finished game, gone over.

use sovereign_data::Match;
use sovereign_engine::{Review, TurningPoint};
use sovereign_render::{Graph, Scene};
use sovereign_rules::Swap;
use sovereign_rules::any::{Record, Side, Turn};

use super::analysis::{Refutation, why};
use crate::service::RecordId;
use crate::view::action::{Action, Advice, Mistake};
use crate::view::message::{Button, Message};
use crate::view::play::{board, status};
use crate::view::viewer::Viewer;
use crate::view::words;

/// Past this lead, in pawns, the graph would flatten all that came before.
const GRAPH_REACH: f64 = 40.0;
/// The asker's own three, and some of the other's.
const MOST_SHOWN: usize = 5;

/// Where its player sits now. After a swap, the first move was made by whoever has the other side.
fn seat(game: &Match, turn: u32, side: Side) -> Side {
    if turn == 1 && game.state.swap() == Swap::Taken { game.variant().facing(side) } else { side }
}

pub fn review(viewer: Viewer, game: &Match, record: &Record, review: &Review) -> Message {
    let (language, mut points) = (viewer.language, review.mistakes.clone());
    points.sort_by_key(|point| viewer.side != Some(seat(game, point.turn as u32, point.side.into())));
    points.truncate(MOST_SHOWN);
    let mut lines = vec![t!(language, "review-heading", id = game.id.to_string())];
    let mut buttons = Vec::new();
    for (number, &TurningPoint { turn, better, missed, reached, .. }) in (1_u32..).zip(&points) {
        let advice = Advice { line: vec![better], mate_in: missed.mate_in() };
        let mistake = Mistake { turn: turn as u32, mated_in: (-reached).mate_in(), advice };
        let Some((played, _, text)) = explain(viewer, game, record, &mistake) else { continue };
        lines.push(format!("{number}. {text}"));
        let label = t!(language, "button-show-mistake", number = number, played = played.numbered());
        buttons.push(Button::plain(label, Action::ShowMistake(game.id, mistake)));
    }
    lines.extend(buttons.is_empty().then(|| t!(language, "review-clean")));
    let mut graph = Graph::new(
        review.scores.iter().map(|score| score.pawns().clamp(-GRAPH_REACH, GRAPH_REACH)).collect(),
    );
    graph.highlights = points.iter().map(|point| point.turn).collect();
    // Move 1 ends with side 2's first turn.
    let start = record.start();
    graph.horizontal =
        (f64::from(start.move_number()) - if start.turn() == Side::One { 1.0 } else { 0.5 }, 0.5);
    (graph.is_balance, graph.theme) = (true, viewer.view.theme);
    Message::private(words::lines(lines))
        .with_file("review.png".into(), t!(language, "alt-review"), graph.to_png())
        .with_buttons(buttons)
}

/// The turn played, the better one, and both in words.
fn explain(viewer: Viewer, game: &Match, record: &Record, mistake: &Mistake) -> Option<(Turn, Turn, String)> {
    let (language, played) = (viewer.language, record.turns().nth(mistake.turn.checked_sub(1)? as usize)?);
    let better = Turn::new(played.before(), *mistake.advice.line.first()?).ok()?;
    let player = words::capitalized(status::player(viewer, game, seat(game, mistake.turn, played.side())));
    let punishment =
        Refutation::of(&played).filter(|_| mistake.mated_in.is_none()).and_then(|found| found.told(language));
    let text = t!(
        language,
        "review-point",
        punishment =
            punishment.map(|answer| t!(language, "review-punishment", answer = answer)).unwrap_or_default(),
        mate = mistake.mated_in.unwrap_or(0),
        player = format!("{} {player}", words::emblem(played.side())),
        played = words::told(language, &played),
        better = words::told(language, &better),
        why = why(language, &better, mistake.advice.mate_in),
    );
    Some((played, better, text))
}

/// On the board as it stood before.
pub fn mistake(viewer: Viewer, game: &Match, record: &Record, mistake: &Mistake) -> Option<Message> {
    let (played, better, text) = explain(viewer, game, record, mistake)?;
    let mut scene = Scene::new(played.before());
    (scene.last_move, scene.attacks) = (better.squares(), played.squares().into_iter().collect());
    let onward = Action::Step(RecordId::Game(game.id), mistake.turn, 0);
    let message = Message::private(text).noting(t!(viewer.language, "review-arrows"));
    Some(
        board::attach(message, scene, viewer)
            .with_buttons([Button::plain(t!(viewer.language, "button-what-followed"), onward)]),
    )
}
