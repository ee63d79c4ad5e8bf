//! Starting a game, playing it and ending it.

pub mod challenge;
pub mod computer;
pub mod draw;
mod ending;
pub mod takeback;
pub mod turn;
