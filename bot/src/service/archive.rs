//! Lists of games, their records, and records that users bring.

use std::time::Duration;

use sovereign_data::{Error, GameId, ImportId, StoredGame, Transaction, UserId};
use sovereign_rules::{Pgn, Record};

use super::{Call, Page, Refusal, Result, Service, clock, deadlines};

pub const MAX_IMPORT_BYTES: usize = 256 << 10;
const IMPORT_LIFETIME: Duration = Duration::from_hours(7 * 24);

/// Something that can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Game(GameId),
    Import(ImportId),
}

impl Service {
    /// The caller's live games, those that wait for them first. Any that were overdue are ended
    /// now, and listed this once with their result.
    pub fn live_games(&self, call: &Call, page: u32) -> Result<Page<StoredGame>> {
        let mut games = self.store.read(|tx| readable(tx, tx.live_games_of(call.user)?))?;
        for game in games.iter_mut().filter(|game| clock::is_overdue(game, call.now)) {
            *game = self.store.write(|tx| {
                deadlines::meet_deadline(tx, game.id, call.now)?;
                tx.game(game.id)?.ok_or(Refusal::NoGame)
            })?;
        }
        games.sort_by_key(|game| {
            (game.ending.is_none(), game.side_of(call.user) != Some(game.turn()), clock::end_of_time(game))
        });
        Page::fetch(page, |skip, limit| {
            Ok(games.into_iter().skip(skip as usize).take(limit as usize).collect())
        })
    }

    pub fn history(&self, call: &Call, user: UserId, page: u32) -> Result<Page<StoredGame>> {
        self.store.read(|tx| {
            let Page { items, number, has_more } =
                Page::fetch(page, |skip, limit| tx.finished_games_of(user, call.scope(), skip, limit))?;
            Ok(Page { items: readable(tx, items)?, number, has_more })
        })
    }

    /// A game that the caller may see, by default the channel's current or latest one.
    pub fn recorded_game(&self, call: &Call, id: Option<GameId>) -> Result<(StoredGame, Record)> {
        self.store.read(|tx| {
            let id = id.map_or_else(|| tx.latest_game_in(call.venue.channel)?.ok_or(Refusal::NoGame), Ok)?;
            let is_visible =
                |game: &StoredGame| game.venue.channel == call.venue.channel || call.scope().includes(game);
            let game = tx.game(id)?.filter(is_visible).ok_or(Refusal::NoSuchGame)?;
            let record = tx.record(game.id, game.revision)?;
            Ok((game, record))
        })
    }

    pub fn import(&self, call: &Call, text: &str) -> Result<(ImportId, Pgn)> {
        let game: Pgn = text.parse().map_err(|error| Refusal::BadRecord(Box::new(error)))?;
        let id =
            self.once(call, |tx| Ok(tx.create_import(call.user, &game, call.now + IMPORT_LIFETIME)?))?;
        Ok((id, game))
    }

    pub fn imported(&self, call: &Call, id: ImportId) -> Result<Pgn> {
        self.store.read(|tx| tx.import(id, call.user, call.now))?.ok_or(Refusal::ImportGone)
    }
}

/// Leaves out damaged games, so that one cannot hide the rest.
pub(super) fn readable(tx: &Transaction, ids: Vec<GameId>) -> Result<Vec<StoredGame>> {
    let mut games = Vec::new();
    for id in ids {
        match tx.game(id) {
            Err(error @ Error::Damaged { .. }) => {
                tracing::error!(%error, game = id.0, "leaving a game out of a list")
            }
            other => games.extend(other?),
        }
    }
    Ok(games)
}
