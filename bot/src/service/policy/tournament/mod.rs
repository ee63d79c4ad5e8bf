//! How a tournament is paired and scored. Nothing here knows a game.

pub mod encounters;
pub mod league;
mod look_ahead;
pub mod posts;
mod round_robin;
pub mod rounds;
pub mod standings;
mod swiss;
#[cfg(test)]
mod tests;
