//! What a turn did, beyond moving a piece.

use crate::view::play::status;
use sovereign_data::{Game, Language, Reason};
use sovereign_rules::{Act, Handover, RegimeChange, Turn};

use super::Audience;
use super::status::player;
use crate::view::words;

/// Whether a turn is told as done or as about to be.
#[derive(Clone, Copy)]
pub enum Tense {
    Past,
    Future,
}

/// What a turn captures, crowns and makes change hands.
pub fn effects(audience: Audience, game: &Game, turn: &Turn, tense: Tense) -> Vec<String> {
    let language = audience.language;
    let tense = match tense {
        Tense::Past => "past",
        Tense::Future => "future",
    };
    let mut lines = Vec::new();
    let color = words::colors(language, turn.after().owned(turn.side()).into_iter());
    if let Some(victim) = turn.deposed() {
        let kings = turn.after().sides().filter_map(|side| turn.after().king(side)).count();
        let goes_on = kings > 1 && tense == "past";
        if audience.addresses(victim) {
            lines.push(t!(language, "effect-own-deposed"));
            lines.extend(goes_on.then(|| t!(language, "effect-own-interregnum")));
        } else {
            let victim = player(audience, game, victim);
            lines.push(t!(language, "effect-deposed", player = victim.clone(), tense = tense));
            lines.extend(goes_on.then(|| t!(language, "effect-interregnum", player = victim)));
        }
    }
    if turn.ends_interregnum() {
        let crowned = player(audience, game, turn.side());
        lines.push(t!(language, "effect-crown", player = crowned, color = color.clone(), tense = tense));
    }
    if let Some(change) = turn.regime_change() {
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
        let name = |side| player(audience, game, side);
        let tense = if tense == "past" && group[0].to.is_some_and(|to| audience.addresses(to)) {
            "own"
        } else {
            tense
        };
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

/// The last turn, and all that it brought about.
pub fn latest(language: Language, game: &Game) -> String {
    let Some(turn) = game.state.last_turn() else { return String::new() };
    let played = played(language, game, status::player(language, game, turn.side()));
    words::lines([played].into_iter().chain(effects(language.into(), game, turn, Tense::Past)))
}

pub fn played(language: Language, game: &Game, player: String) -> String {
    let Some(turn) = game.state.last_turn() else { return String::new() };
    let goes_on = game.state.outcome().is_none().to_string();
    match turn.act() {
        Act::Forced(forced) => t!(language, &format!("played-{forced}"), player = player, goes_on = goes_on),
        Act::Leave(side) => {
            let reason = game.seats[side].departure.unwrap_or(Reason::Resignation).to_string();
            t!(language, "played-leave", player = player, reason = reason)
        }
        Act::Move(_) | Act::Swap => {
            t!(language, "played", player = player, told = words::told(language, turn))
        }
    }
}
