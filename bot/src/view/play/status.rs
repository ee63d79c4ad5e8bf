//! The lines that say what a turn did and how a game stands.

use sovereign_data::{Clock, Finish, Language, Match, Player, SideNumber, Timestamp};
use sovereign_rules::{Handover, RegimeChange, Side, Turn};

use crate::service::policy::clock::end_of_time;
use crate::view::{markup, words};

pub fn player(language: Language, game: &Match, side: impl Into<SideNumber>) -> String {
    words::player(language, game.seats[side].player)
}

/// By name, for a reader whose client may not know the user.
pub fn name(language: Language, game: &Match, side: SideNumber) -> String {
    match game.seats[side].player {
        Player::Person(_) => markup::literal(&game.seats[side].name),
        other => words::player(language, other),
    }
}

/// Everyone but `side`, by name.
pub fn other_names(language: Language, game: &Match, side: SideNumber) -> String {
    words::list(language, game.seats.others(side).map(|other| name(language, game, other)))
}

/// Everyone but `side`.
pub fn others(language: Language, game: &Match, side: SideNumber) -> String {
    words::list(language, game.seats.others(side).map(|other| player(language, game, other)))
}

/// Whether a turn is told as done or as about to be.
#[derive(Clone, Copy)]
pub enum Tense {
    Past,
    Future,
}

/// What a turn captures, crowns and makes change hands.
pub fn effects(language: Language, game: &Match, turn: &Turn, tense: Tense) -> Vec<String> {
    let tense = match tense {
        Tense::Past => "past",
        Tense::Future => "future",
    };
    let mut lines = Vec::new();
    if let Some(change) = turn.regime_change() {
        let color = words::color(language, turn.after().owned(turn.side()));
        lines.push(match change {
            RegimeChange::Coup => t!(language, "effect-coup", tense = tense),
            RegimeChange::Overthrow => t!(language, "effect-overthrow", color = color, tense = tense),
            RegimeChange::Defection => t!(language, "effect-defection", color = color, tense = tense),
        });
    }
    let mut handovers: Vec<Handover> = turn.handovers().collect();
    handovers.sort_by_key(|handover| (handover.to.is_none(), handover.to, handover.from));
    for group in handovers.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)) {
        let colors = words::colors(language, group.iter().map(|handover| handover.color));
        let name = |side| player(language, game, side);
        lines.push(match (group[0].from, group[0].to) {
            (Some(from), Some(to)) => t!(
                language,
                "effect-taken",
                player = name(to),
                from = name(from),
                colors = colors,
                tense = tense
            ),
            (None, Some(to)) => {
                t!(language, "effect-gained", player = name(to), colors = colors, tense = tense)
            }
            (_, None) => words::capitalized(t!(
                language,
                "effect-neutral",
                colors = colors,
                count = group.len(),
                tense = tense
            )),
        });
    }
    lines
}

/// Who owns and controls what.
pub fn armies(language: Language, game: &Match) -> String {
    let position = game.state.position();
    words::lines(Side::ALL.map(|side| {
        let (player, owned) = (player(language, game, side), words::color(language, position.owned(side)));
        let line = match words::colors(language, position.controlled(side).iter()) {
            controlled if controlled.is_empty() => t!(language, "owns", player = player, owned = owned),
            controlled => {
                t!(language, "owns-and-controls", player = player, owned = owned, controlled = controlled)
            }
        };
        let has_own_time = game.is_live() && matches!(game.terms.clock, Clock::Total { .. });
        let time = has_own_time.then(|| format!(" ⏱ {}", words::time_left(game.seats[side].time_left)));
        format!("{} {line}{}", words::emblem(side), time.unwrap_or_default())
    }))
}

/// Whose turn it is, or the result.
pub fn standing(language: Language, game: &Match) -> String {
    if let Some(finish) = game.finish {
        return words::lines([result(language, game, finish), rating_changes(language, game)]);
    }
    let position = game.state.position();
    let mover = player(language, game, game.turn());
    let to_move = match deadline(game) {
        Some(due) => t!(language, "to-move-by", player = mover, when = markup::countdown(due)),
        None => t!(language, "to-move", player = mover),
    };
    let checkers = position.board().pieces_on(position.checkers()).map(|(square, checker)| {
        t!(language, "piece-on", piece = words::piece(language, checker), square = square.to_string())
    });
    let check = (!position.checkers().is_empty())
        .then(|| t!(language, "check", checkers = words::list(language, checkers)));
    let claim = game.state.draw_claim().map(|_| t!(language, "draw-claimable"));
    words::lines([check, Some(to_move), claim].into_iter().flatten())
}

pub fn result(language: Language, game: &Match, finish: Finish) -> String {
    let winner = finish.winner.unwrap_or(Side::One.into());
    let (winner, loser) = (player(language, game, winner), others(language, game, winner));
    match finish.by {
        Some(by) => t!(language, "result-aborted-by", by = markup::person(by), one = winner, other = loser),
        None => t!(language, &format!("result-{}", finish.reason), winner = winner, loser = loser),
    }
}

/// When the player to move runs out of time, if there is a clock.
pub fn deadline(game: &Match) -> Option<Timestamp> {
    (game.is_live() && game.terms.clock != Clock::None).then(|| end_of_time(game))
}

fn rating_changes(language: Language, game: &Match) -> String {
    let changes = game.seats.sides().filter_map(|side| {
        let change = game.seats[side].rating_change?;
        let (before, after) = (change.before.round(), change.after.round());
        Some(format!("{} {after} ({:+})", player(language, game, side), after - before))
    });
    match words::series(language, changes) {
        changes if changes.is_empty() => changes,
        changes => t!(language, "ratings-now", changes = changes),
    }
}
