//! Starting a game, playing it and ending it.

pub mod away;
pub mod command;
pub mod computer;
pub mod conditional;
pub mod controls;
mod courtesy;
pub mod draw;
mod ending;
mod gift;
pub mod lobby;
pub mod panel;
mod perform;
pub mod proposal;
pub mod queue;
pub mod ready;
mod rematch;
pub mod seekers;
pub mod tables;
mod takeback;
pub mod turn;
pub mod vote_games;
pub mod voting;
