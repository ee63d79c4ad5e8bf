//! A match's row in the table.

use std::fmt;

use sovereign_rules::any::{Placing, Variant};

use crate::games::Finish;

pub struct Tally {
    pub variant: Variant,
    pub games: Vec<Finish>,
}

/// The score with its Wilson interval, which stays honest near 100%.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let count = |placing| self.games.iter().filter(|game| game.placing == placing).count();
        let [wins, draws, losses] = [Placing::Win, Placing::Tie, Placing::Loss].map(count);
        let (games, turns) = (self.games.len() as f64, self.games.iter().map(|game| game.turns).sum::<u32>());
        // Several of four can tie, so there only wins count.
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
