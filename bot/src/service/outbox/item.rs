//! What there is to send, as data.

use sovereign_data::{AnnouncementId, Cleanup, Game, Receipt, Revision};

use super::club_posts::ClubPost;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::snapshot::Snapshot;

/// An id in here is the same for every attempt at the item, so that Discord can drop a repeat.
pub enum OutboxItem {
    News(AnnouncementId, Box<GameNews>),
    /// A reply may have told the game's news up to this revision. The adapter is to find out.
    ReplyInDoubt(Box<Game>, Revision, Receipt),
    ClubPost(AnnouncementId, Box<ClubPost>),
    /// It has the game, if the clean-up is to open its picker again.
    Cleanup(Box<Cleanup>, Option<Box<Snapshot>>),
}
