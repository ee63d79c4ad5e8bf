//! What belongs to a server: its settings, its tournaments, its arbiters' rulings, and the posts that it is owed.

mod bulletins;
mod daily;
mod rulings;
mod settings;
mod tournament;
mod tournaments;

pub use bulletins::{Bulletin, Matter};
pub use daily::Daily;
pub use rulings::{Ruled, Ruling};
pub use settings::{Club, ServerZone};
pub use tournament::{Decision, Entrant, Format, Pairing, Phase, ThreadTrouble, Tournament};
