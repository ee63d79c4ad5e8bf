//! The lines that say what a turn did and how a game stands.

use sovereign_data::{Ending, Language, StoredGame};
use sovereign_rules::{Handover, RegimeChange, Side, Turn};

use super::words;

pub fn player(language: Language, game: &StoredGame, side: Side) -> String {
    words::player(language, game.seats[side].player)
}

/// Whether a turn is told as done or as about to be.
#[derive(Clone, Copy)]
pub enum Tense {
    Past,
    Future,
}

/// What a turn captures, crowns and makes change hands.
pub fn effects(language: Language, game: &StoredGame, turn: &Turn, tense: Tense) -> Vec<String> {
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
pub fn armies(language: Language, game: &StoredGame) -> String {
    let position = game.state.position();
    words::lines(Side::ALL.map(|side| {
        let (player, owned) = (player(language, game, side), words::color(language, position.owned(side)));
        let line = match words::colors(language, position.controlled(side).iter()) {
            controlled if controlled.is_empty() => t!(language, "owns", player = player, owned = owned),
            controlled => {
                t!(language, "owns-and-controls", player = player, owned = owned, controlled = controlled)
            }
        };
        format!("{} {line}", words::emblem(side))
    }))
}

/// Whose turn it is, or the result.
pub fn standing(language: Language, game: &StoredGame) -> String {
    if let Some(ending) = game.ending {
        return result(language, game, ending);
    }
    let position = game.state.position();
    let to_move = t!(language, "to-move", player = player(language, game, game.turn()));
    let checkers = position.board().pieces_on(position.checkers()).map(|(square, checker)| {
        t!(language, "piece-on", piece = words::piece(language, checker), square = square.to_string())
    });
    let check = (!position.checkers().is_empty())
        .then(|| t!(language, "check", checkers = words::list(language, checkers)));
    let claim = game.state.draw_claim().map(|_| t!(language, "draw-claimable"));
    words::lines([check, Some(to_move), claim].into_iter().flatten())
}

pub fn result(language: Language, game: &StoredGame, ending: Ending) -> String {
    let winner = ending.winner.unwrap_or(Side::One);
    let (winner, loser) = (player(language, game, winner), player(language, game, !winner));
    t!(language, &format!("result-{}", ending.reason), winner = winner, loser = loser)
}
