//! From one round to the next.

use std::ops::RangeInclusive;
use std::time::Duration;

use sovereign_data::{Clock, Decision, Format, Pairing, Phase, Tournament};

use super::encounters::encounters;
use super::{round_robin, swiss};
use crate::service::policy::time_control::is_quick;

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
        _ => until_all_have_met * tournament.cycles,
    }
}

pub fn can_be_joined_late(tournament: &Tournament) -> bool {
    tournament.format == Format::Swiss && tournament.round() < planned(tournament)
}

/// Whether it can be joined late, and its last round is not about to be paired.
pub fn can_still_be_joined(tournament: &Tournament) -> bool {
    can_be_joined_late(tournament)
        && (tournament.round() + 1 < planned(tournament) || !can_advance(tournament))
}

pub fn is_all_at_once(tournament: &Tournament) -> bool {
    let clock = tournament.terms.clock;
    let is_slow = matches!(clock, Clock::PerMove(_)) || !is_quick(clock) && !tournament.keeps_earlier_rules;
    tournament.format == Format::RoundRobin && tournament.period.is_none() && is_slow
}

pub fn likely_length(tournament: &Tournament) -> Duration {
    let game = match tournament.terms.clock {
        Clock::Total { initial, increment } => {
            (2 * (initial + TYPICAL_MOVES * increment)).mul_f64(TYPICAL_SHARE)
        }
        other => (2 * TYPICAL_MOVES * other.initial()).mul_f64(TYPICAL_SHARE_PER_MOVE),
    };
    match tournament.period {
        Some(period) => period * (planned(tournament) - 1) + period.max(game),
        None if is_all_at_once(tournament) => game,
        None => game * planned(tournament),
    }
}

/// Whether it is time for the next round, or for the end.
pub fn can_advance(tournament: &Tournament) -> bool {
    let is_decided = tournament.pairings.iter().all(|pairing| pairing.decision.is_some());
    let has_more = tournament.round() < planned(tournament) && has_players_left(tournament);
    tournament.phase == Phase::Running
        && match tournament.period {
            _ if !has_more => is_decided,
            Some(_) => tournament.period_ends.is_none(),
            None => is_decided || is_all_at_once(tournament),
        }
}

/// A league that has nobody left to pair does not sit out its periods.
fn has_players_left(tournament: &Tournament) -> bool {
    tournament.period.is_none() || tournament.entrants.iter().filter(|one| !one.has_withdrawn).count() > 1
}

/// Pairs the rounds that are due, or ends the tournament. A league gets one round at a time.
pub fn advance(tournament: &mut Tournament) {
    while can_advance(tournament) {
        let has_more = tournament.round() < planned(tournament) && has_players_left(tournament);
        match has_more.then(|| pair(tournament, tournament.round() + 1)).flatten() {
            Some(pairings) => tournament.pairings.extend(pairings),
            None => tournament.phase = Phase::Finished,
        }
        forfeit_unbegun(tournament);
        if tournament.period.is_some() {
            return;
        }
    }
}

/// Whether nothing can happen until a paused game is resumed.
pub fn is_stalled(tournament: &Tournament) -> bool {
    let mut open = tournament.pairings.iter().filter(|pairing| pairing.decision.is_none()).peekable();
    let goes_on_anyway = tournament.period.is_some() && tournament.round() < planned(tournament);
    tournament.phase == Phase::Running
        && !goes_on_anyway
        && open.peek().is_some()
        && open.all(|pairing| pairing.is_paused)
}

/// The entrant who has no opponent in a round: with a bye in a Swiss, or sitting out in a round robin.
pub fn odd_one_out(tournament: &Tournament, round: u32) -> Option<usize> {
    let mut pairings = tournament.pairings.iter().filter(|pairing| pairing.round == round);
    let is_paired =
        |entrant| pairings.clone().any(|pairing| pairing.first == entrant || pairing.second == Some(entrant));
    let found = match tournament.format {
        Format::Swiss => pairings.find(|pairing| pairing.second.is_none()).map(|bye| bye.first),
        _ => (0..tournament.entrants.len()).find(|&entrant| !is_paired(entrant)),
    };
    found.filter(|&entrant| !tournament.entrants[entrant].has_withdrawn)
}

/// The entrants whose opponent in a round had withdrawn before it was opened.
pub fn left_without_opponent(tournament: &Tournament, round: u32) -> impl Iterator<Item = usize> {
    let unopened =
        tournament.pairings.iter().filter(move |pairing| pairing.round == round && pairing.game.is_none());
    unopened.filter_map(|pairing| match pairing.decision? {
        Decision::FirstAbsent => pairing.second,
        Decision::SecondAbsent => Some(pairing.first),
        _ => None,
    })
}

/// In a round robin, the next round still to be opened in which a player has a game, and their opponent in it.
pub fn next_opponent(tournament: &Tournament, own: usize) -> Option<(u32, usize)> {
    let in_round = |(round, pairs): (u32, Vec<[usize; 2]>)| {
        let mut opponents = pairs
            .into_iter()
            .filter(|pair| pair.contains(&own))
            .map(|[one, other]| if one == own { other } else { one });
        Some((round, opponents.find(|&other| !tournament.entrants[other].has_withdrawn)?))
    };
    if tournament.format == Format::Swiss {
        None
    } else {
        (tournament.round() + 1..).zip(round_robin::rounds_left(tournament)).find_map(in_round)
    }
}

fn pair(tournament: &Tournament, round: u32) -> Option<Vec<Pairing>> {
    let pairing = |[first, second]: [usize; 2]| Pairing::new(round, first, Some(second));
    match tournament.format {
        Format::Swiss => swiss::pair(tournament, round, planned(tournament) - round),
        _ => Some(round_robin::rounds_left(tournament).next()?.into_iter().map(pairing).collect()),
    }
}

/// Records a pairing's result. Those who have thereby missed two games in a row, and have more to play, are
/// withdrawn and returned.
pub fn decide(tournament: &mut Tournament, number: usize, decision: Decision) -> Vec<usize> {
    tournament.pairings[number].decision = Some(decision);
    let decided = tournament.pairings[number];
    let encounters = encounters(tournament);
    let keeps_missing = |&entrant: &usize| {
        let games: Vec<_> = encounters[entrant].iter().filter(|one| one.opponent.is_some()).collect();
        let mut twos = games.windows(2).filter(|two| two.iter().any(|one| *one.pairing == decided));
        let has_more =
            tournament.round() < planned(tournament) || games.iter().any(|one| one.points.is_none());
        has_more
            && !tournament.entrants[entrant].has_withdrawn
            && twos.any(|two| two.iter().all(|one| one.was_missed()))
    };
    let withdrawn: Vec<_> = [decided.first].into_iter().chain(decided.second).filter(keeps_missing).collect();
    for &entrant in &withdrawn {
        tournament.entrants[entrant].has_withdrawn = true;
    }
    forfeit_unbegun(tournament);
    withdrawn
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
