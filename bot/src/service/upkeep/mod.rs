//! What happens with nobody asking.

pub mod announcements;

mod deadlines;
pub mod tidying;
mod timekeeping;
