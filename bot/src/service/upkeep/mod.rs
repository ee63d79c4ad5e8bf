//! What happens with nobody asking.

pub mod announcements;
mod buttons;
mod deadlines;
pub mod tidying;
mod timekeeping;
