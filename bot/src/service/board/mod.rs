//! What the board in the browser needs beyond the other use cases.

pub mod home;
pub mod links;
pub mod watching;
