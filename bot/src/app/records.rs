//! What is kept of games and players.

use sovereign_data::{GameId, Language, Match, UserId};
use sovereign_rules::any::Variant;

use crate::service::{Call, Page, RecordId, Result, Service, SettingsChange};
use crate::view::play::link;
use crate::view::records::{lists, ratings, record, settings};
use crate::view::{Message, Viewer};

pub fn viewer(service: &Service, call: &Call, game: &Match) -> Result<Viewer> {
    Ok(Viewer::new(call.language, service.settings(call)?, game.seats.side_of(call.user)))
}

/// The caller, where they have no side.
pub fn onlooker(service: &Service, call: &Call) -> Result<Viewer> {
    Ok(Viewer::new(call.language, service.settings(call)?, None))
}

pub fn games(service: &Service, call: &Call, page: u32) -> Result<Message> {
    games_and_challenges(service, call, &service.live_games(call, page)?)
}

pub fn games_and_challenges(service: &Service, call: &Call, games: &Page<Match>) -> Result<Message> {
    let (challenges, lobbies) = if games.number == 0 {
        (service.open_challenges(call)?, service.open_lobbies(call)?)
    } else {
        Default::default()
    };
    Ok(lists::live_games(call, games).noting(lists::open_challenges(call, &challenges, &lobbies)))
}

pub fn leaderboard(service: &Service, call: &Call, variant: Variant, page: u32) -> Result<Message> {
    Ok(ratings::leaderboard(call.language, variant, &service.leaderboard(call, variant, page)?))
}

pub fn settings(service: &Service, call: &Call, change: SettingsChange) -> Result<Message> {
    let revoke = service.board_url.is_some().then(|| link::revoke_button(call.language));
    Ok(settings::settings(call.language, service.change_settings(call, change)?).with_buttons(revoke))
}

pub fn stats(service: &Service, call: &Call, user: UserId) -> Result<Message> {
    let message = ratings::stats(onlooker(service, call)?, &service.stats(call, user)?);
    Ok(Message { is_private: call.venue.guild.is_none(), ..message })
}

/// A game or an import after `turn` turns, or at its end.
pub fn step(service: &Service, call: &Call, id: RecordId, turn: u32) -> Result<Message> {
    Ok(match id {
        RecordId::Game(id) => {
            let full_record = service.full_record(call, Some(id))?;
            record::game_at(viewer(service, call, &full_record.game)?, &full_record, turn)
        }
        RecordId::Import(id) => {
            record::import_at(onlooker(service, call)?, id, &service.imported(call, id)?, turn)
        }
    })
}

pub fn export(service: &Service, call: &Call, id: Option<GameId>) -> Result<Message> {
    let full_record = service.full_record(call, id)?;
    let (language, is_private) =
        (language_for(call, &full_record.game), is_from_elsewhere(call, &full_record.game));
    Ok(Message { is_private, ..record::export(language, full_record) })
}

/// Whether the people here may not all see the game.
pub fn is_from_elsewhere(call: &Call, game: &Match) -> bool {
    game.venue.channel != call.venue.channel
        && (call.venue.guild.is_none() || game.venue.guild != call.venue.guild)
}

pub fn language_for(call: &Call, game: &Match) -> Language {
    if is_from_elsewhere(call, game) { call.language } else { game.terms.language }
}
