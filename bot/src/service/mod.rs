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
mod outbox;
mod page;
mod play;
pub mod policy;
mod records;
mod refusal;
#[cfg(test)]
mod tests;
mod transaction;
mod upkeep;

pub use board::home::Overview;
pub use board::links::{Entry, SESSION_LIFETIME, Secret, Ticket};
pub use board::watching::WatchedGame;
pub use call::{Authority, Browser, Call, GameVersion, PromisedReply, Target};
pub use club::arbiter::{ProposedRuling, RulingKind, RulingRequest};
pub use play::conditional::{LONGEST_LINE, MOST_LINES};

pub use club::live::ListedGame;
pub use club::settings::{ClubChange, ClubSetting, ClubSettings};
pub use club::tournaments::{TournamentCommand, TournamentSpec};
pub use failure::{Failure, Fault, Need, Readers, Result};
pub use learning::advice::{Advice, Evaluation, Hint, Refutation};
pub use learning::course::{Course, LessonStage};
pub use learning::lesson::{Goal, Lesson};
pub use learning::progress::LessonResult;
pub use learning::puzzles::{PuzzleResult, PuzzleStage, puzzle};
pub use learning::review::{
    ExplainedMistake, GameReview, Mistake, MistakeKind, Practice, Retry, RetryVerdict, Reviewable,
    armies_lost, throws_army_away,
};
pub use learning::studies::{NewStudy, OpenStudy, StudyChange, study_name};
pub use outbox::QueuePost;
pub use outbox::{ClubPost, OutboxItem, SentMessage};
pub use page::Page;
pub use play::away::TimeAway;
pub use play::command::{
    ConditionalLines, Confirmation, DrawAction, GameCommand, GameOutcome, MoveInput, UnclearMove,
};
pub use play::computer::{ComputerTurn, DEFAULT_LEVEL};
pub use play::controls::{Control, available};
pub use play::lobby::{LobbyCommand, LobbyState};
pub use play::panel::Panel;
pub use play::proposal::{Opponents, Proposal, RATED_BY_DEFAULT, ThreadChoice, stays_rated};
pub use play::queue::{Queue, Search};
pub use play::ready::ready_until;
pub use play::seekers::SeekerSearch;
pub use play::vote_games::{CrowdsOpponent, VoteGame, VoteStart};
pub use play::voting::may_run_vote;
pub use policy::odds::Odds;
pub use records::archive::{FullRecord, MAX_GAME_BYTES, MAX_IMPORT_BYTES, RecordId};
pub use records::leaderboards::{Leaderboard, Ranked};
pub use records::ratings::{NamedUser, Stats};
pub use records::settings::SettingsChange;
pub use refusal::{ClubRefusal, PostingBarrier, Refusal};
pub use transaction::claims::{Claim, DeliveryResult};
pub use transaction::news::{EarlierNews, GameNews, Headline, passes_turn};
pub use transaction::pending::PendingCommand;
pub use transaction::snapshot::Snapshot;
pub use transaction::tx::Service;
