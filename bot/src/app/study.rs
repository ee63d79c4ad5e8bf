//! What takes too long to be answered at once. Each is checked and read first, and then needs no database.

use std::time::Duration;

use sovereign_data::{GameId, ImportId, Match};
use sovereign_engine::{Level, Limit};
use sovereign_rules::any::{Game, Record, Variant};

use super::records::{is_from_elsewhere, language_for, onlooker, viewer};
use crate::service::policy::seating::is_solo;
use crate::service::{Call, GameVersion, Refusal, Result, Service, Target, with_engine};
use crate::view::learning::{analysis, exploring, review};
use crate::view::records::record;
use crate::view::{Message, Viewer};

const HINT_TIME: Duration = Duration::from_millis(800);
/// A few seconds' work.
const REVIEW_NODES: u64 = 3_000_000;
/// Only a very long game, or a busy machine, comes to this.
const REVIEW_TIME: Duration = Duration::from_secs(12);

#[derive(Clone, Debug)]
pub enum Study {
    Hint(Target),
    Review(GameId),
    Replay(Option<GameId>),
    /// The engine's view of the end of a line.
    Evaluate(Box<Record>),
    /// The same, after so many acts of an analysis that is kept.
    EvaluateKept(ImportId, u32),
}

/// A study that the caller may have, with all that it needs.
pub struct Work {
    viewer: Viewer,
    subject: Subject,
    pub is_private: bool,
}

enum Subject {
    Hint(Match),
    Review(Match, sovereign_rules::Record),
    Replay(Match, Record),
    Evaluation(Game),
}

impl Study {
    pub fn prepare(self, service: &Service, call: &Call) -> Result<Work> {
        let subject = match self {
            Self::Hint(target) => {
                service.settle(&Call { id: None, reply: None, ..call.clone() }, target)?;
                if !is_solo(&service.own_game(call, target)?.0.game) {
                    return Err(Refusal::NoHints.into());
                }
                let game = service.game_to_move(call, target)?.game;
                // A game against the computer can be set up from one against a person.
                if !service.recorded_game(call, Some(game.id))?.1.start().is_start() {
                    service.check_fair(call, &Record::new(game.state.position().clone()))?;
                }
                Subject::Hint(game)
            }
            Self::Review(id) => {
                let (game, record) = service.recorded_game(call, Some(id))?;
                // A forged button must not turn the engine on a game that is still being played.
                game.finish.ok_or(Refusal::StillLive)?;
                Subject::Review(game, record.of_two().ok_or(Refusal::NoRoyaleReview)?)
            }
            Self::Replay(id) => {
                service.recorded_game(call, id).map(|(game, record)| Subject::Replay(game, record))?
            }
            Self::Evaluate(line) => {
                service.check_fair(call, &line).map(|()| Subject::Evaluation(line.game().clone()))?
            }
            Self::EvaluateKept(id, acts) => {
                return Self::Evaluate(Box::new(service.analysis(call, id, acts)?)).prepare(service, call);
            }
        };
        let (viewer, is_private) = match &subject {
            Subject::Hint(game) | Subject::Review(game, _) => (viewer(service, call, game)?, true),
            Subject::Replay(game, _) => (
                Viewer { language: language_for(call, game), ..viewer(service, call, game)? },
                is_from_elsewhere(call, game),
            ),
            Subject::Evaluation(_) => (onlooker(service, call)?, true),
        };
        Ok(Work { viewer, subject, is_private })
    }
}

impl Work {
    /// That of a hint, which is of no use once its game has moved on.
    pub fn version(&self) -> Option<GameVersion> {
        if let Subject::Hint(game) = &self.subject { Some(GameVersion::of(game)) } else { None }
    }

    /// A search ends early once `should_stop` says so.
    pub fn run(self, should_stop: impl Fn() -> bool) -> Result<Message> {
        let Self { viewer, subject, .. } = self;
        let search = |game: &Game| {
            with_engine(|engine| {
                engine.analyze(game, Level::STRONGEST, Limit::Time(HINT_TIME), 0, &should_stop)
            })
        };
        Ok(match subject {
            Subject::Hint(game) => search(&game.state)
                .and_then(|found| analysis::idea(viewer, &game, &found))
                .ok_or(Refusal::GameOver)?,
            Subject::Review(game, record) => {
                let review = sovereign_engine::review_within(&record, REVIEW_NODES, REVIEW_TIME);
                review::review(viewer, &game, &(&record).into(), &review)
            }
            Subject::Replay(game, record) => record::replay(viewer, &game, &record),
            Subject::Evaluation(game) => {
                let (found, position) = (search(&game).ok_or(Refusal::PositionOver)?, game.position());
                // A search for four takes all others to be in league, so its score is no standing.
                let score = match position.variant() {
                    Variant::TwoPlayer => found.thought.score,
                    Variant::Royale => with_engine(|engine| engine.lead(position, position.turn())),
                };
                exploring::evaluation(viewer, position, score, &found)
            }
        })
    }
}
