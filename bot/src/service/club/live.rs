//! A server's live games, for those who may see their channels.

use crate::service::board::links::Ticket;
use sovereign_data::{Destination, Game, GameId, GamePlace, Rating};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::policy::visibility;
use crate::service::refusal::Refusal;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::Service;

pub struct ListedGame {
    pub game: Game,
    /// Each side's rating. The computer has none.
    pub ratings: Vec<Option<Rating>>,
}

impl Service {
    pub fn live_in_server(&self, call: &Call, page: u32) -> Result<Page<ListedGame>> {
        let guild = call.server()?;
        self.read(call, |tx| {
            let ids =
                visibility::sift(call, tx.live_places(guild, call.user)?)?.into_iter().map(|game| game.id);
            let listed = |game: Game| Ok(ListedGame { ratings: tx.ratings_at(&game)?, game });
            Page::fetch(page, |skip, limit| {
                tx.readable(ids.skip(skip as usize).take(limit as usize))?.into_iter().map(listed).collect()
            })
        })
    }

    /// A game to watch, with a ticket to its board in the browser if there is one.
    pub fn watch(&self, call: &Call, id: GameId) -> Result<(Snapshot, Option<Ticket>)> {
        let snapshot = self.read(call, |tx| {
            let game = tx.load_game(id)?.ok_or(Refusal::NoSuchGame)?;
            visibility::require(call, GamePlace::of(&game, call.user))?;
            tx.snapshot(game)
        })?;
        self.note_watcher(call, &snapshot.game)?;
        Ok((snapshot, self.board_url.as_ref().map(|_| self.ticket(call, Destination::Game(id))).transpose()?))
    }
}
