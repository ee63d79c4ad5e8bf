use sovereign_data::{GameId, ImportId, StoredGame, UserId};

use super::limits::Costly;
use super::{Answer, App, Handled, reply, update};
use crate::decode;
use crate::service::{Call, MAX_IMPORT_BYTES, Proposal, Refusal, Source, Target};
use crate::view::{self, Message, Viewer};

impl App {
    pub fn games(&self, call: &Call, page: u32) -> Result<Message, Refusal> {
        Ok(view::lists::live_games(call, &self.service.live_games(call, page)?))
    }

    pub fn manage(&self, call: &Call, game: GameId) -> Handled {
        let (table, side) = self.service.own_table(call, Target::Game(game))?;
        reply(view::lists::ways_to_end(call.language, &table, side))
    }

    pub fn history(&self, call: &Call, user: UserId, page: u32) -> Result<Message, Refusal> {
        Ok(view::lists::history(call.language, user, &self.service.history(call, user, page)?))
    }

    pub fn leaderboard(&self, call: &Call, page: u32) -> Result<Message, Refusal> {
        Ok(view::ratings::leaderboard(call.language, &self.service.leaderboard(call, page)?))
    }

    pub fn stats(&self, call: &Call, user: UserId) -> Handled {
        let viewer = Viewer::new(call.language, self.service.settings(call)?, None);
        let message = view::ratings::stats(viewer, &self.service.stats(call, user)?);
        reply(Message { is_private: call.venue.guild.is_none(), ..message })
    }

    /// A game or an import after `turn` turns, or at its end.
    pub fn step(&self, call: &Call, source: Source, turn: u32) -> Result<Message, Refusal> {
        let settings = self.service.settings(call)?;
        Ok(match source {
            Source::Game(id) => {
                let (game, record) = self.service.recorded_game(call, Some(id))?;
                view::record::game_at(
                    Viewer::new(call.language, settings, game.side_of(call.user)),
                    &game,
                    &record,
                    turn,
                )
            }
            Source::Import(id) => {
                let viewer = Viewer::new(call.language, settings, None);
                view::record::import_at(viewer, id, &self.service.imported(call, id)?, turn)
            }
        })
    }

    pub fn export(&self, call: &Call, id: Option<GameId>) -> Handled {
        let (game, record) = self.service.recorded_game(call, id)?;
        reply(Message {
            is_private: is_from_elsewhere(call, &game),
            ..view::record::export(language_for(call, &game), &game, record)
        })
    }

    pub fn replay(&self, call: &Call, id: Option<GameId>) -> Handled {
        let (game, record) = self.service.recorded_game(call, id)?;
        let viewer = Viewer { language: language_for(call, &game), ..self.viewer(call, &game)? };
        self.limits.spend(call, Costly::Replay)?;
        let is_private = is_from_elsewhere(call, &game);
        Ok(Answer::Later { is_private, work: Box::new(move || view::record::replay(viewer, &game, &record)) }
            .into())
    }

    pub fn import(&self, call: &Call, url: String, size: usize) -> Handled {
        if size > MAX_IMPORT_BYTES {
            return Err(Refusal::FileTooLarge);
        }
        self.limits.spend(call, Costly::Import)?;
        let then = |app: &Self, call: &Call, bytes: Vec<u8>| {
            let (id, game) = app.service.import(call, &decode::text(&bytes))?;
            let viewer = Viewer::new(call.language, app.service.settings(call)?, None);
            reply(view::record::import_at(viewer, id, &game, u32::MAX))
        };
        Ok(Answer::Download { url, limit: MAX_IMPORT_BYTES, then: Box::new(then) }.into())
    }

    /// Offers to go on with an imported game, taking `side`.
    pub fn continue_import(&self, call: &Call, id: ImportId, side: sovereign_rules::Side) -> Handled {
        let record = self.service.imported(call, id)?.record;
        let first = if record.game().position().turn() == side {
            sovereign_data::First::Me
        } else {
            sovereign_data::First::Opponent
        };
        self.challenge(call, Proposal { first, record, rated: false, ..Proposal::default() })
    }

    pub fn ask_to_forget(call: &Call) -> Handled {
        reply(view::confirm_forgetting(call.language))
    }

    pub fn forget(&self, call: &Call) -> Handled {
        self.service.forget(call)?;
        update(Message::private(t!(call.language, "forget-done")))
    }
}

/// Whether the people here may not all see the game.
fn is_from_elsewhere(call: &Call, game: &StoredGame) -> bool {
    game.venue.channel != call.venue.channel
        && (call.venue.guild.is_none() || game.venue.guild != call.venue.guild)
}

fn language_for(call: &Call, game: &StoredGame) -> sovereign_data::Language {
    if is_from_elsewhere(call, game) { call.language } else { game.terms.language }
}
