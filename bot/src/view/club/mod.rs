//! What a server does together.

pub mod arbiter;
pub mod bulletins;
mod cross_table;
pub mod live;
pub mod settings;
pub mod tournament;
