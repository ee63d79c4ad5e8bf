//! The one rule for who may see a game: its players, and those who can see its channel.

use std::collections::HashSet;

use sovereign_data::{ChannelId, GamePlace};
use sovereign_data::{Thread, Tournament, Venue};

use crate::service::call::Call;
use crate::service::refusal::{PostingBarrier, Refusal};

enum Verdict {
    Visible,
    Hidden,
    /// Only Discord knows whether the caller can see this channel.
    AsVisibleAs(ChannelId),
}

/// A public thread is as visible as its parent, also once it is gone. A private one is seen only from inside.
fn verdict(call: &Call, venue: Venue, thread: Option<Thread>, is_viewers_own: bool) -> Verdict {
    let channel = thread.map_or(venue.channel, |thread| thread.parent);
    if is_viewers_own || venue.channel == call.venue.channel {
        Verdict::Visible
    } else if call.venue.guild.is_none()
        || venue.guild != call.venue.guild
        || thread.is_some_and(|thread| thread.is_private)
    {
        Verdict::Hidden
    } else if channel == call.venue.channel || call.within.is_some_and(|thread| thread.parent == channel) {
        Verdict::Visible
    } else if call.barrier == Some(PostingBarrier::NotThere) {
        Verdict::Hidden
    } else {
        Verdict::AsVisibleAs(channel)
    }
}

/// Keeps the games that the caller may see. If that takes asking Discord, the refusal names the channels.
pub fn sift(call: &Call, games: Vec<GamePlace>) -> Result<Vec<GamePlace>, Refusal> {
    sift_by(call, games, |game| verdict(call, game.venue, game.thread, game.is_viewers_own))
}

/// Keeps the tournaments that the caller may see: those that they have entered, and those in channels that they can see.
pub fn sift_tournaments(call: &Call, tournaments: Vec<Tournament>) -> Result<Vec<Tournament>, Refusal> {
    sift_by(call, tournaments, |tournament| {
        let venue = Venue { guild: Some(tournament.guild), channel: tournament.channel };
        verdict(call, venue, None, tournament.entrant(call.user).is_some())
    })
}

fn sift_by<T>(call: &Call, mut items: Vec<T>, verdict: impl Fn(&T) -> Verdict) -> Result<Vec<T>, Refusal> {
    let mut unknown = Vec::new();
    let mut asked = HashSet::new();
    items.retain(|item| match (verdict(item), &call.visible) {
        (Verdict::Visible, _) => true,
        (Verdict::Hidden, _) => false,
        (Verdict::AsVisibleAs(channel), Some(visible)) => visible.contains(&channel),
        (Verdict::AsVisibleAs(channel), None) => {
            unknown.extend(asked.insert(channel).then_some(channel));
            false
        }
    });
    if unknown.is_empty() { Ok(items) } else { Err(Refusal::NeedsVisibility(unknown)) }
}

/// A game that the caller may not see gets the same refusal as one that does not exist.
pub fn require(call: &Call, game: GamePlace) -> Result<(), Refusal> {
    if sift(call, vec![game])?.is_empty() { Err(Refusal::NoSuchGame) } else { Ok(()) }
}
