//! What a server does together.

pub mod arbiter;
pub mod cross_table;
pub mod live;
pub mod names;
pub mod posts;
pub mod settings;
pub mod standings;
pub mod tournament;
