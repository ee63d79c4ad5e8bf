//! The rules, where pieces can go, and what the engine has to say.

pub mod analysis;
mod diagrams;
pub mod exploring;
pub mod lessons;
pub mod moves;
pub mod puzzles;
pub mod review;
pub mod rules;
