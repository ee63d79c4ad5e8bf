//! Starting a game, playing it and ending it.

pub mod command;
pub mod computer;
pub mod conditional;
pub mod controls;
pub mod draw;
mod ending;
pub mod lobby;
mod perform;
pub mod proposal;
mod rematch;
mod takeback;
pub mod turn;
