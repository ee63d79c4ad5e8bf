//! What happens with nobody asking.

pub mod announcements;
pub mod buttons;
mod deadlines;
mod timekeeping;
