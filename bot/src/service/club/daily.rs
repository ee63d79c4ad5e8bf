//! A server's puzzle of the day.

use std::time::Duration;

use jiff::tz::TimeZone;
use sovereign_data::{Daily, GuildId, PostKind, ServerZone, Timestamp};
use sovereign_engine::Puzzle;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::learning::puzzles::{PUZZLES, PuzzleStage, puzzle};
use crate::service::policy::calendar::next_at;
use crate::service::policy::tournament::posts::EDIT_PAUSE;
use crate::service::policy::zones::{read_zone, zoned};
use crate::service::refusal::ClubRefusal;
use crate::service::transaction::tx::{Service, Tx};

const DAY: Duration = Duration::from_hours(24);
/// The ratings of the puzzles that are chosen first: neither the easiest nor the hardest suit a whole server.
const MIDDLE_RATINGS: std::ops::Range<u32> = 1_250..1_900;

/// When a server's next daily puzzle is due, after `now`. `hour` is the one in UTC.
pub(super) fn next_daily(zone: Option<&ServerZone>, hour: u8, now: Timestamp) -> Timestamp {
    let (hour, zone) = daily_hour(zone, hour);
    next_at(hour, &zone, now)
}

fn daily_hour(zone: Option<&ServerZone>, in_utc: u8) -> (u8, TimeZone) {
    zone.and_then(|zone| Some((zone.puzzle_hour?, read_zone(&zone.name).ok()?)))
        .unwrap_or((in_utc, TimeZone::UTC))
}

/// The number of the day, since 1970, whose puzzle is the latest by `now`.
fn day_by((hour, zone): (u8, TimeZone), now: Timestamp) -> u32 {
    let offset = i64::from(zoned(now, &zone).offset().seconds());
    ((now.0 / 1_000 + offset - i64::from(hour) * 3_600) / DAY.as_secs().cast_signed()) as u32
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
        self.drop_post(PostKind::NextDaily { guild })?;
        let Some((channel, hour)) = club.puzzle else { return Ok(()) };
        let zone = self.time_zone(guild)?;
        self.owe_post(guild, PostKind::NextDaily { guild }, next_daily(zone.as_ref(), hour, now))?;
        let day = day_by(daily_hour(zone.as_ref(), hour), now);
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
        Ok(self.owe_post(guild, PostKind::Daily { guild, day }, now)?)
    }

    pub(in crate::service) fn latest_daily(&self, call: &Call) -> Result<Option<Daily>> {
        Ok(call.venue.guild.map(|guild| self.daily_until(guild, u32::MAX)).transpose()?.flatten())
    }

    /// Lists the caller among its solvers. A day on which the server had no puzzle does not cut their `streak` short.
    pub(in crate::service) fn count_daily_solver(
        &self,
        call: &Call,
        daily: Daily,
        streak: u32,
    ) -> Result<u32> {
        self.owe_post(
            daily.guild,
            PostKind::Daily { guild: daily.guild, day: daily.day },
            call.now + EDIT_PAUSE,
        )?;
        Ok(self.solve_daily(daily, call.user, &call.name, streak)?)
    }
}
