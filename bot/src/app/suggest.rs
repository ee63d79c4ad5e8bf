//! Autocomplete. It cannot show a refusal, so the adapter shows nothing instead.

use sovereign_rules::{Bitboard, ColorSet, Move, Position, Square};

use crate::service::policy::time_control::read_clock;
use crate::service::policy::zones;
use crate::service::{Call, Result, Service, Target};
use crate::view::{MAX_OPTIONS, words};

/// What to offer for the text that has been typed so far.
pub type Suggest = fn(&Service, &Call, &str) -> Result<Vec<Suggestion>>;

/// Some clients submit the label instead of the value, so both must be understood.
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

pub fn moves(service: &Service, call: &Call, typed: &str) -> Result<Vec<Suggestion>> {
    let position = position_to_move(service, call)?;
    let mut moves = position.suggest_moves(typed);
    if typed.trim().is_empty() {
        // Only a few fit, so lead with those that change something.
        moves.sort_by_key(|&candidate| {
            let takes_square = candidate.destination().is_some_and(|to| to.color().is_some());
            (position.victim(candidate).is_none(), !takes_square)
        });
    }
    let suggestion = |found: Move| Suggestion {
        label: words::move_label(call.language, &position, found),
        value: found.to_string(),
    };
    Ok(moves.into_iter().take(MAX_OPTIONS).map(suggestion).collect())
}

pub fn colors(service: &Service, call: &Call, typed: &str) -> Result<Vec<Suggestion>> {
    let (snapshot, side) = service.own_game(call, Target::Channel)?;
    let named = ColorSet::read(typed).unwrap_or_default();
    let typed = typed.trim().to_lowercase();
    let colors = snapshot.game.state.position().controlled(side).iter();
    Ok(colors
        .map(|color| (color, words::color(call.language, color)))
        .filter(|(color, label)| {
            named.contains(*color) || color.name().starts_with(&typed) || label.starts_with(&typed)
        })
        .map(|(color, label)| Suggestion { label, value: color.to_string() })
        .collect())
}

/// The squares that the king could step to as it defects.
pub fn steps(service: &Service, call: &Call, typed: &str) -> Result<Vec<Suggestion>> {
    let moves = position_to_move(service, call)?.legal_moves();
    let defections = moves.into_iter().filter(|legal| matches!(legal, Move::Defect { .. }));
    Ok(squares(defections.filter_map(Move::destination).collect(), typed))
}

/// The squares of the caller's pieces, or of any piece once something is typed.
pub fn pieces(service: &Service, call: &Call, typed: &str) -> Result<Vec<Suggestion>> {
    let snapshot = service.latest_game(call)?;
    let position = snapshot.game.state.position();
    let side = snapshot.game.seats.side_of(call.user);
    let own = position.pieces(side.unwrap_or(position.turn()));
    Ok(squares(if typed.trim().is_empty() { own } else { position.board().occupied() }, typed))
}

/// What was typed, if it is a time control, and the usual ones.
pub fn clocks(_: &Service, call: &Call, typed: &str) -> Result<Vec<Suggestion>> {
    let usual = ["none", "10m", "1h", "1d", "3d", "7d", "15+10", "30+20", "60+30"].into_iter();
    let mut clocks: Vec<_> = [typed]
        .into_iter()
        .chain(usual.filter(|usual| usual.starts_with(typed.trim())))
        .flat_map(read_clock)
        .collect();
    clocks.dedup();
    let labels = clocks.into_iter().map(|clock| words::typed_clock(call.language, clock));
    Ok(labels.map(|label| Suggestion { value: label.clone(), label }).collect())
}

pub fn zones(_: &Service, _: &Call, typed: &str) -> Result<Vec<Suggestion>> {
    let names = zones::names_like(typed).take(MAX_OPTIONS);
    Ok(names.map(|name| Suggestion { label: name.clone(), value: name }).collect())
}

fn position_to_move(service: &Service, call: &Call) -> Result<Position> {
    Ok(service.game_to_move(call, Target::Channel)?.game.state.position().clone())
}

fn squares(squares: Bitboard, typed: &str) -> Vec<Suggestion> {
    let typed = Square::read(typed).map_or_else(|| typed.trim().to_lowercase(), |square| square.to_string());
    let names = squares.into_iter().map(|square| square.to_string()).filter(|name| name.starts_with(&typed));
    names.take(MAX_OPTIONS).map(|name| Suggestion { label: name.clone(), value: name }).collect()
}
