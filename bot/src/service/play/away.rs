//! Time away, which stops a player's clocks in their slow games.

use std::ops::Range;
use std::time::Duration;

use sovereign_data::{Game, Phase, PostKind, Timestamp, Tournament, UserId};
use sovereign_rules::Side;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::time_control::is_quick;
use crate::service::policy::{clock, seating};
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Service, Tx};

const DAY: Duration = Duration::from_hours(24);
const DAYS_A_YEAR: u32 = 30;
const MOST_TOURNAMENTS: u32 = 50;
const MOST_LOBBIES: u32 = 100;

/// What came of `/away`.
#[derive(Default)]
pub struct TimeAway {
    /// It is `None` if the user has come back.
    pub until: Option<Timestamp>,
    /// How many games wait for them.
    pub stopped: usize,
    /// Whether a game may begin meanwhile that will wait too.
    pub has_games_to_come: bool,
    /// If they play in a league: until when all its games wait, which is for a period at most.
    pub leagues_wait_until: Option<Timestamp>,
    /// Their games that do not wait.
    pub going_on: Vec<Game>,
    /// Whether they have entered a tournament that is no league, whose games do not wait.
    pub is_in_tournament: bool,
    pub days_left: u32,
}

impl Service {
    /// Begins the caller's time away, or changes when it ends. With no days it ends now.
    pub fn set_away(&self, call: &Call, days: u32) -> Result<TimeAway> {
        self.write_once(call, |tx| {
            tx.end_overdue(tx.live_games_of(call.user)?)?;
            let away = if days == 0 {
                current(tx, call.user)?.ok_or(Refusal::NotAway)?;
                come_back(tx, call.user)?;
                TimeAway::default()
            } else {
                go_away(tx, call.user, call.now + DAY * days.min(DAYS_A_YEAR + 1))?
            };
            Ok(TimeAway { days_left: days_left(tx, call.user)?, ..away })
        })
    }
}

fn go_away(tx: &Tx, user: UserId, until: Timestamp) -> Result<TimeAway> {
    let time = current(tx, user)?.map_or(tx.time.now, |time| time.start)..until;
    let entered = entered_tournaments(tx, user)?;
    let shortest_period = entered.iter().filter_map(|tournament| tournament.period).min();
    let mut away = TimeAway {
        until: Some(until),
        has_games_to_come: shortest_period.is_some() || waits_for_slow_game(tx, user)?,
        leagues_wait_until: shortest_period.map(|period| until.min(time.start + period)),
        is_in_tournament: entered.iter().any(|tournament| tournament.period.is_none()),
        ..TimeAway::default()
    };
    for game in tx.readable(tx.live_games_of(user)?)? {
        let side = seating::side_in_play(&game, user)?;
        let mut change = Change::new(tx, game);
        match wait_for(&mut change, side, &time)? {
            Some(end) => {
                away.stopped += 1;
                away.leagues_wait_until = away.leagues_wait_until.map(|others| others.min(end));
            }
            None => away.going_on.push(change.game.clone()),
        }
        change.save()?;
        tx.refresh_tournament_of(&change.game)?;
    }
    // With no game to stop and none to come, it costs nothing.
    if away.stopped > 0 || away.has_games_to_come {
        spend(tx, user, until)?;
    }
    Ok(away)
}

fn entered_tournaments(tx: &Tx, user: UserId) -> Result<Vec<Tournament>> {
    let of_phase = |phase| tx.entered_tournaments(user, None, phase, MOST_TOURNAMENTS);
    tx.readable_tournaments([of_phase(Phase::Running)?, of_phase(Phase::SignUp)?].concat())
}

/// Whether others can begin a slow game with this user, by taking the last seat of a challenge or a lobby.
fn waits_for_slow_game(tx: &Tx, user: UserId) -> Result<bool> {
    for id in tx.challenges_of(user, tx.time.now, MOST_LOBBIES)? {
        if let Some(lobby) = tx.lobby(id, tx.time.now)?
            && lobby.invited != Some(user)
            && !is_quick(lobby.terms.clock)
        {
            return Ok(true);
        }
    }
    Ok(false)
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

/// Has a game wait for a player's time away, as far as it can. Returns until when, or `None` if it goes on.
fn wait_for(change: &mut Change, side: Side, time_away: &Range<Timestamp>) -> Result<Option<Timestamp>> {
    let Change { tx, ref game, .. } = *change;
    let now = tx.time.now;
    let period = match game.tournament {
        Some(id) => tx.stored_tournament(id)?.period,
        None => None,
    };
    let until = match period {
        // Its result waits only for a move that may be on its way.
        _ if tx.awaits_time_out(game) => return Ok(None),
        _ if is_quick(game.terms.clock) && game.begin_by.is_none() => return Ok(None),
        // A league's game waits for one period in all, however that is divided.
        Some(period) => {
            let unused = period.saturating_sub(clock::time_waited(&game.seats[side], now));
            time_away.end.min(time_away.start + period).min(now + unused)
        }
        None if game.tournament.is_some() => return Ok(None),
        None => time_away.end,
    };
    if until <= now {
        return Ok(None);
    }
    let earlier = clock::away_until(game, side, now);
    if earlier.is_none() && seating::people(game).count() > 1 {
        let table = game.tables().find(|table| table.number != game.seats[side].table).unwrap_or(game.table);
        tx.owe_post_at(table, PostKind::Away { game: game.id, table: table.number, side }, Duration::ZERO)?;
    }
    // A game that has not begun has no clock to stop. The time by which it must begin is put off instead.
    if let (Some(begin_by), Some(period)) = (game.begin_by, period) {
        let put_off = begin_by + until.since(earlier.unwrap_or(now));
        let latest = game.started + 2 * period;
        change.clock().hold_until(put_off.min(latest).max(begin_by));
        change.game.seats[side].ready_at = None;
    }
    change.clock().set_away(side, Some(until));
    Ok(Some(until))
}

/// Has a new game between people wait for those of them who are away.
pub(in crate::service) fn wait_for_those_away(change: &mut Change) -> Result<()> {
    if seating::is_solo(&change.game) || change.game.is_at_one_screen() {
        return Ok(());
    }
    for side in change.game.seats.sides() {
        if let Some(user) = change.game.seats[side].player.user()
            && let Some(time_away) = current(change.tx, user)?
        {
            wait_for(change, side, &time_away)?;
        }
    }
    Ok(())
}

/// Ends a user's time away, and lets their clocks run again.
pub(super) fn come_back(tx: &Tx, user: UserId) -> Result<()> {
    if let Some(time) = current(tx, user)? {
        tx.save_time_away(user, time.start..tx.time.now)?;
    }
    for game in tx.readable(tx.live_games_of(user)?)? {
        let sides: Vec<_> = seating::sides_in_play(&game, user)
            .filter(|&side| clock::away_until(&game, side, tx.time.now).is_some())
            .collect();
        if !sides.is_empty() {
            let mut change = Change::new(tx, game);
            for side in sides {
                change.clock().set_away(side, None);
            }
            change.save()?;
            tx.refresh_tournament_of(&change.game)?;
        }
    }
    Ok(())
}
