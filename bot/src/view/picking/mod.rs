//! Choosing a move with buttons, in a game or in a lesson.

pub mod first_release;
pub mod screen;
pub mod tree;
