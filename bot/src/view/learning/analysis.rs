//! What the engine has to say: a hint, or a review.

use sovereign_data::{Language, Match};
use sovereign_engine::{Review, Score, Thought};
use sovereign_render::{Graph, Scene};
use sovereign_rules::any::{Position, Record, Side, Turn};
use sovereign_rules::{Move, Role, Swap};

use crate::service::{Moment, RecordId};
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::play::{board, status};
use crate::view::viewer::Viewer;
use crate::view::words;

/// Past this lead, in pawns, the graph would flatten all that came before.
const GRAPH_REACH: f64 = 40.0;

pub fn hint(viewer: Viewer, game: &Match, thought: Thought) -> Option<Message> {
    let (language, turn) = (viewer.language, Turn::new(game.state.position(), thought.best).ok()?);
    let why = why(language, &turn, thought.score);
    let text = t!(language, "hint", told = words::told(language, &turn), why = why);
    let mut picture = Scene::new(turn.before());
    picture.last_move = turn.squares();
    let play = Button::primary(t!(language, "button-play-it"), Action::Play(Moment::of(game), thought.best));
    Some(board::attach(Message::private(text), picture, viewer).with_buttons([play]))
}

/// The plainest thing that a turn does. `score` is its player's.
fn why(language: Language, turn: &Turn, score: Score) -> String {
    if let Some(turns) = score.mate_in() {
        return t!(language, "why-mate", turns = turns);
    }
    let (before, after, side) = (turn.before(), turn.after(), turn.side());
    if let colors = words::gains(language, turn)
        && !colors.is_empty()
    {
        return t!(language, "why-gain", colors = colors);
    }
    if let Some(victim) = turn.captured() {
        return t!(language, "why-capture", victim = words::a_piece(language, victim));
    }
    if !before.checkers(side).is_empty() && !turn.is_risky() {
        return t!(language, "why-escape");
    }
    if turn.regime_change().is_some() || turn.ends_interregnum() {
        return t!(language, "why-regime", color = words::colors(language, after.owned(side).into_iter()));
    }
    if let Some(role) = turn.played().and_then(Move::promotion) {
        return t!(language, "why-promotion", role = words::role(language, role));
    }
    let Some(again) = after.with_turn(side).filter(|_| !turn.gives_check()) else {
        return t!(language, "why-check");
    };
    let is_attacked = |position: &Position, square| !position.threats_to(square, side).is_empty();
    if turn.squares().is_some_and(|(from, to)| is_attacked(before, from) && !is_attacked(after, to)) {
        return t!(language, "why-retreat");
    }
    let is_new = |&next: &Move| {
        before.check(next).is_err() && next.destination().is_some_and(|to| to.color().is_some())
    };
    let threats =
        again.legal_moves().into_iter().filter(is_new).filter_map(|next| Turn::new(&again, next).ok());
    match threats
        .filter_map(|next| Some((next.squares()?.1, words::gains(language, &next))))
        .find(|(_, colors)| !colors.is_empty())
    {
        Some((square, colors)) => t!(language, "why-threat", square = square.to_string(), colors = colors),
        None if turn.piece().is_some_and(|piece| piece.role == Role::Pawn) => t!(language, "why-advance"),
        None => t!(language, "why-position"),
    }
}

pub fn review(viewer: Viewer, game: &Match, record: &Record, review: &Review) -> Message {
    let language = viewer.language;
    let mut lines = vec![t!(language, "review-heading", id = game.id.to_string())];
    let mut buttons = Vec::new();
    for (number, point) in (1_u32..).zip(&review.turning_points) {
        let Some(played) = record.turns().nth(point.turn - 1) else { continue };
        let Ok(better) = Turn::new(played.before(), point.better) else { continue };
        // After a swap, the first move was made by whoever now has the other side.
        let was_swapped = point.turn == 1 && game.state.swap() == Swap::Taken;
        let seat = if was_swapped { game.variant().facing(played.side()) } else { played.side() };
        let score_after =
            |turn: usize| if played.side() == Side::One { review.scores[turn] } else { -review.scores[turn] };
        lines.push(t!(
            language,
            "review-point",
            mate = (-score_after(point.turn)).mate_in().unwrap_or(0),
            number = number,
            player = format!(
                "{} {}",
                words::emblem(played.side()),
                words::capitalized(status::player(viewer, game, seat))
            ),
            played = words::told(language, &played),
            better = words::told(language, &better),
            why = why(language, &better, score_after(point.turn - 1)),
        ));
        let show = Action::Browse(RecordId::Game(game.id), point.turn as u32);
        buttons.push(Button::plain(played.numbered(), show));
    }
    lines.extend(buttons.is_empty().then(|| t!(language, "review-clean")));
    let mut graph = Graph::new(
        review.scores.iter().map(|score| score.pawns().clamp(-GRAPH_REACH, GRAPH_REACH)).collect(),
    );
    graph.highlights = review.turning_points.iter().map(|point| point.turn).collect();
    // Move 1 ends with side 2's first turn.
    let start = record.start();
    graph.horizontal =
        (f64::from(start.move_number()) - if start.turn() == Side::One { 1.0 } else { 0.5 }, 0.5);
    (graph.is_balance, graph.theme) = (true, viewer.view.theme);
    Message::private(words::lines(lines))
        .with_file("review.png".into(), t!(language, "alt-review"), graph.to_png())
        .with_buttons(buttons)
}
