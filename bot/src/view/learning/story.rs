//! A game's story in a few sentences: who stood better, where it turned, and how it ended.

use std::collections::BTreeMap;

use sovereign_data::Language;
use sovereign_rules::{Move, Role, Side, Square, Status, Turn};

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
    sentences([
        lead(viewer, review, &turns),
        turning(viewer, review, &turns),
        ending(viewer.language, review, &turns),
    ])
}

pub fn player(viewer: Viewer, subject: &Reviewable, side: Side) -> String {
    match &subject.game {
        Some(game) => {
            format!("{} {}", words::emblem(side), words::capitalized(status::player(viewer, game, side)))
        }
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
        return t!(
            language,
            "story-slide",
            from = words::move_number(&stretch[0]),
            to = words::move_number(&stretch[stretch.len() - 1]),
            winner = player(viewer, &review.subject, loser.opponent()),
            gains = gains(language, stretch, loser.opponent()),
            meanwhile = wandering(stretch, loser).map_or_else(String::new, |(role, count)| {
                let loser = player(viewer, &review.subject, loser);
                t!(
                    language,
                    "story-wandering",
                    loser = loser,
                    role = words::role(language, role),
                    count = count
                )
            })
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
    let [before, after] =
        [stretch[0].before(), stretch[stretch.len() - 1].after()].map(|at| at.controlled(side));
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

fn ending(language: Language, review: &GameReview, turns: &[Turn]) -> String {
    let last = &turns[turns.len() - 1];
    let how = match last.after().status() {
        Status::Checkmate => "story-mate",
        Status::Stalemate => "story-stalemate",
        _ => "story-stopped",
    };
    let is_listed = |turn: &Turn| review.mistakes.iter().any(|listed| listed.played == *turn);
    let thrown =
        turns.iter().rfind(|turn| Some(turn.side()) == review.story.loser() && throws_army_away(turn));
    let defection = thrown.filter(|turn| !is_listed(turn)).map(|turn| {
        let colors = words::colors(language, armies_lost(turn, turn.side()));
        t!(language, "story-defection", number = words::move_number(turn), colors = colors)
    });
    let end =
        t!(language, how, number = words::move_number(last), played = words::turn_label(language, last));
    sentences([defection.unwrap_or_default(), end])
}
