//! What is due next in a game.

use std::time::Duration;

use sovereign_data::{Clock, Game, Reach, Timestamp, Topic};

use super::clock::{end_of_time, is_paused_by_arbiter};
use super::rights::{ABSENT_AFTER, can_be_claimed};
use super::seating::waits_for_computer;

/// With less time than this, a reminder would only be noise.
const WORTH_A_REMINDER: Duration = Duration::from_mins(1);
const NUDGE_AFTER: Duration = Duration::from_hours(3 * 24);

/// The reminders of this turn that are still to be sent, in order.
pub fn reminders_left(game: &Game) -> impl Iterator<Item = (Timestamp, Topic)> {
    reminders(game).into_iter().skip(game.reminders.into())
}

fn reminders(game: &Game) -> Vec<(Timestamp, Topic)> {
    if game.begin_by.is_some() && game.is_between_servers() || game.vote_lasts.is_some() {
        return Vec::new();
    }
    if let Some(begin_by) = game.begin_by {
        return vec![(begin_by - warning_to_begin(game, begin_by), Topic::Reminder)];
    }
    let left = game.seats[game.turn()].time_left;
    let nudge = (game.turn_started + NUDGE_AFTER, Topic::Nudge);
    match game.terms.clock {
        _ if game.paused_after.is_some() => Vec::new(),
        Clock::None if !can_be_claimed(game) => vec![nudge],
        Clock::None => vec![nudge, (game.turn_started + ABSENT_AFTER, Topic::Absence)],
        _ if left >= WORTH_A_REMINDER => vec![(game.turn_started + (left - left / 5), Topic::Reminder)],
        _ => Vec::new(),
    }
}

/// When the scheduler must next look at a game. Where the bot is absent it only reminds, by DM, and the next
/// interaction ends the game, unless a round waits for it.
pub fn next_deadline(game: &Game) -> Option<Timestamp> {
    if is_paused_by_arbiter(game) {
        return None;
    }
    if waits_for_computer(game) {
        return Some(game.turn_started);
    }
    let reminder = reminders_left(game).next().map(|(due, _)| due).or(super::clock::vote_closes(game));
    let is_awaited = game.tournament.is_some()
        || game.is_between_servers()
        || game.tables().any(|table| table.reach != Reach::Absent);
    let end = is_awaited.then(|| end_of_time(game));
    if game.is_live() { reminder.or(end) } else { None }
}

/// The players of a league game that has not begun are reminded with a quarter of their time left, and at most three days.
fn warning_to_begin(game: &Game, begin_by: Timestamp) -> Duration {
    (begin_by.since(game.started) / 4).min(NUDGE_AFTER)
}
