//! Why something was not done.

mod bad_input;
mod club;
pub(super) mod illegal;
pub mod reasons;
