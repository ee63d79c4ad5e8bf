//! From one round to the next.

use std::ops::RangeInclusive;
use std::time::Duration;

use sovereign_data::{Clock, Decision, Format, Pairing, Phase, Tournament};

use super::standings::encounters;
use super::{round_robin, swiss};

/// For estimating a game's length: how many moves it has, and what share of their time its players use.
const TYPICAL_MOVES: u32 = 40;
const TYPICAL_SHARE: f64 = 0.75;
/// With a time for each move, people answer long before it is up.
const TYPICAL_SHARE_PER_MOVE: f64 = 0.25;

pub fn sizes(format: Format) -> RangeInclusive<usize> {
    if format == Format::Swiss { 4..=256 } else { 3..=16 }
}

/// The number of rounds, for those who have joined so far or else for the smallest field allowed.
pub fn planned(tournament: &Tournament) -> u32 {
    let players = tournament.entrants.len().max(*sizes(tournament.format).start());
    let until_all_have_met = round_robin::rounds(players);
    match tournament.format {
        Format::Swiss => tournament.rounds.unwrap_or(swiss::rounds(players)).min(until_all_have_met),
        _ => until_all_have_met,
    }
}

pub fn can_be_joined_late(tournament: &Tournament) -> bool {
    tournament.format == Format::Swiss && tournament.round() < planned(tournament)
}

pub fn is_all_at_once(tournament: &Tournament) -> bool {
    tournament.format == Format::RoundRobin && matches!(tournament.terms.clock, Clock::PerMove(_))
}

pub fn likely_length(tournament: &Tournament) -> Duration {
    let game = match tournament.terms.clock {
        Clock::Total { initial, increment } => {
            (2 * (initial + TYPICAL_MOVES * increment)).mul_f64(TYPICAL_SHARE)
        }
        other => (2 * TYPICAL_MOVES * other.initial()).mul_f64(TYPICAL_SHARE_PER_MOVE),
    };
    game * if is_all_at_once(tournament) { 1 } else { planned(tournament) }
}

/// Pairs the next round if the last is over, or ends the tournament.
pub fn advance(tournament: &mut Tournament) {
    while tournament.phase == Phase::Running {
        let is_over = tournament.pairings.iter().all(|pairing| pairing.decision.is_some());
        let round = tournament.round() + 1;
        let has_more = round <= planned(tournament);
        if !(is_over || has_more && is_all_at_once(tournament)) {
            return;
        }
        match has_more.then(|| pair(tournament, round)).flatten() {
            Some(pairings) => tournament.pairings.extend(pairings),
            None => tournament.phase = Phase::Finished,
        }
        forfeit_unbegun(tournament);
    }
}

fn pair(tournament: &Tournament, round: u32) -> Option<Vec<Pairing>> {
    let pairing = |[first, second]: [usize; 2]| Pairing::new(round, first, Some(second));
    match tournament.format {
        Format::Swiss => swiss::pair(tournament, round),
        _ => Some(round_robin::pairs(tournament.entrants.len(), round).map(pairing).collect()),
    }
}

/// Records a pairing's result. A player who has missed two games in a row is withdrawn.
pub fn decide(tournament: &mut Tournament, number: usize, decision: Decision) {
    tournament.pairings[number].decision = Some(decision);
    let decided = &tournament.pairings[number];
    let keeps_missing = encounters(tournament).into_iter().position(|mut own| {
        own.retain(|encounter| encounter.opponent.is_some());
        own.windows(2)
            .any(|two| two.iter().all(|one| one.was_missed()) && two.iter().any(|one| one.pairing == decided))
    });
    keeps_missing.into_iter().for_each(|entrant| withdraw(tournament, entrant));
}

/// Withdraws a player, and forfeits their games that have not begun. One that has begun goes on.
pub fn withdraw(tournament: &mut Tournament, entrant: usize) {
    tournament.entrants[entrant].has_withdrawn = true;
    forfeit_unbegun(tournament);
}

fn forfeit_unbegun(Tournament { entrants, pairings, .. }: &mut Tournament) {
    for pairing in pairings.iter_mut().filter(|pairing| pairing.decision.is_none() && pairing.game.is_none())
    {
        let is_out = |entrant: usize| entrants[entrant].has_withdrawn;
        pairing.decision = match (is_out(pairing.first), pairing.second.is_some_and(is_out)) {
            (true, true) => Some(Decision::Void),
            (true, false) => Some(Decision::FirstAbsent),
            (false, true) => Some(Decision::SecondAbsent),
            (false, false) => None,
        };
    }
}
