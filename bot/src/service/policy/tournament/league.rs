//! A league is a round robin that goes by the calendar: it opens one round in each period.

use sovereign_data::{Timestamp, Tournament};

use super::rounds;
use crate::service::policy::time_control::is_quick;

/// Whether the two players of each game choose when it begins.
pub fn has_appointments(tournament: &Tournament) -> bool {
    tournament.period.is_some() && is_quick(tournament.terms.clock)
}

/// Opens any round that is due, or ends the tournament. It serves every tournament, whether or not it has periods.
pub fn advance(tournament: &mut Tournament, now: Timestamp) {
    let ended = tournament.period_ends.take_if(|end| *end <= now);
    let round_before = tournament.round();
    rounds::advance(tournament);
    if let Some(period) = tournament.period
        && tournament.round() > round_before
    {
        // The periods keep their rhythm, unless the round opens so late that this one would be short.
        let began = ended.filter(|&end| now.since(end) < period / 2).unwrap_or(now);
        tournament.period_ends = Some(began + period);
    }
}

/// When [`advance`] next has something to do.
pub fn next_step(tournament: &Tournament, now: Timestamp) -> Option<Timestamp> {
    if rounds::can_advance(tournament) { Some(now) } else { tournament.period_ends }
}
