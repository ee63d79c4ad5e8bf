//! The rules, where pieces can go, and what the engine has to say.

mod diagrams;
pub mod exploring;
pub mod hint;
pub mod lessons;
pub mod moves;
pub mod puzzles;
mod reasons;
pub mod review;
pub mod rules;
mod story;
pub mod study;
