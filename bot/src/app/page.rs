//! What the page asks for. Each answer is data, which the web adapter turns into JSON.

use crate::service::{
    Call, Failure, GameCommand, GameOutcome, GameVersion, LessonResult, LessonStage, LobbyState, Proposal,
    PuzzleResult, PuzzleStage, Refusal, Result, Search, Secret, Service, Target, WatchedGame, puzzle,
};
use sovereign_data::{ChallengeId, Choice, Game, GameId};
use sovereign_engine::Theme;
use sovereign_rules::{Position, Turn};

use crate::view::records::record;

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
    service.full_record(call, Some(id)).map(|game| record::pgn(game).to_string())
}

pub fn start_game(service: &Service, call: &Call, proposal: Proposal) -> Result<GameId> {
    let state = match service.propose_game(call, proposal) {
        Err(Failure::Refused(Refusal::Repeated)) => return service.earlier_outcome(call).map(GameId),
        Err(Failure::Refused(Refusal::LadderGameLive(id, _))) => return Ok(id),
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
    Voted(Box<Game>, Choice),
    /// A rematch has begun.
    NextGame(GameId),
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
        GameOutcome::Search(Search::Paired(game)) => Ok(Performed::NextGame(game.id)),
        GameOutcome::Voted(game, choice) => Ok(Performed::Voted(game, choice)),
        _ => Ok(Performed::Done),
    }
}

fn lead_to(service: &Service, call: &Call, next: GameId) -> Result<Performed> {
    service.admit_to_rematch(call, next)?;
    Ok(Performed::NextGame(next))
}

/// The secrets are checked again each time, as they may have been revoked while the board was open.
pub fn watch(service: &Service, call: &Call, id: GameId, secrets: &[Secret]) -> Result<WatchedGame> {
    for secret in secrets {
        service.link(secret, call.now)?;
    }
    service.watched_game(call, id)
}

pub fn try_lesson(service: &Service, call: &Call, stage: LessonStage, text: &str) -> Result<LessonResult> {
    service.try_lesson(call, stage, stage.game().position().read_act(text).map_err(Refusal::Move)?)
}

pub fn next_puzzle(service: &Service, call: &Call, theme: Option<Theme>) -> Result<PuzzleStage> {
    match service.next_puzzle(call, theme) {
        // A request that comes again gets the puzzle that it got before.
        Err(Failure::Refused(Refusal::Repeated)) => {
            let puzzle_id = service.earlier_outcome(call)? as u32;
            let given = puzzle(puzzle_id).ok_or(Refusal::Repeated)?;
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
