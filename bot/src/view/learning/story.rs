//! A game's story in a few sentences: who stood better, where it turned, and how it ended.

use sovereign_data::{Language, Reason};
use sovereign_rules::{ColorSet, Move, Role, Side, Square, Status, Turn};
use std::collections::BTreeMap;

use super::reasons::sentences;
use crate::service::{GameReview, Reviewable, armies_lost, throws_army_away};
use crate::view::play::status;
use crate::view::viewer::Viewer;
use crate::view::words;

/// A piece that is moved so often in a stretch has been wandering.
const WANDERING: usize = 3;

pub fn story(viewer: Viewer, review: &GameReview) -> String {
    let turns: Vec<_> = review.subject.record.turns().collect();
    if turns.is_empty() {
        return String::new();
    }
    sentences([lead(viewer, review, &turns), turning(viewer, review, &turns), ending(viewer, review, &turns)])
}

/// For the start of a sentence.
pub fn player(viewer: Viewer, subject: &Reviewable, side: Side) -> String {
    named(viewer, subject, side, words::capitalized)
}

fn named(viewer: Viewer, subject: &Reviewable, side: Side, spell: fn(String) -> String) -> String {
    match &subject.game {
        Some(game) => format!("{} {}", words::emblem(side), spell(status::player(viewer, game, side))),
        None => words::side(viewer.language, subject.record.start(), side),
    }
}

fn lead(viewer: Viewer, review: &GameReview, turns: &[Turn]) -> String {
    let Some((side, since)) = review.story.lead else { return t!(viewer.language, "story-even") };
    let number = words::move_number(&turns[since.saturating_sub(1)]);
    t!(viewer.language, "story-lead", player = player(viewer, &review.subject, side), number = number)
}

fn turning(viewer: Viewer, review: &GameReview, turns: &[Turn]) -> String {
    let language = viewer.language;
    if let (Some(slide), Some(loser)) = (&review.story.slide, review.story.loser()) {
        let stretch = &turns[slide.start() - 1..*slide.end()];
        let player = |side| named(viewer, &review.subject, side, std::convert::identity);
        return t!(
            language,
            "story-slide",
            from = words::move_number(&stretch[0]),
            to = words::move_number(&stretch[stretch.len() - 1]),
            winner = player(loser.opponent()),
            gains = gains(language, stretch, loser.opponent()),
            meanwhile = meanwhile(language, stretch, loser, player(loser))
        );
    }
    let Some(turn) = review.story.turning_point.map(|number| &turns[number - 1]) else {
        return String::new();
    };
    t!(
        language,
        "story-turning-point",
        number = words::move_number(turn),
        played = words::turn_label(language, turn)
    )
}

/// What a side came out of a stretch with.
fn gains(language: Language, stretch: &[Turn], side: Side) -> String {
    let [before, after] = armies_around(stretch, side);
    let colors = words::colors(language, after.iter().filter(|&color| !before.contains(color)));
    let count = |side, is_counted: fn(&Turn) -> bool| {
        stretch.iter().filter(|turn| turn.side() == side && is_counted(turn)).count()
    };
    let queens = count(side, |turn| turn.played().and_then(Move::promotion) == Some(Role::Queen));
    let [taken, lost] = [side, side.opponent()].map(|side| count(side, |turn| turn.captured().is_some()));
    let deeds: Vec<_> = [
        (!colors.is_empty()).then(|| t!(language, "story-won", colors = colors)),
        (queens > 0).then(|| t!(language, "story-queens", count = queens)),
        (taken > lost).then(|| t!(language, "story-took", taken = taken, lost = lost)),
    ]
    .into_iter()
    .flatten()
    .collect();
    if deeds.is_empty() { t!(language, "story-placed") } else { deeds.join(&t!(language, "story-and")) }
}

/// What the loser did wrong over a stretch. It is empty if nothing stands out.
fn meanwhile(language: Language, stretch: &[Turn], side: Side, loser: String) -> String {
    if let Some((role, count)) = wandering(stretch, side) {
        return t!(
            language,
            "story-wandering",
            loser = loser,
            role = words::role(language, role),
            count = count
        );
    }
    let [before, after] = armies_around(stretch, side);
    let colors = words::colors(language, before.iter().filter(|&color| !after.contains(color)));
    if colors.is_empty() { colors } else { t!(language, "story-let-go", loser = loser, colors = colors) }
}

/// The armies that a side controls before a stretch, and after it.
fn armies_around(stretch: &[Turn], side: Side) -> [ColorSet; 2] {
    [stretch[0].before(), stretch[stretch.len() - 1].after()].map(|at| at.controlled(side))
}

/// The piece that a side moved most often to no gain, and how often.
fn wandering(stretch: &[Turn], side: Side) -> Option<(Role, usize)> {
    let mut trails = BTreeMap::<Square, usize>::new();
    let idle = stretch.iter().filter(|turn| turn.side() == side).filter_map(|turn| {
        let (from, to) = turn.squares()?;
        let is_idle = turn.captured().is_none() && turn.gains().next().is_none();
        let count = trails.remove(&from).unwrap_or(0) + usize::from(is_idle);
        trails.insert(to, count);
        Some((turn.piece()?.role, count))
    });
    idle.filter(|&(role, count)| role != Role::Pawn && count >= WANDERING).max_by_key(|&(_, count)| count)
}

fn ending(viewer: Viewer, review: &GameReview, turns: &[Turn]) -> String {
    let language = viewer.language;
    let last = &turns[turns.len() - 1];
    let number = words::move_number(last);
    let on_the_board = |how| t!(language, how, number = number, played = words::turn_label(language, last));
    let finished = review.subject.game.as_ref().and_then(|game| Some((game, game.finish?)));
    let end = match (last.after().status(), finished) {
        (Status::Checkmate, _) => on_the_board("story-mate"),
        (Status::Stalemate, _) => on_the_board("story-stalemate"),
        (_, Some((game, finish))) if finish.reason != Reason::Aborted => {
            t!(language, "story-finished", number = number, result = status::result(viewer, game, finish))
        }
        _ => on_the_board("story-stopped"),
    };
    let is_listed = |turn: &Turn| review.mistakes.iter().any(|listed| listed.played == *turn);
    let thrown =
        turns.iter().rfind(|turn| Some(turn.side()) == review.story.loser() && throws_army_away(turn));
    let defection = thrown.filter(|turn| !is_listed(turn)).map(|turn| {
        let colors = words::colors(language, armies_lost(turn, turn.side()));
        t!(language, "story-defection", number = words::move_number(turn), colors = colors)
    });
    sentences([defection.unwrap_or_default(), end])
}
