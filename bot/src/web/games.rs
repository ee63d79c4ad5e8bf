//! Starting a game, and acting in one.

use crate::service::{
    DEFAULT_LEVEL, Failure, GameCommand, GameVersion, Opponents, Proposal, Refusal, Result, Search, Target,
};
use axum::Json;
use axum::extract::Path;

use serde::{Deserialize, Serialize};
use sovereign_data::{First, GameId, Language, Revision};
use sovereign_engine::Level;
use sovereign_rules::Record;
use ts_rs::TS;

use super::analysis::read_position;
use super::callers::{Answer, MayBeMove, SignedIn, Spectator};
use super::json::note::{FollowUp, Note, PlainText};
use crate::app::page::Performed;
use crate::app::{self, learning, page};
use crate::service::policy::time_control::read_clock;

use crate::view::learning::hint;
use crate::view::play::{threats, vote};

#[derive(Deserialize)]
pub struct NewGame {
    /// The position to start from. An empty one is the start for two.
    #[serde(default)]
    fen: String,
    /// The computer's level. With none, everyone plays at this screen.
    level: Option<u8>,
    #[serde(default)]
    first: String,
    clock: Option<String>,
    /// Asks for a game on the ladder, whose terms are fixed.
    #[serde(default)]
    ladder: bool,
}

impl NewGame {
    fn proposal(self, user: &SignedIn) -> Result<Proposal> {
        if self.ladder {
            return Ok(Proposal::on_ladder(&user.call));
        }
        let record = Record::new(read_position(&self.fen)?);
        let opponents = match self.level {
            Some(level) => Opponents::Computer(Level::new(level).unwrap_or(DEFAULT_LEVEL)),
            None if user.site.is_local => app::screen_mates(user.call.language),
            // With the bot running, the made-up ids of such players could be those of Discord's users.
            None => return Err(Refusal::OutsideLink.into()),
        };
        let clock = self.clock.as_deref().map(read_clock).transpose()?;
        Ok(Proposal {
            record,
            clock,
            first: self.first.parse().unwrap_or(First::Me),
            ..Proposal::new(opponents)
        })
    }
}

/// With no field set, the command is done.
#[derive(Default, Serialize, TS)]
#[ts(optional_fields)]
pub struct CommandResult {
    /// A move that was not played, as it leaves the king in check. The warning says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    risky: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    /// The command has counted as a ballot, as this says.
    #[serde(skip_serializing_if = "Option::is_none")]
    voted: Option<String>,
    /// A game that has begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<u64>,
}

pub async fn create(user: SignedIn, Json(wanted): Json<NewGame>) -> Answer<CommandResult> {
    let proposal = wanted.proposal(&user).map_err(|failure| user.refuse(failure))?;
    user.acting_once()
        .ask(|service, call| {
            let game = page::start_game(service, call, proposal)?;
            Ok(CommandResult { game: Some(game.0), ..CommandResult::default() })
        })
        .await
}

#[derive(Deserialize)]
pub struct CommandRequest {
    /// The revision that the page showed, so that a move is only played on the position that it was made on.
    revision: u64,
    /// In an answer to an offer, the revision at which that was made.
    made: Option<u64>,
    #[serde(flatten)]
    command: GameCommand,
}

pub async fn act(
    _pending: MayBeMove,
    user: SignedIn,
    Path(id): Path<u64>,
    Json(request): Json<CommandRequest>,
) -> Answer<CommandResult> {
    // A move acts once by its revision. With an id, one that is sent again would lose its warning of a check.
    let user = if matches!(request.command, GameCommand::Move(_)) { user } else { user.acting_once() };
    let seen = GameVersion { game: GameId(id), revision: Revision(request.made.unwrap_or(request.revision)) };
    let runtime = &user.site.runtime;
    let performed = user.with_visibility(|call| {
        let command = request.command.clone();
        async move { runtime.perform(&call, seen, command).await }
    });
    Ok(Json(CommandResult::new(user.language, performed.await?)))
}

impl CommandResult {
    fn new(language: Language, performed: Performed) -> Self {
        match performed {
            Performed::Done => Self::default(),
            Performed::Risky(turn) => Self {
                risky: Some(turn.act().to_string()),
                warning: Some(PlainText::new(language).say(threats::risk(language, &turn))),
                ..Self::default()
            },
            Performed::Voted(game, choice) => {
                let told = t!(language, "voted", choice = vote::label(language, &game, choice));
                Self { voted: Some(PlainText::new(language).say(told)), ..Self::default() }
            }
            Performed::NextGame(game) => Self { game: Some(game.0), ..Self::default() },
        }
    }
}

pub async fn follow_rematch(user: Spectator, Path(id): Path<u64>) -> Answer<CommandResult> {
    let runtime = &user.site.runtime;
    let followed = user.with_visibility(|call| async move {
        runtime.ask(&call, move |service, call| page::follow_rematch(service, call, GameId(id))).await
    });
    Ok(Json(CommandResult::new(user.language, followed.await?)))
}

#[derive(Deserialize)]
pub struct WantedGame {
    /// As the home page has it. With none, the search ends.
    clock: Option<String>,
}

/// Answers with the game, if one has begun.
pub async fn search(user: SignedIn, Json(WantedGame { clock }): Json<WantedGame>) -> Answer<Option<u64>> {
    let user = user.acting_once();
    let found = user.ask(move |service, call| {
        let Some(clock) = clock else { return service.stop_searching(call, None).map(|_| None) };
        match service.find_opponent(call, clock.parse().or(Err(Refusal::BadClock))?) {
            Ok(Search::Paired(game)) => Ok(Some(game.id.0)),
            Ok(Search::Waiting(_)) | Err(Failure::Refused(Refusal::Repeated)) => Ok(None),
            Err(failure) => Err(failure),
        }
    });
    found.await
}

/// Answers with the secret of the link to watch by.
pub async fn share(user: SignedIn, Path(id): Path<u64>) -> Answer<String> {
    user.ask(move |service, call| Ok(service.share(call, GameId(id))?.0)).await
}

pub async fn stop_sharing(user: SignedIn, Path(id): Path<u64>) -> Answer<()> {
    user.ask(move |service, call| service.stop_sharing(call, GameId(id))).await
}

pub async fn hint(user: SignedIn, Path(id): Path<u64>) -> Answer<Note> {
    let plain = PlainText::new(user.call.language);
    let show = move |(_, found)| {
        let language = plain.language;
        let mut note = plain.note(hint::idea(language, &found));
        note.further.push(FollowUp {
            label: t!(language, "button-show-move"),
            note: plain.note(hint::best_move(language, &found)),
            turns: None,
            retry: None,
            glyph: None,
        });
        note
    };
    user.run(move |service, call| Ok(learning::hint(service, call, Target::Game(GameId(id)))?.map(show)))
        .await
}
