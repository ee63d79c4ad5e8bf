//! Starting a game, playing it and ending it.

pub mod challenge;
pub mod computer;
pub mod conditional;
pub mod draw;
pub mod ending;
pub mod lobby;
pub mod rematch;
pub mod takeback;
pub mod turn;
