//! Which games' news is being delivered right now. After a restart none is, so this needs no rows.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use sovereign_data::{AnnouncementId, GameId, Notice, Obstacle, Revision, Timestamp};

/// How an attempt to tell some news went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Done,
    /// A reply may have told it, and is to be looked for.
    InDoubt,
    /// No reply has told it, so it is to be posted.
    Untold,
    /// Discord is in trouble. Any success is a reason to try again.
    Failed,
    /// Discord would not take this message.
    Rejected,
    /// The channel is closed to the bot, for now.
    Blocked(Obstacle),
    /// The channel is gone.
    Gone,
}

/// Announcements in someone's hands. Nobody else posts for their game until this is dropped.
#[derive(Debug)]
pub struct Parcel {
    pub game: GameId,
    pub(in crate::service) notices: Vec<Notice>,
    /// Whether it is posted in a channel that refused the last post.
    pub(in crate::service) tests_reach: bool,
    outbox: Outbox,
}

#[derive(Clone, Debug, Default)]
pub struct Outbox(Arc<Mutex<State>>);

#[derive(Debug, Default)]
pub struct State {
    parcels: HashMap<GameId, u32>,
    /// Games that wait out a failure of Discord's.
    pub backing_off: HashSet<GameId>,
    /// Those of them that need wait no longer.
    pub woken: HashSet<GameId>,
    pub has_succeeded: bool,
    pub last_waking: Option<Timestamp>,
}

impl Outbox {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }

    /// An empty parcel, and whether it is the game's only one.
    pub fn claim(&self, game: GameId) -> (Parcel, bool) {
        let count = *self.state().parcels.entry(game).and_modify(|count| *count += 1).or_insert(1);
        (Parcel { game, notices: Vec::new(), tests_reach: false, outbox: self.clone() }, count == 1)
    }

    pub fn games_in_hand(&self) -> usize {
        self.state().parcels.len()
    }
}

impl Parcel {
    /// The revision that its latest news is of.
    pub fn revision(&self) -> Option<Revision> {
        self.notices.last().map(|newest| newest.revision)
    }

    /// The same for every attempt at the same news.
    pub fn id(&self) -> Option<AnnouncementId> {
        self.notices.last().map(|newest| newest.id)
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        let parcels = &mut self.outbox.state().parcels;
        if let Some(count @ 2..) = parcels.remove(&self.game) {
            parcels.insert(self.game, count - 1);
        }
    }
}
