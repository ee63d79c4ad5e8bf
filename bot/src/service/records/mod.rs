//! What is kept of games and players.

pub mod archive;
mod forgetting;
pub mod leaderboards;
pub mod ratings;
pub mod settings;
