//! A server's puzzle of the day.

use std::time::Duration;

use sovereign_data::{Daily, GuildId, Matter, Timestamp};
use sovereign_engine::Puzzle;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::learning::puzzles::{PUZZLES, PuzzleStage, puzzle};
use crate::service::refusal::ClubRefusal;
use crate::service::transaction::club::EDIT_PAUSE;
use crate::service::transaction::tx::{Service, Tx};

const DAY: Duration = Duration::from_hours(24);
/// The ratings of the puzzles that are chosen first: neither the easiest nor the hardest suit a whole server.
const MIDDLE_RATINGS: std::ops::Range<u32> = 1_250..1_900;

/// The first time after `now` that it is this hour in UTC.
pub fn next_at(hour: u8, now: Timestamp) -> Timestamp {
    let today = Timestamp(0) + DAY * day_of(now) + Duration::from_hours(hour.into());
    if today > now { today } else { today + DAY }
}

fn day_of(time: Timestamp) -> u32 {
    (time.since(Timestamp(0)).as_secs() / DAY.as_secs()) as u32
}

impl Service {
    pub fn daily_puzzle(&self, call: &Call, day: u32) -> Result<PuzzleStage> {
        let daily = self.read(call, |tx| Ok(tx.daily_until(call.server()?, day)?))?;
        Ok(PuzzleStage {
            puzzle: daily.and_then(|daily| puzzle(daily.puzzle)).ok_or(ClubRefusal::DailyOver)?,
            step: 0,
        })
    }
}

impl Tx<'_> {
    /// Chooses the day's puzzle. Days missed in downtime are skipped, and a change of the hour brings no second one.
    pub(in crate::service) fn choose_daily(&self, guild: GuildId) -> Result<()> {
        let club = self.club(guild)?;
        let now = self.time.now;
        self.drop_bulletin(Matter::NextDaily(guild))?;
        let Some((channel, hour)) = club.puzzle else { return Ok(()) };
        self.owe_bulletin(guild, Matter::NextDaily(guild), next_at(hour, now))?;
        let day = day_of(next_at(hour, now) - DAY);
        let past = self.past_dailies(guild)?;
        let staleness = |puzzle: &&Puzzle| {
            (
                past.iter().filter(|&&id| id == puzzle.id()).count(),
                !MIDDLE_RATINGS.contains(&puzzle.rating),
                fastrand::u32(..),
            )
        };
        let is_new_day = self.daily_until(guild, u32::MAX)?.is_none_or(|last| last.day < day);
        let (true, Some(chosen)) = (is_new_day, PUZZLES.iter().min_by_key(staleness)) else { return Ok(()) };
        self.save_daily(Daily::new(guild, day, chosen.id(), channel, club.language.unwrap_or_default()))?;
        Ok(self.owe_bulletin(guild, Matter::Daily(guild, day), now)?)
    }

    /// If the puzzle is the server's latest daily one, counts the caller among its solvers and returns their streak.
    pub(in crate::service) fn count_daily_solver(&self, call: &Call, solved: &Puzzle) -> Result<Option<u32>> {
        let latest = call.venue.guild.map(|guild| self.daily_until(guild, u32::MAX)).transpose()?.flatten();
        let Some(daily) = latest.filter(|daily| daily.puzzle == solved.id()) else { return Ok(None) };
        self.owe_bulletin(daily.guild, Matter::Daily(daily.guild, daily.day), call.now + EDIT_PAUSE)?;
        Ok(Some(self.solve_daily(daily, call.user, &call.name)?))
    }
}
