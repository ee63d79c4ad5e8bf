//! What the page asks for. Each answer is data, which the web adapter turns into JSON.

use sovereign_data::{ChallengeId, GameId, Grant, LinkKind, Settings};
use sovereign_engine::Theme;
use sovereign_rules::{Position, Record, Turn};

use crate::service::{
    Call, Failure, GameCommand, GameOutcome, GameVersion, LessonResult, LessonStage, LobbyState, Proposal,
    PuzzleResult, PuzzleStage, Refusal, Result, Secret, Service, Target, WatchedGame, puzzle,
};
use crate::view::records::record;

/// The caller's settings, and the analysis that their link leads to. A visit keeps a browser signed in.
pub fn enter(service: &Service, call: &Call, cookie: Option<&Secret>) -> Result<(Settings, Option<Record>)> {
    if let Some(cookie) = cookie {
        service.stay_signed_in(call, cookie)?;
    }
    let analysis = match call.grant {
        Some(Grant::Study(Some(id))) => service.imported(call, id).ok().map(|game| game.record),
        _ => None,
    };
    Ok((service.settings(call)?, analysis))
}

/// Returns the game, if one has begun.
pub fn answer_lobby(service: &Service, call: &Call, id: ChallengeId, accept: bool) -> Result<Option<GameId>> {
    Ok(match service.answer_lobby(call, id, accept) {
        Ok(LobbyState::Started(_, news)) => Some(news.snapshot.game.id),
        Ok(_) | Err(Failure::Refused(Refusal::Repeated)) => None,
        Err(failure) => return Err(failure),
    })
}

/// Leads a player or a watcher on to a game's rematch.
pub fn follow_rematch(service: &Service, call: &Call, id: GameId) -> Result<Performed> {
    lead_to(service, call, service.watched_game(call, id)?.rematch.ok_or(Refusal::NoSuchGame)?)
}

pub fn export(service: &Service, call: &Call, id: GameId) -> Result<String> {
    service.full_record(call, Some(id)).map(record::pgn)
}

pub fn start_game(service: &Service, call: &Call, proposal: Proposal) -> Result<GameId> {
    let state = match service.propose_game(call, proposal) {
        Err(Failure::Refused(Refusal::Repeated)) => return service.earlier_outcome(call).map(GameId),
        Err(Failure::Refused(Refusal::LadderGameLive(id, venue)))
            if venue.is_in_browser() || call.is_signed_in() =>
        {
            return Ok(id);
        }
        state => state?,
    };
    match state {
        LobbyState::Started(_, news) => Ok(news.snapshot.game.id),
        LobbyState::Open { .. } | LobbyState::Closed(..) => Err(Refusal::OutsideLink.into()),
    }
}

/// What the page must be told of its command. All else reaches it with the game's next state.
pub enum Performed {
    Done,
    /// The move was not played, since it leaves the king in check.
    Risky(Box<Turn>),
    /// A rematch has begun. A link to one game does not open the next, so that gets a secret of its own.
    NextGame(GameId, Option<Secret>),
}

pub fn perform(
    service: &Service,
    call: &Call,
    seen: GameVersion,
    command: &GameCommand,
) -> Result<Performed> {
    service.presence.note_use(seen.game, call.user, call.now);
    if *command == GameCommand::Rematch
        && let Some(next) = service.watched_game(call, seen.game)?.successor
    {
        return lead_to(service, call, next);
    }
    let outcome = match service.perform(call, Target::At(seen), command) {
        // A command that is sent again may meet some other refusal first, which its first try has brought about.
        Err(Failure::Refused(_)) if service.is_repeat(call)? => return Ok(Performed::Done),
        outcome => outcome?,
    };
    match outcome {
        GameOutcome::Risky(_, turn) => Ok(Performed::Risky(turn)),
        GameOutcome::Unclear(unclear) => Err(unclear.into_refusal().into()),
        GameOutcome::Rematch(ref state) if let LobbyState::Started(_, news) = &**state => {
            lead_to(service, call, news.snapshot.game.id)
        }
        _ => Ok(Performed::Done),
    }
}

fn lead_to(service: &Service, call: &Call, next: GameId) -> Result<Performed> {
    let needs_link = matches!(call.grant, Some(Grant::Game(_))) && call.link_kind != LinkKind::Shared;
    let secret = needs_link.then(|| service.link_to_rematch(call, next)).transpose()?;

    Ok(Performed::NextGame(next, secret))
}

/// The link is checked again each time, as it may have been revoked while the board was open.
pub fn watch(service: &Service, call: &Call, id: GameId, secret: Option<Secret>) -> Result<WatchedGame> {
    if let Some(secret) = secret {
        service.link(&secret, call.now)?;
    }
    service.watched_game(call, id)
}

pub fn try_lesson(service: &Service, call: &Call, stage: LessonStage, text: &str) -> Result<LessonResult> {
    service.try_lesson(call, stage, stage.game().position().read_act(text).map_err(Refusal::Move)?)
}

pub fn next_puzzle(service: &Service, call: &Call, theme: Option<Theme>) -> Result<PuzzleStage> {
    match service.next_puzzle(call, theme) {
        Err(Failure::Refused(Refusal::Repeated)) => {
            let given = puzzle(service.earlier_outcome(call)? as u32).ok_or(Refusal::Repeated)?;
            Ok(PuzzleStage { puzzle: given, step: 0 })
        }
        stage => stage,
    }
}

pub fn try_puzzle(
    service: &Service,
    call: &Call,
    stage: PuzzleStage,
    text: &str,
) -> Result<(Turn, PuzzleResult)> {
    let turn = read_turn(&stage.position().ok_or(Refusal::OutsideLink)?, text)?;
    service.try_puzzle(call, stage, &turn).map(|result| (turn, result))
}

fn read_turn(position: &Position, text: &str) -> Result<Turn> {
    Ok(Turn::new(position, position.read_move(text).map_err(Refusal::Move)?)?)
}
