//! Which items of the outbox are being sent right now. After a restart none is, so this needs no rows.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sovereign_data::{
    Announcement, Cleanup, DuePost, GameId, GuildId, MessageId, Obstacle, TableId, TournamentId,
};

/// The items of one lane are sent one at a time, in order. No lane waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    News(TableId),
    ClubPosts(ClubSubject),
    /// The number stands for one message.
    Cleanup(u64),
}

/// What a server's post is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClubSubject {
    Tournament(TournamentId),
    Game(GameId),
    Server(GuildId),
}

/// The right to send an item. The outbox starts nothing else in its lane until the claim is dropped.
pub struct Claim {
    pub(in crate::service) owed: Owed,
    place: PlaceInLane,
}

/// The rows that an item stands for.
pub enum Owed {
    News(OwedNews),
    ClubPost(DuePost),
    Cleanup(Cleanup),
}

pub struct OwedNews {
    pub table: TableId,
    pub announcements: Vec<Announcement>,
    /// Whether the game's channel refused the last post.
    pub was_blocked: bool,
}

/// How an attempt to send an item went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryResult {
    /// It holds the id of the message that was posted or edited, where that is known.
    Done(Option<MessageId>),
    /// The request for a reply got no answer, so the reply is to be looked for.
    InDoubt,
    /// No reply has told the news, so it is to be posted.
    Untold,
    /// Discord is in trouble, which may pass.
    Failed,
    /// Discord would not take this item, or it could not be made.
    Rejected,
    /// The channel is closed to the bot, for now.
    Blocked(Obstacle),
    ChannelGone,
    MessageGone,
    /// Discord has asked for a wait of this long.
    MustWait(Duration),
    /// The server has as many active threads as Discord allows.
    NoRoom,
}

/// How many claims each lane has. A game's lane has several when replies to its players overlap.
#[derive(Clone, Default)]
pub struct Claims(Arc<Mutex<HashMap<Lane, u32>>>);

pub struct PlaceInLane {
    claims: Claims,
    lane: Lane,
    /// Whether the lane was free when this place was taken.
    pub is_first: bool,
}

impl Claims {
    pub fn enter(&self, lane: Lane) -> PlaceInLane {
        let count = *self.0.lock().entry(lane).and_modify(|count| *count += 1).or_insert(1);
        PlaceInLane { claims: self.clone(), lane, is_first: count == 1 }
    }

    pub fn busy_lanes(&self) -> HashSet<Lane> {
        self.0.lock().keys().copied().collect()
    }
}

impl PlaceInLane {
    pub fn claim(self, owed: Owed) -> Claim {
        Claim { owed, place: self }
    }
}

impl Drop for PlaceInLane {
    fn drop(&mut self) {
        let mut lanes = self.claims.0.lock();
        if let Some(count @ 2..) = lanes.remove(&self.lane) {
            lanes.insert(self.lane, count - 1);
        }
    }
}

impl Claim {
    /// The table whose news this is, if it is news.
    pub fn table(&self) -> Option<TableId> {
        if let Lane::News(table) = self.place.lane { Some(table) } else { None }
    }
}

/// It shows only the lane, since the rows may hold an interaction's token.
impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.lane.fmt(f)
    }
}
