//! Why something was not done.

mod bad_input;
pub(super) mod illegal;
pub mod reasons;
