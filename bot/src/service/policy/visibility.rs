//! The one rule for who may see a game: its players, and those who can see its channel.

use std::collections::HashSet;

use sovereign_data::{ChannelId, GamePlace};

use crate::service::call::Call;
use crate::service::refusal::{PostingBarrier, Refusal};

enum Verdict {
    Visible,
    Hidden,
    /// Only Discord knows whether the caller can see this channel.
    AsVisibleAs(ChannelId),
}

/// A public thread is as visible as its parent, also once it is gone. A private one is seen only from inside.
fn verdict(call: &Call, game: &GamePlace) -> Verdict {
    let channel = game.thread.map_or(game.venue.channel, |thread| thread.parent);
    if game.is_viewers_own || game.venue.channel == call.venue.channel {
        Verdict::Visible
    } else if call.venue.guild.is_none()
        || game.venue.guild != call.venue.guild
        || game.thread.is_some_and(|thread| thread.is_private)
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
pub fn sift(call: &Call, mut games: Vec<GamePlace>) -> Result<Vec<GamePlace>, Refusal> {
    let mut unknown = Vec::new();
    let mut asked = HashSet::new();
    games.retain(|game| match (verdict(call, game), &call.visible) {
        (Verdict::Visible, _) => true,
        (Verdict::Hidden, _) => false,
        (Verdict::AsVisibleAs(channel), Some(visible)) => visible.contains(&channel),
        (Verdict::AsVisibleAs(channel), None) => {
            unknown.extend(asked.insert(channel).then_some(channel));
            false
        }
    });
    if unknown.is_empty() { Ok(games) } else { Err(Refusal::NeedsVisibility(unknown)) }
}

/// A game that the caller may not see gets the same refusal as one that does not exist.
pub fn require(call: &Call, game: GamePlace) -> Result<(), Refusal> {
    if sift(call, vec![game])?.is_empty() { Err(Refusal::NoSuchGame) } else { Ok(()) }
}
