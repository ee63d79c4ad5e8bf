//! The lines that say what a turn did and how a game stands.

use sovereign_data::{Clock, Finish, Language, Match, Player, SideNumber, Timestamp};
use sovereign_rules::{Handover, RegimeChange, Side, Status, Turn};

use super::Voice;
use crate::service::policy::clock::end_of_time;
use crate::view::{markup, words};

pub fn player(voice: impl Into<Voice>, game: &Match, side: impl Into<SideNumber> + Copy) -> String {
    let voice = voice.into();
    if voice.addresses(side) {
        t!(voice.language, "you")
    } else {
        words::player(voice.language, game.seats[side].player)
    }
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
pub fn others(voice: impl Into<Voice>, game: &Match, side: SideNumber) -> String {
    let voice = voice.into();
    words::list(voice.language, game.seats.others(side).map(|other| player(voice, game, other)))
}

/// Whether a turn is told as done or as about to be.
#[derive(Clone, Copy)]
pub enum Tense {
    Past,
    Future,
}

/// What a turn captures, crowns and makes change hands.
pub fn effects(voice: Voice, game: &Match, turn: &Turn, tense: Tense) -> Vec<String> {
    let language = voice.language;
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
        let name = |side| player(voice, game, side);
        lines.push(words::capitalized(match (group[0].from, group[0].to) {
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
            (_, None) => t!(language, "effect-neutral", colors = colors, count = group.len(), tense = tense),
        }));
    }
    lines
}

/// Who owns and controls what.
pub fn armies(voice: Voice, game: &Match) -> String {
    let (language, position) = (voice.language, game.state.position());
    words::lines(Side::ALL.map(|side| {
        let (player, owned) = (player(voice, game, side), words::color(language, position.owned(side)));
        let you = voice.addresses(side).to_string();
        let line = words::capitalized(match words::colors(language, position.controlled(side).iter()) {
            controlled if controlled.is_empty() => {
                t!(language, "owns", player = player, owned = owned, you = you)
            }
            controlled => t!(
                language,
                "owns-and-controls",
                player = player,
                owned = owned,
                controlled = controlled,
                you = you
            ),
        });
        let has_own_time = game.is_live() && matches!(game.terms.clock, Clock::Total { .. });
        let time = has_own_time.then(|| format!(" ⏱ {}", words::time_left(game.seats[side].time_left)));
        format!("{} {line}{}", words::emblem(side), time.unwrap_or_default())
    }))
}

/// The pieces that give check or mate, if any do.
pub fn check(language: Language, game: &Match) -> String {
    let position = game.state.position();
    let checkers = position
        .board()
        .pieces_on(position.checkers())
        .map(|(square, checker)| words::piece_on(language, checker, square));
    match (position.status(), words::list(language, checkers)) {
        (Status::Check, checkers) if game.is_live() => t!(language, "check", checkers = checkers),
        (Status::Checkmate, checkers) => t!(language, "mate", checkers = checkers),
        _ => String::new(),
    }
}

/// Whose turn it is, or the result.
pub fn standing(voice: impl Into<Voice>, game: &Match) -> String {
    let voice = voice.into();
    let (language, check) = (voice.language, check(voice.language, game));
    if let Some(finish) = game.finish {
        return words::lines([result(voice, game, finish), check, rating_changes(voice, game)]);
    }
    let to_move = match voice.addresses(game.turn()) {
        true => t!(language, "your-move"),
        false => t!(language, "to-move", player = player(voice, game, game.turn())),
    };
    let time = deadline(game)
        .map(|due| format!(" {}", t!(language, "time-runs-out", when = markup::countdown(due))));
    let claim = game.state.draw_claim().map(|_| t!(language, "draw-claimable"));
    words::lines([check, to_move + &time.unwrap_or_default(), claim.unwrap_or_default()])
}

pub fn result(voice: impl Into<Voice>, game: &Match, finish: Finish) -> String {
    let voice = voice.into();
    let (language, first) = (voice.language, finish.winner.or(voice.reader).unwrap_or(Side::One.into()));
    let (winner, loser, you) =
        (player(voice, game, first), others(voice, game, first), voice.addresses(first).to_string());
    words::capitalized(match finish.by {
        Some(by) => t!(language, "result-aborted-by", by = markup::person(by), one = winner, other = loser),
        None => t!(language, &format!("result-{}", finish.reason), winner = winner, loser = loser, you = you),
    })
}

/// When the player to move runs out of time, if there is a clock.
pub fn deadline(game: &Match) -> Option<Timestamp> {
    (game.is_live() && game.terms.clock != Clock::None).then(|| end_of_time(game))
}

fn rating_changes(voice: Voice, game: &Match) -> String {
    let language = voice.language;
    let changes = game.seats.sides().filter_map(|side| {
        let change = game.seats[side].rating_change?;
        let (before, after) = (change.before.round(), change.after.round());
        Some(format!("{} {after} ({:+})", player(voice, game, side), after - before))
    });
    match words::series(language, changes) {
        changes if changes.is_empty() => changes,
        changes => t!(language, "ratings-now", changes = changes),
    }
}
