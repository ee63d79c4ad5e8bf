//! Lessons, puzzles, analysis, and what the engine has to say.

pub mod advice;
pub mod course;
pub mod fair_play;
pub mod lesson;
mod lessons;
pub mod practice;
pub mod progress;
pub mod puzzles;
pub mod review;
mod strategy;
pub mod studies;
