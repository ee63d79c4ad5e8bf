//! How every use case reads and changes a game.

pub mod change;
pub mod news;
pub mod outbox;
pub mod session;
pub mod table;
