//! The exercises of `/learn`, and analysis.

pub mod analysis;
pub mod lessons;
mod progress;
pub mod puzzles;
