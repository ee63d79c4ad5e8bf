//! What a game means for its player's place on the ladder.

use sovereign_data::{Game, Language};
use sovereign_engine::Rung;

/// The terms at the start, a reminder after help, and the step at the end. Otherwise it is empty.
pub fn stakes(language: Language, game: &Game) -> String {
    let Some(climb) = game.climb else { return String::new() };
    let top = Rung::TOP.number();
    let has_won = game
        .finish
        .and_then(|finish| finish.winner)
        .is_some_and(|side| game.seats[side].player.user().is_some());
    let note = |after: u8| {
        if after.abs_diff(climb.rung) > 1 { t!(language, "ladder-long-step") } else { String::new() }
    };
    match climb.rung_after {
        Some(after) if after > climb.rung => {
            t!(language, "ladder-up", rung = after, top = top, note = note(after))
        }
        Some(after) if after < climb.rung => {
            t!(language, "ladder-down", rung = after, top = top, note = note(after))
        }
        Some(after) if has_won && climb.is_assisted => t!(language, "ladder-helped", rung = after, top = top),
        Some(after) => t!(language, "ladder-stays", rung = after, top = top),
        None if climb.is_assisted => t!(language, "ladder-assisted"),
        None if game.own_acts() < 2 => t!(language, "ladder-begun", rung = climb.rung, top = top),
        None => String::new(),
    }
}
