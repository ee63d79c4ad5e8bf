//! The queries that see games for two only. Each is a general one, converted.

mod games;
mod lookups;

pub use games::{Announcement, Ending, StoredGame};
