//! What is kept of games and players.

pub mod archive;
pub mod ratings;
pub mod settings;
