//! Reasons to come back tomorrow: a daily puzzle of one's own, and one's own mistakes.

use crate::service::transaction::tx::{Access, Service, Tx};
use std::time::Duration;

use sovereign_data::{Drill, Timestamp, UserId};
use sovereign_engine::Puzzle;

use super::puzzles::{PuzzleStage, puzzle};
use super::review::{GameReview, Retry};
use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::records::archive::RecordId;
use crate::service::refusal::Refusal;

const DAY: Duration = Duration::from_hours(24);
/// The wait for a mistake to come back doubles so many times.
const MOST_DOUBLINGS: u32 = 4;
/// More mistakes than these are not counted as due, until some are done.
const MOST_DUE: u32 = 50;

/// What waits for a player today.
pub struct Today {
    /// Days in a row with a daily puzzle solved, up to yesterday or today.
    pub streak: u32,
    is_daily_solved: bool,
    /// Whether today's puzzle can still count. It cannot once it is solved, or its solution was seen.
    pub is_daily_open: bool,
    pub drills: Vec<Drill>,
}

fn day_of(now: Timestamp) -> u32 {
    (now.0 / DAY.as_millis() as i64) as u32
}

impl Today {
    /// The mistake that has been due the longest.
    pub fn next_retry(&self) -> Option<Retry> {
        let drill = self.drills.first()?;
        Some(Retry {
            source: RecordId::Game(drill.game),
            turn: drill.turn,
            better: drill.better.parse().ok()?,
        })
    }
}

impl GameReview {
    /// A player's own mistakes, if the game was played here.
    pub fn drills_of(&self, user: UserId) -> Vec<Drill> {
        let Some(game) = &self.subject.game else { return Vec::new() };
        let own = self.mistakes.iter().filter(|found| seating::plays(game, user, found.seat));
        own.map(|found| Drill {
            fen: found.played.before().to_string(),
            game: game.id,
            turn: found.mistake.turn,
            better: found.better.act().to_string(),
            tries: 0,
            was_last_right: false,
        })
        .collect()
    }
}

impl Service {
    pub fn today(&self, call: &Call) -> Result<Today> {
        self.read(call, |tx| tx.today(call.user))
    }

    /// The caller's puzzle of the day. It is the same however often they ask.
    pub fn own_daily(&self, call: &Call) -> Result<PuzzleStage> {
        let day = day_of(call.now);
        self.transact(Access::Lazy, call.now, |tx| {
            if let Some(puzzle) = tx.own_daily(call.user, day)?.and_then(puzzle) {
                return Ok(PuzzleStage { puzzle, step: 0 });
            }
            let puzzle = tx.deal_puzzle(call, None)?;
            tx.save_own_daily(call.user, day, puzzle.id())?;
            Ok(PuzzleStage { puzzle, step: 0 })
        })
    }

    pub fn due_retry(&self, call: &Call) -> Result<Retry> {
        Ok(self.today(call)?.next_retry().ok_or(Refusal::NoMistakesDue)?)
    }

    /// The caller's own mistakes in a review come back tomorrow.
    pub fn keep_drills(&self, call: &Call, drills: &[Drill]) -> Result<()> {
        let Some(first) = drills.first() else { return Ok(()) };
        self.transact(Access::Lazy, call.now, |tx| {
            // The review took a while, in which its reader may have asked to be forgotten.
            if tx.load_game(first.game)?.is_some_and(|game| game.seats.side_of(call.user).is_some()) {
                for drill in drills {
                    tx.add_drill(call.user, drill, call.now + DAY)?;
                }
            }
            Ok(())
        })
    }

    /// Counts a second try at a position, if it is a mistake that is due. Two right in a row settle it.
    pub fn note_retry(&self, call: &Call, fen: &str, is_right: bool) -> Result<()> {
        self.transact(Access::Lazy, call.now, |tx| {
            let Some(drill) = tx.today(call.user)?.drills.into_iter().find(|drill| drill.fen == fen) else {
                return Ok(());
            };
            let wait = DAY * 2_u32.pow(MOST_DOUBLINGS.min(drill.tries + 1));
            let is_learned = is_right && drill.was_last_right;
            Ok(tx.save_drill_try(call.user, fen, is_right, (!is_learned).then(|| call.now + wait))?)
        })
    }
}

impl Tx<'_> {
    pub(in crate::service) fn today(&self, user: UserId) -> Result<Today> {
        let today = day_of(self.time.now);
        let (day, streak) = self.daily_streak(user)?.unwrap_or_default();
        let own_daily = self.own_daily(user, today)?;
        let is_given_up = own_daily.map(|id| self.has_seen_solution(user, id)).transpose()? == Some(true);
        Ok(Today {
            is_daily_open: day < today && !is_given_up,
            streak: if day + 1 >= today { streak } else { 0 },
            is_daily_solved: day >= today,
            drills: self.due_drills(user, self.time.now, MOST_DUE)?,
        })
    }

    /// If a solved puzzle is the caller's daily one or their server's, returns their streak, or 0 if they
    /// had seen its solution.
    pub(super) fn count_daily(&self, call: &Call, solved: &Puzzle) -> Result<Option<u32>> {
        let day = day_of(call.now);
        let of_server = self.latest_daily(call)?.filter(|daily| daily.puzzle == solved.id());
        if of_server.is_none() && self.own_daily(call.user, day)? != Some(solved.id()) {
            return Ok(None);
        }
        if self.has_seen_solution(call.user, solved.id())? {
            return Ok(Some(0));
        }
        let today = self.today(call.user)?;
        // A server's puzzle outlasts the day in UTC, and counts once.
        let is_repeat =
            of_server.map(|daily| self.has_solved_daily(daily, call.user)).transpose()? == Some(true);
        let mut streak = today.streak + u32::from(!today.is_daily_solved && !is_repeat);
        if let Some(daily) = of_server {
            streak = self.count_daily_solver(call, daily, streak)?;
        }
        if !is_repeat {
            self.save_daily_streak(call.user, day, streak)?;
        }
        Ok(Some(streak))
    }
}
