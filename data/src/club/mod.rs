//! What belongs to a server: its settings, its tournaments, its arbiters' rulings, and the posts that it is owed.

mod daily;
mod posts;
mod rulings;
mod settings;
mod tournament;
mod tournaments;

pub use daily::Daily;
pub use posts::{DuePost, PostKind};
pub use rulings::{Ruled, Ruling};
pub use settings::{Club, ServerZone};
pub use tournament::{Decision, Entrant, Format, Pairing, Phase, ThreadTrouble, Tournament};
