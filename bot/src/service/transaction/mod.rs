//! How every use case reads and changes a game.

mod acts;
pub mod change;
pub mod claims;
pub mod club;
mod ladder;
pub mod news;
pub mod outbox_state;
pub mod pending;
pub mod presence;
pub mod quiet;
mod ratings;
pub mod snapshot;
pub mod tx;
