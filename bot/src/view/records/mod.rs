//! What is kept of games and players.

pub mod lists;
pub mod ratings;
pub mod record;
pub mod settings;
