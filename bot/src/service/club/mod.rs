//! What a server does together.

pub mod arbiter;

pub mod daily;
pub mod live;
pub mod pairings;
pub mod settings;
pub mod tournaments;
