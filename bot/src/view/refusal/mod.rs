//! Why something was not done.

pub(super) mod bad_input;
mod club;
pub(super) mod illegal;
pub mod reasons;
