//! Challenges, boards, the picker, and the news of a game.

pub mod board;
pub mod challenge;
pub mod news;
pub mod picker;
pub mod question;
pub(super) mod status;
mod steps;
pub mod trouble;
