//! How every use case reads and changes a game.

mod acts;
pub mod change;
pub mod club;
pub mod news;
pub mod outbox;
pub mod presence;
pub mod snapshot;
pub mod tx;
