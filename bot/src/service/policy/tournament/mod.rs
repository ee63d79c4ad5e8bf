//! How a tournament is paired and scored. Nothing here knows the time or a game.

mod round_robin;
pub mod rounds;
pub mod standings;
mod swiss;
#[cfg(test)]
mod tests;
