//! What wins, from the computer's games against itself.

pub mod games;
