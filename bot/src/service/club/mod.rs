//! What a server does together.

pub mod arbiter;
pub mod bulletins;
pub mod daily;
pub mod live;
pub mod settings;
pub mod tournaments;
