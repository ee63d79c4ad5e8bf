//! Time away, which stops a player's clocks in their slow games.

use std::ops::Range;
use std::time::Duration;

use sovereign_data::Phase;
use sovereign_data::{Match, Matter, Timestamp, UserId};
use sovereign_rules::any::Side;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::{clock, rights, seating};
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Service, Tx};

const DAY: Duration = Duration::from_hours(24);
const DAYS_A_YEAR: u32 = 30;
const MOST_LEAGUES: u32 = 50;

/// What came of `/away`.
pub struct TimeAway {
    /// It is `None` if the user has come back.
    pub until: Option<Timestamp>,
    /// How many games wait for them.
    pub stopped: usize,
    /// If they play in a league: until when its games wait, which is for a period at most.
    pub leagues_wait_until: Option<Timestamp>,
    /// Their tournament games and quick games, which do not.
    pub going_on: Vec<Match>,
    pub days_left: u32,
}

impl Service {
    /// Begins the caller's time away, or changes when it ends. With no days it ends now.
    pub fn set_away(&self, call: &Call, days: u32) -> Result<TimeAway> {
        self.write_once(call, |tx| {
            tx.end_overdue(tx.live_matches_of(call.user, None)?)?;
            if days == 0 {
                current(tx, call.user)?.ok_or(Refusal::NotAway)?;
                come_back(tx, call.user)?;
                return Ok(TimeAway {
                    until: None,
                    stopped: 0,
                    leagues_wait_until: None,
                    going_on: Vec::new(),
                    days_left: days_left(tx, call.user)?,
                });
            }
            let until = call.now + DAY * days.min(DAYS_A_YEAR + 1);
            let since = current(tx, call.user)?.map_or(call.now, |time| time.start);
            let mut stopped = Vec::new();
            let mut going_on = Vec::new();
            for game in tx.readable(tx.live_matches_of(call.user, None)?)? {
                let period = game
                    .tournament
                    .map(|id| tx.stored_tournament(id))
                    .transpose()?
                    .and_then(|own| own.period);
                match rights::longest_wait(&game, period, since).filter(|&latest| latest > call.now) {
                    Some(latest) => stopped.push((game, period, until.min(latest))),
                    None => going_on.push(game),
                }
            }
            let of_phase = |phase| tx.entered_tournaments(call.user, None, phase, MOST_LEAGUES);
            let entered =
                tx.readable_tournaments([of_phase(Phase::Running)?, of_phase(Phase::SignUp)?].concat())?;
            let shortest_period = entered.iter().filter_map(|tournament| tournament.period).min();
            let leagues_wait_until = shortest_period.map(|period| until.min(since + period));
            // With no game to stop and none to come, it costs nothing.
            if !stopped.is_empty() || leagues_wait_until.is_some() {
                spend(tx, call.user, until)?;
            }
            let away = TimeAway {
                until: Some(until),
                stopped: stopped.len(),
                leagues_wait_until,
                going_on,
                days_left: days_left(tx, call.user)?,
            };
            for (game, period, until) in stopped {
                let side = seating::side_in_play(&game, call.user)?;
                let mut change = Change::new(tx, game);
                stop(&mut change, side, until, period)?;
                change.save()?;
                tx.refresh_tournament_of(&change.game)?;
            }
            Ok(away)
        })
    }
}

fn of_this_year(tx: &Tx, user: UserId) -> Result<Vec<Range<Timestamp>>> {
    Ok(tx.times_away(user, tx.time.now - DAY * 365)?)
}

pub(in crate::service) fn current(tx: &Tx, user: UserId) -> Result<Option<Range<Timestamp>>> {
    Ok(of_this_year(tx, user)?.pop().filter(|latest| latest.end > tx.time.now))
}

fn whole_days(time: &Range<Timestamp>) -> u32 {
    (time.end.since(time.start).as_secs() / DAY.as_secs()) as u32
}

pub(in crate::service) fn days_left(tx: &Tx, user: UserId) -> Result<u32> {
    Ok(DAYS_A_YEAR.saturating_sub(of_this_year(tx, user)?.iter().map(|time| whole_days(time).max(1)).sum()))
}

fn spend(tx: &Tx, user: UserId, until: Timestamp) -> Result<()> {
    let now = tx.time.now;
    let current = current(tx, user)?;
    let available = days_left(tx, user)? + current.as_ref().map_or(0, |time| whole_days(time).max(1));
    let began = current.map_or(now, |time| time.start);
    if whole_days(&(began..until)) > available {
        return Err(Refusal::TooLongAway(available.saturating_sub(whole_days(&(began..now)))).into());
    }
    Ok(tx.save_time_away(user, began..until)?)
}

/// A league game that has not begun has no clock to stop. The time by which it must begin is put off instead.
fn stop(change: &mut Change, side: Side, until: Timestamp, league_period: Option<Duration>) -> Result<()> {
    let Change { tx, ref game, .. } = *change;
    let earlier = clock::away_until(game, side, tx.time.now);
    if earlier.is_none() && seating::people(game).count() > 1 {
        tx.owe_post(game, Matter::Away(game.id, side.number().into()), Duration::ZERO)?;
    }
    if let (Some(begin_by), Some(period)) = (game.begin_by, league_period) {
        let put_off = begin_by + until.since(earlier.unwrap_or(tx.time.now));
        let latest = game.started + 2 * period;
        change.clock().hold_until(put_off.min(latest).max(begin_by));
    }
    change.clock().set_away(side, Some(until));
    Ok(())
}

/// Stops a new league game for those of its players who are away.
pub(in crate::service) fn wait_for_those_away(change: &mut Change, period: Duration) -> Result<()> {
    for side in change.game.seats.sides() {
        let away =
            change.game.seats[side].player.user().map(|user| current(change.tx, user)).transpose()?.flatten();
        if let Some(until) =
            away.map(|away| away.end.min(away.start + period)).filter(|&until| until > change.tx.time.now)
        {
            stop(change, side, until, Some(period))?;
        }
    }
    Ok(())
}

/// Ends a user's time away, and lets their clocks run again.
pub(super) fn come_back(tx: &Tx, user: UserId) -> Result<()> {
    current(tx, user)?.map(|time| tx.save_time_away(user, time.start..tx.time.now)).transpose()?;
    for game in tx.readable(tx.live_matches_of(user, None)?)? {
        let sides: Vec<_> = seating::sides_in_play(&game, user)
            .filter(|&side| clock::away_until(&game, side, tx.time.now).is_some())
            .collect();
        if !sides.is_empty() {
            let mut change = Change::new(tx, game);
            sides.into_iter().for_each(|side| change.clock().set_away(side, None));
            change.save()?;
            tx.refresh_tournament_of(&change.game)?;
        }
    }
    Ok(())
}
