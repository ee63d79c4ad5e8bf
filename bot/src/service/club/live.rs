//! A server's live games, for those who may see their channels.

use std::collections::HashSet;

use sovereign_data::{ChannelId, GameId, Grant, Match, Rating};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::refusal::Refusal;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::Service;

/// The channels and threads that the adapter has found the caller may see.
pub type Visible = HashSet<ChannelId>;

pub struct ListedGame {
    pub game: Match,
    /// Each side's rating. The computer has none.
    pub ratings: Vec<Option<Rating>>,
}

impl Service {
    /// Every channel of the server that has a live game. The adapter keeps those that the caller may see.
    pub fn live_channels(&self, call: &Call) -> Result<Vec<ChannelId>> {
        self.read(call, |tx| {
            Ok(tx.live_matches_in(call.server()?)?.into_iter().map(|(_, channel)| channel).collect())
        })
    }

    pub fn live_in_server(&self, call: &Call, visible: &Visible, page: u32) -> Result<Page<ListedGame>> {
        let guild = call.server()?;
        self.read(call, |tx| {
            let ids = tx
                .live_matches_in(guild)?
                .into_iter()
                .filter(|(_, channel)| visible.contains(channel))
                .map(|(id, _)| id);
            let listed = |game: Match| {
                let rating = |user| tx.rating_or_first(game.variant(), guild, user);
                let ratings = game
                    .seats
                    .iter()
                    .map(|(_, seat)| seat.player.user().map(rating).transpose())
                    .collect::<Result<_>>()?;
                Ok(ListedGame { game, ratings })
            };
            Page::fetch(page, |skip, limit| {
                tx.readable(ids.skip(skip as usize).take(limit as usize))?.into_iter().map(listed).collect()
            })
        })
    }

    /// A game to watch, with the address of its board in the browser if there is one.
    pub fn watch(&self, call: &Call, visible: &Visible, id: GameId) -> Result<(Snapshot, Option<String>)> {
        let snapshot = self.read(call, |tx| {
            let game = tx.load_match(id)?.filter(|game| visible.contains(&game.venue.channel));
            tx.snapshot(game.ok_or(Refusal::GameOver)?)
        })?;
        Ok((snapshot, self.board_url.as_ref().map(|_| self.address(call, Grant::Game(id))).transpose()?))
    }
}
