//! A match's row in the table.

use std::fmt;

use sovereign_rules::Variant;

use crate::games::{Ending, Finish};

pub struct Tally {
    pub variant: Variant,
    pub games: Vec<Finish>,
}

impl Tally {
    /// The sequential test of whether the player is stronger by `elo` or not at all, with errors of 5% each way.
    pub fn verdict(&self, elo: f64) -> Option<bool> {
        let points = |game: &Finish| f64::from(2 - game.ending as u8) / 2.0;
        // A win and a loss more keep a clean sweep's variance above nothing.
        let points: Vec<_> = self.games.iter().map(points).chain([0.0, 1.0]).collect();
        let (games, hoped) = (points.len() as f64, 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let mean = points.iter().sum::<f64>() / games;
        let variance = points.iter().map(|points| (points - mean).powi(2)).sum::<f64>() / games;
        let log_likelihood = games * (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance);
        (log_likelihood.abs() >= 19_f64.ln()).then_some(log_likelihood > 0.0)
    }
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
