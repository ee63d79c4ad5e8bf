/// What one of the doctor's checks comes to.
pub enum Finding {
    Well(String),
    /// What is wrong, and its cure.
    Wrong(String),
    /// Why it could not be made.
    Skipped(&'static str),
}
