//! Challenges, boards, the picker, and the news of a game.

pub mod appointment;
mod audience;
pub mod availability;
pub mod board;
pub mod conditional;
pub mod controls;
pub mod effects;
pub mod ladder;
pub mod link;
pub mod lobby;
pub mod more;
pub mod news;
pub mod offers;
pub mod panel;
pub mod parts;
pub mod picker;
pub mod question;
pub mod queue;
pub mod remarks;
pub mod status;
pub mod threats;
pub mod trouble;
pub mod vote;

pub use audience::Audience;
