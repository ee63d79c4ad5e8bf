//! A match's row in the table.

use std::fmt;

use sovereign_rules::any::Variant;

use crate::games::{Ending, Finish};

pub struct Tally {
    pub variant: Variant,
    pub games: Vec<Finish>,
}

/// The score with its Wilson interval, which stays honest near 100%.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let count = |ending| self.games.iter().filter(|game| game.ending == ending).count();
        let [wins, draws, losses] = [Ending::Won, Ending::Drawn, Ending::Lost].map(count);
        let (games, turns) = (self.games.len() as f64, self.games.iter().map(|game| game.turns).sum::<u32>());
        // With four, a draw may be a loss for the player, so only wins count.
        let draw_points = if self.variant == Variant::TwoPlayer { 0.5 } else { 0.0 };
        let score = (wins as f64 + draws as f64 * draw_points) / games;
        let middle = score + Z * Z / (2.0 * games);
        let spread = Z * (score * (1.0 - score) / games + (Z / (2.0 * games)).powi(2)).sqrt();
        let [low, high] = [middle - spread, middle + spread].map(|end| 100.0 * end / (1.0 + Z * Z / games));
        write!(
            f,
            "{wins} | {draws} | {losses} | {:.1}% | {low:.0}–{high:.0}% | {:.0}",
            100.0 * score,
            f64::from(turns) / games
        )
    }
}
