//! All that the bot sends unasked: a game's news, a server's posts, and the clean-up of old messages.
//!
//! Each kind keeps its own table. An item is claimed when it is due, then prepared, then sent by an adapter, and
//! its result is recorded. Until then a restart would send it again.

mod cleanup;
mod club_posts;
mod delivery;
mod due;
mod item;
mod news;
mod queue_posts;
mod retry;

pub use cleanup::SentMessage;
pub use club_posts::ClubPost;
pub use item::OutboxItem;
pub use queue_posts::QueuePost;
