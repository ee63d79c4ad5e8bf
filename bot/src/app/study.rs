//! What takes too long to be answered at once. Each is checked and read first, and then needs no database.

use std::time::Duration;

use sovereign_data::{GameId, ImportId, Match};
use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::any::{Pgn, Record};

use super::records::{is_from_elsewhere, language_for, viewer};
use crate::decode;
use crate::service::policy::seating::is_solo;
use crate::service::{Call, Moment, Refusal, Result, Service, Target};
use crate::view::learning::analysis;
use crate::view::records::record;
use crate::view::{Message, Viewer};

const HINT_TIME: Duration = Duration::from_millis(800);
/// A few seconds' work.
const REVIEW_NODES: u64 = 1_200_000;
/// Only a very long game, or a busy machine, comes to this.
const REVIEW_TIME: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, Debug)]
pub enum Study {
    Hint(Target),
    Review(GameId),
    Replay(Option<GameId>),
}

/// A study that the caller may have, with all that it needs.
pub struct Work {
    viewer: Viewer,
    game: Match,
    subject: Subject,
    pub is_private: bool,
}

enum Subject {
    Hint,
    Review(sovereign_rules::Record),
    Replay(Record),
}

impl Study {
    pub fn prepare(self, service: &Service, call: &Call) -> Result<Work> {
        let (game, subject) = match self {
            Self::Hint(target) => {
                service.settle(&Call { id: None, reply: None, ..call.clone() }, target)?;
                if !is_solo(&service.own_table(call, target)?.0.game) {
                    return Err(Refusal::NoHints.into());
                }
                (service.table_to_move(call, target)?.game, Subject::Hint)
            }
            Self::Review(id) => {
                let (game, record) = service.recorded_game(call, Some(id))?;
                // A forged button must not turn the engine on a game that is still being played.
                game.finish.ok_or(Refusal::StillLive)?;
                (game, Subject::Review(record.of_two().ok_or(Refusal::NoRoyaleReview)?))
            }
            Self::Replay(id) => {
                service.recorded_game(call, id).map(|(game, record)| (game, Subject::Replay(record)))?
            }
        };
        let (mut viewer, mut is_private) = (viewer(service, call, &game)?, true);
        if let Subject::Replay(_) = subject {
            (viewer.language, is_private) = (language_for(call, &game), is_from_elsewhere(call, &game));
        }
        Ok(Work { viewer, game, subject, is_private })
    }
}

impl Work {
    pub fn moment(&self) -> Moment {
        Moment::of(&self.game)
    }

    /// A hint ends early once `should_stop` says so.
    pub fn run(self, should_stop: impl Fn() -> bool) -> Result<Message> {
        let Self { viewer, game, subject, .. } = self;
        Ok(match subject {
            Subject::Hint => Engine::new()
                .analyze(&game.state, Level::STRONGEST, Limit::Time(HINT_TIME), 0, should_stop)
                .and_then(|found| analysis::hint(viewer, &game, found.thought))
                .ok_or(Refusal::GameOver)?,
            Subject::Review(record) => {
                let review = sovereign_engine::review_within(&record, REVIEW_NODES, REVIEW_TIME);
                analysis::review(viewer, &game, &(&record).into(), &review)
            }
            Subject::Replay(record) => record::replay(viewer, &game, &record),
        })
    }
}

pub fn read_import(bytes: &[u8]) -> Result<Pgn> {
    Ok(decode::text(bytes).parse().map_err(|error| Refusal::BadRecord(Box::new(error)))?)
}

/// A game that has just been imported, at its end.
pub fn imported(viewer: Viewer, id: ImportId, game: &Pgn) -> Message {
    record::import_at(viewer, id, game, u32::MAX)
}
