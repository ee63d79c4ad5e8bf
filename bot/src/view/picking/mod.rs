//! Choosing a move with buttons, in a game or in a lesson.

pub mod screen;
pub mod tree;
