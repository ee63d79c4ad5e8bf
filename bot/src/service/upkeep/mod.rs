//! What happens with nobody asking.

mod deadlines;

mod timekeeping;
