//! Choosing a move with buttons, in a game or in a lesson.

pub mod labels;
pub mod screen;
pub mod tree;

pub use labels::consequences;
