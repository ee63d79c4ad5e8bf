//! The one rule for who may see a game: its players, and those who can see its channel.

use sovereign_data::{ChannelId, Game, GamePlace, Tournament, Venue};
use std::collections::BTreeSet;

use crate::service::call::Call;
use crate::service::failure::{Need, Readers, Result};
use crate::service::refusal::{PostingBarrier, Refusal};

enum Verdict {
    Visible,
    Hidden,
    /// Only Discord knows who can see this channel.
    AsVisibleAs(ChannelId),
}

/// A public thread is as visible as its parent, also once it is gone. A private one is seen only from inside.
fn verdict(call: &Call, venue: Venue) -> Verdict {
    if venue.channel == call.venue.channel {
        Verdict::Visible
    } else if call.venue.guild.is_none() || venue.guild != call.venue.guild || venue.is_private_thread() {
        Verdict::Hidden
    } else if [call.venue.channel, call.venue.outer_channel()].contains(&venue.outer_channel()) {
        Verdict::Visible
    } else if call.barrier == Some(PostingBarrier::NotThere) {
        Verdict::Hidden
    } else {
        Verdict::AsVisibleAs(venue.outer_channel())
    }
}

/// Keeps the games that the caller may see.
pub fn sift(call: &Call, games: Vec<GamePlace>) -> Result<Vec<GamePlace>> {
    sift_by(call, Readers::Caller, games, |game| {
        if game.is_viewers_own { Verdict::Visible } else { verdict(call, game.venue) }
    })
}

/// Keeps the tournaments that the caller may see: those that they have entered, and those in channels that they can see.
pub fn sift_tournaments(call: &Call, tournaments: Vec<Tournament>) -> Result<Vec<Tournament>> {
    sift_by(call, Readers::Caller, tournaments, |tournament| match tournament.entrant(call.user) {
        Some(_) => Verdict::Visible,
        None => verdict(call, tournament.venue()),
    })
}

/// Keeps what a public answer may tell of: what happened where all who read it can see.
pub fn sift_for_channel<T>(call: &Call, items: Vec<T>, venue_of: impl Fn(&T) -> Venue) -> Result<Vec<T>> {
    sift_by(call, Readers::Channel, items, |item| verdict(call, venue_of(item)))
}

fn sift_by<T>(
    call: &Call,
    readers: Readers,
    mut items: Vec<T>,
    verdict: impl Fn(&T) -> Verdict,
) -> Result<Vec<T>> {
    let mut unknown = BTreeSet::new();
    items.retain(|item| match verdict(item) {
        Verdict::Visible => true,
        Verdict::Hidden => false,
        Verdict::AsVisibleAs(channel) => call.visible.get(&channel).copied().unwrap_or_else(|| {
            unknown.insert(channel);
            false
        }),
    });
    match call.venue.guild {
        Some(guild) if !unknown.is_empty() => {
            Err(Need::Visibility(guild, readers, Vec::from_iter(unknown)).into())
        }
        _ => Ok(items),
    }
}

/// As [`require`], for a caller who may be on the page, which is in no server.
pub fn require_in_its_server(call: &Call, game: &Game) -> Result<()> {
    let venue = Venue { guild: game.table.venue.guild, ..call.venue };
    require(&Call { venue, ..call.clone() }, GamePlace::of(game, call.user))
}

/// A game that the caller may not see gets the same refusal as one that does not exist.
pub fn require(call: &Call, game: GamePlace) -> Result<()> {
    if sift(call, vec![game])?.is_empty() { Err(Refusal::NoSuchGame.into()) } else { Ok(()) }
}
