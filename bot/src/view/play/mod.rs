//! Challenges, boards, the picker, and the news of a game.

pub mod board;
pub mod challenge;
pub mod more;
pub mod news;
pub mod picker;
pub mod question;
pub(super) mod status;
pub mod threats;
pub mod trouble;
mod voice;

pub use voice::Voice;
