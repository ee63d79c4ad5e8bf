//! The review of a finished game.

use sovereign_data::{Language, Match};
use sovereign_render::{Graph, Scene};
use sovereign_rules::any::Side;

use super::reasons::{punishment, why};
use crate::service::{ExplainedMistake, GameReview, RecordId};
use crate::view::action::{LearningAction, RecordsAction};
use crate::view::commentary::Commentary;
use crate::view::message::{Button, Message};
use crate::view::play::status;
use crate::view::viewer::Viewer;
use crate::view::words;

/// The graph is cut off at this lead, in pawns, or a large one would flatten all that came before.
const GRAPH_REACH: f64 = 40.0;

pub fn summary(viewer: Viewer, GameReview { game, mistakes, .. }: &GameReview) -> String {
    let mut lines = vec![t!(viewer.language, "review-heading", id = game.id.to_string())];
    lines.extend(
        (1..)
            .zip(mistakes)
            .map(|(number, mistake)| format!("{number}. {}", explanation(viewer, game, mistake))),
    );
    lines.extend(mistakes.is_empty().then(|| t!(viewer.language, "review-clean")));
    words::lines(lines)
}

/// A PNG of who stood better after each turn.
pub fn graph(viewer: Viewer, GameReview { start, scores, mistakes, .. }: &GameReview) -> Vec<u8> {
    let mut graph =
        Graph::new(scores.iter().map(|score| score.pawns().clamp(-GRAPH_REACH, GRAPH_REACH)).collect());
    graph.highlights = mistakes.iter().map(|explained| explained.mistake.turn as usize).collect();
    // Move 1 ends with side 2's first turn.
    graph.horizontal =
        (f64::from(start.move_number()) - if start.turn() == Side::One { 1.0 } else { 0.5 }, 0.5);
    graph.is_balance = true;
    graph.theme = viewer.view.theme;
    graph.to_png()
}

/// Each mistake, with the label of the button that shows it.
pub fn labeled(language: Language, review: &GameReview) -> impl Iterator<Item = (String, &ExplainedMistake)> {
    (1_u32..).zip(&review.mistakes).map(move |(number, explained)| {
        (
            t!(
                language,
                "button-show-mistake",
                number = number,
                played = words::brief(language, &explained.played)
            ),
            explained,
        )
    })
}

pub fn message(viewer: Viewer, review: &GameReview) -> Message {
    let buttons = labeled(viewer.language, review).map(|(label, explained)| {
        Button::plain(label, LearningAction::ShowMistake(review.game.id, explained.mistake.clone()))
    });
    Message::private(summary(viewer, review))
        .with_file("review.png".into(), t!(viewer.language, "alt-review"), graph(viewer, review))
        .with_buttons(buttons)
}

fn explanation(viewer: Viewer, game: &Match, explained: &ExplainedMistake) -> String {
    let ExplainedMistake { mistake, seat, played, better, refutation } = explained;
    let language = viewer.language;
    let player = words::capitalized(status::player(viewer, game, *seat));
    let answer = refutation.as_ref().and_then(|refutation| punishment(language, refutation));
    t!(
        language,
        "review-point",
        punishment =
            answer.map(|answer| t!(language, "review-punishment", answer = answer)).unwrap_or_default(),
        mate = mistake.mated_in.unwrap_or(0),
        player = format!("{} {player}", words::emblem(played.side())),
        number = words::move_number(played),
        played = words::told(language, played),
        better = words::told(language, better),
        why = why(language, better, mistake.advice.mate_in),
    )
}

/// One mistake, for the board as it stood before that turn.
pub fn mistake(viewer: Viewer, game: &Match, explained: &ExplainedMistake) -> Commentary {
    let text = words::lines([explanation(viewer, game, explained), t!(viewer.language, "review-arrows")]);
    Commentary {
        attacks: explained.played.squares().into_iter().collect(),
        ..Commentary::new(text, explained.better.squares())
    }
}

pub fn mistake_message(viewer: Viewer, game: &Match, explained: &ExplainedMistake) -> Message {
    let mut scene = Scene::new(explained.played.before());
    // In this picture the red arrow is the move that was played, so checks get none.
    scene.attacks.clear();
    let onward = RecordsAction::Step(RecordId::Game(game.id), explained.mistake.turn, 0);
    mistake(viewer, game, explained)
        .message(scene, viewer)
        .with_buttons([Button::plain(t!(viewer.language, "button-what-followed"), onward)])
}
