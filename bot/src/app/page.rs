//! What the page asks for. Each answer is data, which the web adapter turns into JSON.

use sovereign_data::{ChallengeId, LinkKind};
use sovereign_data::{GameId, Grant, Match, RatingChange, Settings};
use sovereign_engine::Theme;
use sovereign_rules::any::{Position, Record, Turn};

use crate::service::{
    Call, GameCommand, GameOutcome, GameVersion, Lesson, LessonResult, LessonStage, LobbyState, Proposal,
    PuzzleResult, PuzzleStage, Refusal, Result, Secret, Service, Target, WatchedGame,
};
use crate::service::{Failure, puzzle};
use crate::service::{Overview, TimeAway};
use crate::view::records::record;

/// What a link opens.
pub enum Opens {
    Game(GameId),
    /// The user's own lessons, puzzles and games. The link may also lead to an analysis.
    Home {
        analysis: Option<Box<Record>>,
        games: Vec<Match>,
        solved: Vec<&'static Lesson>,
    },
}

/// A visit keeps the browser with this cookie signed in.
pub fn enter(service: &Service, call: &Call, cookie: Option<Secret>) -> Result<(Settings, Opens)> {
    cookie.map(|cookie| service.stay_signed_in(call, &cookie)).transpose()?;
    let opens = match call.grant {
        Some(Grant::Game(game)) => Opens::Game(game),
        Some(Grant::Study(analysis)) => Opens::Home {
            analysis: analysis
                .and_then(|id| service.imported(call, id).ok())
                .map(|game| Box::new(game.record)),
            games: service.overview(call).map(|all| [all.live, all.finished].concat())?,
            solved: service.solved_lessons(call)?,
        },
        _ => return Err(Refusal::OutsideLink.into()),
    };
    Ok((service.settings(call)?, opens))
}

pub fn revoke_links(service: &Service, call: &Call, (): ()) -> Result<()> {
    service.revoke_links(call)
}

pub fn sign_in(service: &Service, call: &Call, from_discord: Secret) -> Result<Secret> {
    service.sign_in(call, &from_discord)
}

pub fn sign_out(service: &Service, call: &Call, cookie: Secret) -> Result<()> {
    service.sign_out(call, &cookie)
}

pub fn share(service: &Service, call: &Call, (id, wants_new): (GameId, bool)) -> Result<Option<Secret>> {
    service.share(call, id, wants_new)
}

pub fn overview(service: &Service, call: &Call, (): ()) -> Result<(Overview, Vec<&'static Lesson>)> {
    Ok((service.overview(call)?, service.solved_lessons(call)?))
}

pub fn set_away(service: &Service, call: &Call, days: u32) -> Result<TimeAway> {
    service.set_away(call, days)
}

/// Returns the game, if one has begun.
pub fn answer_lobby(
    service: &Service,
    call: &Call,
    (id, accept): (ChallengeId, bool),
) -> Result<Option<GameId>> {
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
pub fn watch(service: &Service, call: &Call, (id, secret): (GameId, Option<Secret>)) -> Result<WatchedGame> {
    secret.map(|secret| service.link(&secret, call.now)).transpose()?;
    service.watched_game(call, id)
}

pub fn note_presence(service: &Service, call: &Call, (id, is_visible): (GameId, bool)) -> Result<()> {
    service.note_presence(call, id, is_visible)
}

pub fn record(service: &Service, call: &Call, id: GameId) -> Result<(Match, Record)> {
    service.recorded_game(call, Some(id))
}

pub fn try_lesson(
    service: &Service,
    call: &Call,
    (stage, text): (LessonStage, String),
) -> Result<LessonResult> {
    service.try_lesson(call, stage, stage.game().position().read_act(&text).map_err(Refusal::Move)?)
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
    (stage, text): (PuzzleStage, String),
) -> Result<(Turn, PuzzleResult)> {
    let turn = read_turn(&stage.position().ok_or(Refusal::OutsideLink)?, &text)?;
    service.try_puzzle(call, stage, &turn).map(|result| (turn, result))
}

/// The caller's puzzle rating and streak.
pub fn solver(service: &Service, call: &Call, (): ()) -> Result<(f64, u32)> {
    Ok((service.solver_rating(call)?.rating, service.solver_streak(call)?))
}

pub fn give_up_puzzle(service: &Service, call: &Call, stage: PuzzleStage) -> Result<Option<RatingChange>> {
    service.give_up_puzzle(call, stage.puzzle)
}

fn read_turn(position: &Position, text: &str) -> Result<Turn> {
    Ok(Turn::new(position, position.read_move(text).map_err(Refusal::Move)?)?)
}
