//! The exercises of `/learn`, and analysis.

pub mod advice;
pub mod analysis;
pub mod lessons;
mod progress;
pub mod puzzles;
