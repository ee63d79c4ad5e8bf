//! What is kept of games and players.

use crate::service::policy::study_tree::Spot;
use crate::service::{
    Call, Failure, Fault, Leaderboard, MAX_IMPORT_BYTES, Page, PuzzleStage, RecordId, Result, Service,
    SettingsChange,
};
use std::ops::Range;

use sovereign_data::{Error, Game, GameId, Language, UserId};
use sovereign_rules::Side;

use super::job::{Job, JobKind};
use super::response::{Answer, Response};
use crate::view::club::standings;
use crate::view::play::link;
use crate::view::records::{lists, ratings, record, settings};
use crate::view::{Message, RecordsAction, Viewer};

pub fn perform(service: &Service, call: &Call, action: RecordsAction) -> Result<Response> {
    Ok(Response::update(match action {
        RecordsAction::Games(page) => games(service, call, page)?,
        RecordsAction::History(user, page) => lists::history(call, user, &service.history(call, user, page)?),
        RecordsAction::Leaderboard(variant, page) => leaderboard(service, call, variant, page)?,
        RecordsAction::Browse(id, turn) => return Ok(Response::new(step(service, call, id, turn)?)),
        RecordsAction::Step(RecordId::Game(id), turn, _) => step(service, call, id, turn)?,
        RecordsAction::Step(RecordId::Study(id), turn, _) => {
            let line = service.study(call, id)?.content.line;
            let acts: Vec<_> = line.iter().take(turn as usize).map(|node| node.act).collect();
            super::studies::view(service, call, id, Some(Spot::of(&acts)))?.overview()
        }
        RecordsAction::Replay(id) => {
            let mut job = replay(service, call, Some(id))?;
            // Anyone can press it, and the result is to stay the game's last message.
            job.kind = JobKind::Replay { is_private: true };
            return Ok(Response::later(job));
        }
        RecordsAction::Settings(change) => settings(service, call, change)?,
        RecordsAction::ExportAll(first) => return Ok(Answer::Archive(first).into()),
        RecordsAction::SignOut(ticket) => {
            service.sign_out_by_ticket(call, ticket)?;
            Message::private(t!(call.language, "signed-out"))
        }
        RecordsAction::RevokeLinks => {
            service.revoke_links(call)?;
            Message::private(t!(call.language, "links-revoked"))
        }
        RecordsAction::Forget => {
            service.forget(call)?;
            Message::private(t!(call.language, "forget-done"))
        }
    }))
}

/// The caller, as the one who is to move in a puzzle.
pub fn solver(service: &Service, call: &Call, stage: PuzzleStage) -> Result<Viewer> {
    mover(service, call, stage.puzzle.position.turn())
}

/// The caller, as the one who plays this side of a position.
pub fn mover(service: &Service, call: &Call, side: Side) -> Result<Viewer> {
    Ok(Viewer::new(call.language, service.settings(call)?, Some(side)))
}

pub fn viewer(service: &Service, call: &Call, game: &Game) -> Result<Viewer> {
    Ok(Viewer::in_game(call.language, service.settings(call)?, game, game.seats.side_of(call.user)))
}

/// The caller as a viewer who plays no side.
pub fn onlooker(service: &Service, call: &Call) -> Result<Viewer> {
    Ok(Viewer::new(call.language, service.settings(call)?, None))
}

pub fn games(service: &Service, call: &Call, page: u32) -> Result<Message> {
    games_and_lobbies(service, call, &service.live_games(call, page)?)
}

pub fn games_and_lobbies(service: &Service, call: &Call, games: &Page<Game>) -> Result<Message> {
    let list = lists::live_games(call, games);
    if games.number > 0 {
        return Ok(list);
    }
    let lobbies = lists::open_lobbies(call, &service.open_lobbies(call)?);
    Ok(list.with_note(lobbies).with_note(standings::own_tournaments(call, &service.own_tournaments(call)?)))
}

pub fn leaderboard(service: &Service, call: &Call, variant: Leaderboard, page: u32) -> Result<Message> {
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

/// A game after `turn` turns, or at its end.
fn step(service: &Service, call: &Call, id: GameId, turn: u32) -> Result<Message> {
    let full_record = service.full_record(call, Some(id))?;
    Ok(record::game_at(viewer(service, call, &full_record.game)?, &full_record, turn))
}

/// As many of a user's games and studies as `/import` can read back from one file.
pub struct Archive {
    pub text: String,
    /// Which of them all it holds.
    pub range: Range<usize>,
    pub count: usize,
}

pub fn archive(service: &Service, call: &Call, first: usize) -> Result<Archive> {
    let all = service.own_records(call)?;
    let mut archive = Archive { text: String::new(), range: first..first, count: all.len() };
    for &id in all.iter().skip(first) {
        let text = match id {
            RecordId::Game(id) => {
                service.full_record(call, Some(id)).map(|game| record::pgn(game).to_string())
            }
            RecordId::Study(id) => service.study(call, id).map(|study| study.into_export().to_string()),
        };
        match text {
            Ok(text) if archive.text.len() + text.len() >= MAX_IMPORT_BYTES => break,
            Ok(text) => archive.text += &(text + "\n"),
            Err(Failure::Fault(Fault::Storage(error @ Error::Damaged { .. }))) => {
                tracing::error!(%error, "leaving a game out of an export")
            }
            Err(failure) => return Err(failure),
        }
        archive.range.end += 1;
    }
    Ok(archive)
}

pub fn export(service: &Service, call: &Call, id: Option<GameId>) -> Result<Message> {
    let full_record = service.full_record(call, id)?;
    let language = language_for(call, &full_record.game);
    let is_private = is_from_elsewhere(call, &full_record.game);
    Ok(Message { is_private, ..record::export(language, full_record) })
}

/// The record of the channel's latest game, as a file holds it.
pub fn record_text(service: &Service, call: &Call) -> Result<String> {
    Ok(record::pgn(service.full_record(call, None)?).to_string())
}

pub fn replay(service: &Service, call: &Call, id: Option<GameId>) -> Result<Job<Message>> {
    let (game, record) = service.recorded_game(call, id)?;
    let viewer = Viewer { language: language_for(call, &game), ..viewer(service, call, &game)? };
    let kind = JobKind::Replay { is_private: is_from_elsewhere(call, &game) };
    Ok(Job::new(kind, move |_, _| Ok(record::replay(viewer, &game, &record))))
}

/// Whether the game is from another channel, so that the people here may not be allowed to see it.
fn is_from_elsewhere(call: &Call, game: &Game) -> bool {
    game.table.venue.channel != call.venue.channel
}

fn language_for(call: &Call, game: &Game) -> Language {
    if is_from_elsewhere(call, game) { call.language } else { game.table.language }
}
