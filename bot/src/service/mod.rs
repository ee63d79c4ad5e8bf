//! The use cases. Each takes a [`Call`], which holds the time, and returns an outcome or a typed
//! [`Failure`]. Nothing here knows an adapter or any wording.
//!
//! [`policy`] is plain functions of a game and a time. [`transaction`] stores their results. The use
//! cases in the other folders stand on both.

mod board;
mod call;
mod club;
mod failure;
mod learning;
mod page;
mod play;
pub mod policy;
mod records;
mod refusal;
#[cfg(test)]
mod tests;
mod transaction;
mod upkeep;

pub use board::links::Secret;
pub use board::watching::Sight;
pub use call::{Authority, Barrier, Call, Moment, Reply, Target};
pub use club::arbiter::{Measure, Motion, Petition};
pub use club::bulletins::{Report, Tidings};
pub use club::daily::next_at;
pub use club::live::{Listed, Visible};
pub use club::settings::{ClubChange, ClubPart};
pub use club::tournaments::{Attendance, Plan};
pub use failure::{Failure, Fault, Result};
pub use learning::analysis::Subject as AnalysisOf;
pub use learning::lessons::{Goal, LESSONS, Lesson};
pub use learning::puzzles::{Stage, Try, puzzle};
pub use page::Page;
pub use play::challenge::{Invitation, Proposal, Said};
pub use play::computer::{DEFAULT_LEVEL, Task, with_engine};
pub use play::conditional::{PlanChange, Plans};
pub use play::draw::{Answered, DrawAction};
pub use play::ending::Abort;
pub use play::lobby::{LobbyAction, Muster};
pub use play::rematch::Rematch;
pub use play::takeback::Verdict;
pub use play::turn::{Attempt, Played, Question};
pub use records::archive::{Dossier, MAX_GAME_BYTES, MAX_IMPORT_BYTES, RecordId};
pub use records::ratings::{Named, Stats};
pub use records::settings::SettingsChange;
pub use refusal::{ClubRefusal, Refusal};
pub use transaction::news::{Episode, Headline, News, Running, passes_turn};
pub use transaction::outbox::{Delivery, Parcel};
pub use transaction::session::Service;
pub use transaction::table::Table;
pub use upkeep::announcements::Errand;
pub use upkeep::tidying::Shown;
