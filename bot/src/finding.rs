/// What one of the doctor's checks comes to.
pub enum Finding {
    Well(String),
    /// What is wrong, and its cure.
    Wrong(String),
    /// The check could not be made, for this reason.
    Skipped(&'static str),
}
