//! Lists of games and their records.

use sovereign_data::{Game, GameId, GamePlace, Ruled, StudyId, Tournament, UserId};
use sovereign_rules::Record;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::policy::{clock, seating, visibility};
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

/// The size limits for one game's record, and for a file with several.
pub const MAX_GAME_BYTES: usize = 1 << 20;
pub const MAX_IMPORT_BYTES: usize = 8 << 20;

const LOOKS_FURTHER_BY: u32 = 8;

/// Something that can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordId {
    Game(GameId),
    Study(StudyId),
}

/// All that goes into a game's record.
pub struct FullRecord {
    pub game: Game,
    pub record: Record,
    pub rulings: Vec<Ruled>,
    /// Its tournament, without the players and pairings, and its round.
    pub tournament_round: Option<(Tournament, u32)>,
}

impl Tx<'_> {
    pub fn full_record(&self, game: Game, tournament: Option<&Tournament>) -> Result<FullRecord> {
        let tournament_round = tournament.and_then(|tournament| {
            let pairing = tournament.pairings.iter().find(|pairing| pairing.game == Some(game.id))?;
            let mut event =
                Tournament::new(tournament.guild, tournament.channel, tournament.format, tournament.terms);
            event.name.clone_from(&tournament.name);
            event.period = tournament.period;
            event.season = tournament.season;
            Some((event, pairing.round))
        });
        Ok(FullRecord {
            record: self.record(game.id, game.revision)?,
            rulings: self.rulings(game.id)?,
            game,
            tournament_round,
        })
    }
}

impl Service {
    pub fn full_record(&self, call: &Call, id: Option<GameId>) -> Result<FullRecord> {
        let game = self.recorded_game(call, id)?.0;
        self.read(call, |tx| {
            let tournament = game.tournament.map(|id| tx.stored_tournament(id)).transpose()?;
            tx.full_record(game, tournament.as_ref())
        })
    }

    /// The caller's live games, those that wait for them first. Any that were overdue are ended
    /// now, and listed this once with their result.
    pub fn live_games(&self, call: &Call, page: u32) -> Result<Page<Game>> {
        let mut games = self.end_overdue_and_load(call, |tx| Ok(tx.live_games_of(call.user)?))?;
        games.sort_by_key(|game| {
            (game.is_live(), !seating::waits_for(game, call.user), clock::end_of_time(game))
        });
        Ok(Page::of(page, games.into_iter()))
    }

    pub fn history(&self, call: &Call, user: UserId, page: u32) -> Result<Page<Game>> {
        self.end_overdue_and_load(call, |tx| Ok(tx.live_games_of(user)?))?;
        self.read(call, |tx| {
            // Enough for this page and one more. Where some are hidden from the caller, it looks further back.
            let wanted = page.saturating_add(1).saturating_mul(Page::<Game>::LENGTH).saturating_add(1);
            let mut latest = wanted;
            let visible = loop {
                let places = tx.finished_places(user, call.user, latest)?;
                let is_all = places.len() < latest as usize;
                let visible = visibility::sift(call, places)?;
                if is_all || visible.len() >= wanted as usize {
                    break visible;
                }
                latest = latest.saturating_mul(LOOKS_FURTHER_BY);
            };
            let Page { items, number, has_more } = Page::of(page, visible.iter().map(|game| game.id));
            Ok(Page { items: tx.readable(items)?, number, has_more })
        })
    }

    /// A game that the caller may see, by default the channel's current or latest one.
    pub fn recorded_game(&self, call: &Call, id: Option<GameId>) -> Result<(Game, Record)> {
        let find = |tx: &Tx| -> Result<_> {
            let id = match id {
                Some(id) if call.is_from_browser() => return tx.granted_game(call, id),
                Some(id) => id,
                None => tx.latest_game_in(call.venue.channel)?.ok_or(Refusal::NoGame)?,
            };
            let game = tx.load_game(id)?.ok_or(Refusal::NoSuchGame)?;
            visibility::require(call, GamePlace::of(&game, call.user))?;
            Ok(game)
        };
        self.end_overdue_and_load(call, |tx| Ok(vec![find(tx)?.id]))?;
        self.read(call, |tx| {
            let game = find(tx)?;
            let record = tx.record(game.id, game.revision)?;
            Ok((game, record))
        })
    }

    /// The numbers of all the caller's games and studies, from the first.
    pub fn own_records(&self, call: &Call) -> Result<Vec<RecordId>> {
        self.read(call, |tx| {
            let mut studies: Vec<_> =
                tx.studies_of(call.user, u32::MAX)?.iter().map(|study| study.id).collect();
            studies.sort();
            let games = tx.games_of(call.user)?.into_iter().map(RecordId::Game);
            Ok(games.chain(studies.into_iter().map(RecordId::Study)).collect())
        })
    }
}
