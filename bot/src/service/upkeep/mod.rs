//! What happens with nobody asking.

pub mod announcements;
mod deadlines;
mod timekeeping;
