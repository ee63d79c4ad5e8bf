//! Challenges, boards, the picker, and the news of a game.

pub mod board;
pub mod challenge;
mod effects;
pub mod lobby;
pub mod more;
pub mod news;
pub mod offers;
pub mod picker;
pub mod question;
pub(super) mod status;
pub mod threats;
pub mod trouble;
mod voice;

pub use voice::Voice;
