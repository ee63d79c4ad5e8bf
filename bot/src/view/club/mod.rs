//! What a server does together.

pub mod arbiter;
mod cross_table;
pub mod live;
pub mod posts;
pub mod settings;
pub mod tournament;
