use sovereign_rules::any::Variant::{self, TwoPlayer};
use sovereign_rules::{Pgn, Record};

use crate::{
    ChannelId, Error, GameId, GuildId, ImportId, Rating, Revision, Scope, Timestamp, Transaction, UserId,
    columns,
};

const ONLY: Option<Variant> = Some(TwoPlayer);

impl Transaction<'_> {
    /// The id of a channel's live game.
    pub fn live_game_in(&self, channel: ChannelId) -> Result<Option<GameId>, Error> {
        self.live_match_in(channel, ONLY)
    }

    /// The id of a channel's live game, or else of its last one.
    pub fn latest_game_in(&self, channel: ChannelId) -> Result<Option<GameId>, Error> {
        self.latest_match_in(channel, ONLY)
    }

    /// The ids of a user's live games.
    pub fn live_games_of(&self, user: UserId) -> Result<Vec<GameId>, Error> {
        self.live_matches_of(user, ONLY)
    }

    /// The ids of a stretch of a user's finished games within `scope`, the latest first.
    pub fn finished_games_of(
        &self,
        user: UserId,
        scope: Scope,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<GameId>, Error> {
        self.finished_matches_of(user, scope, ONLY, (skip, limit))
    }

    /// Up to `limit` games whose deadline has come, the longest overdue first.
    pub fn due_games(&self, now: Timestamp, limit: u32) -> Result<Vec<GameId>, Error> {
        self.due_matches(ONLY, &[], now, limit)
    }

    /// Replays a game's events up to `revision`. What was taken back is not in the record.
    pub fn record(&self, game: GameId, revision: Revision) -> Result<Record, Error> {
        Ok(columns::of_two(&self.match_record(game, revision)?)?)
    }

    /// Keeps a game that a user brought, until `expires`. Of its tags, only a result is kept.
    pub fn create_import(&self, user: UserId, game: &Pgn, expires: Timestamp) -> Result<ImportId, Error> {
        self.keep_import(user, &game.into(), expires)
    }

    /// A game that this user brought, unless it has expired.
    pub fn import(&self, id: ImportId, user: UserId, now: Timestamp) -> Result<Option<Pgn>, Error> {
        Ok(self
            .kept_import(id, user, now)?
            .and_then(|game| Some(Pgn { record: game.record.of_two()?, tags: game.tags })))
    }

    /// A user's rating, once they have finished a rated game in the server.
    pub fn rating(&self, guild: GuildId, user: UserId) -> Result<Option<Rating>, Error> {
        self.rating_in(TwoPlayer, guild, user)
    }

    /// Stores a user's rating.
    pub fn save_rating(&self, guild: GuildId, user: UserId, rating: Rating) -> Result<(), Error> {
        self.save_rating_in(TwoPlayer, guild, user, rating)
    }

    /// A stretch of a server's ratings, highest first.
    pub fn leaderboard(&self, guild: GuildId, skip: u32, limit: u32) -> Result<Vec<(UserId, Rating)>, Error> {
        self.leaderboard_in(TwoPlayer, guild, Timestamp(0), skip, limit)
    }

    /// A user's rating before their first rated game in a server, and after each one.
    pub fn rating_history(&self, guild: GuildId, user: UserId) -> Result<Vec<f64>, Error> {
        self.rating_history_in(TwoPlayer, guild, user)
    }
}
