//! Tie-breaks and places.

use std::cmp::Reverse;

use sovereign_data::{Format, Phase, Tournament};

use super::encounters::{Encounter, Points, encounters, score};
use super::rounds;

const PLACES_ON_PODIUM: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Players who are level on points and on the tie-break share a place.
    pub place: usize,
    pub entrant: usize,
    pub points: Points,
    /// Buchholz in a Swiss, and Sonneborn–Berger in a round robin.
    pub tie_break: Points,
}

pub fn standings(tournament: &Tournament) -> Vec<Standing> {
    let encounters = encounters(tournament);
    let scores: Vec<_> = encounters.iter().map(|own| score(own)).collect();
    let sum_of = |credit: fn(Points, Points) -> u32| {
        let of_one = |one: &Encounter| Some(credit(scores[one.opponent?], one.points?));
        encounters.iter().map(|own| Points(own.iter().filter_map(of_one).sum())).collect()
    };
    let tie_breaks: Vec<_> = match tournament.format {
        Format::Swiss if tournament.keeps_earlier_rules => sum_of(|theirs, _| theirs.0),
        Format::Swiss => buchholz(tournament, &encounters),
        _ => sum_of(|theirs, earned| theirs.0 * earned.0 / Points::WIN.0),
    };
    let merits: Vec<_> = scores.iter().copied().zip(tie_breaks).collect();
    let standing = |(entrant, &merit @ (points, tie_break)): (usize, &(Points, Points))| Standing {
        place: 1 + merits.iter().filter(|&&other| other > merit).count(),
        entrant,
        points,
        tie_break,
    };
    let mut standings: Vec<_> = merits.iter().enumerate().map(standing).collect();
    standings.sort_by_key(|standing| Reverse(merits[standing.entrant]));
    standings
}

/// Those who have a medal. Nobody gets one with no points.
pub fn podium(tournament: &Tournament) -> impl Iterator<Item = Standing> + use<> {
    let has_medal = |standing: &Standing| standing.place <= PLACES_ON_PODIUM && standing.points > Points(0);
    standings(tournament).into_iter().filter(has_medal)
}

/// The sum of the opponents' scores, by article 16 of FIDE's tie-break rules (C.07, 2026). A round that a player did not
/// play counts as a game against a dummy with the player's own score, up to a cap.
fn buchholz(tournament: &Tournament, encounters: &[Vec<Encounter>]) -> Vec<Points> {
    let adjusted: Vec<_> = encounters.iter().map(|own| adjusted_score(own, tournament.round())).collect();
    let all_rounds =
        if tournament.phase == Phase::Running { rounds::planned(tournament) } else { tournament.round() };
    let all_drawn = Points(Points::DRAW.0 * all_rounds);
    let of_player = |own: &Vec<Encounter>| {
        let dummy = |cap: Points| score(own).min(cap);
        let of_round = |round| match own.iter().find(|one| one.pairing.round == round) {
            Some(one) if one.points.is_none() => Points(0),
            Some(&one @ Encounter { opponent: Some(other), .. }) if one.was_played() => adjusted[other],
            Some(&Encounter { opponent: Some(other), .. }) => dummy(adjusted[other]),
            _ => dummy(all_drawn),
        };
        Points((1..=tournament.round()).map(|round| of_round(round).0).sum())
    };
    encounters.iter().map(of_player).collect()
}

/// A score as it counts for the player's opponents. Once the player has stopped taking part, each round in which
/// they were not paired counts as a draw.
fn adjusted_score(own: &[Encounter], rounds: u32) -> Points {
    let took_part = |one: &&Encounter| one.was_played() || one.points != Some(Points(0));
    let last_round = own.iter().rfind(took_part).map_or(0, |one| one.pairing.round);
    let paired_since = own.iter().filter(|one| one.pairing.round > last_round).count() as u32;
    Points(score(own).0 + Points::DRAW.0 * (rounds - last_round - paired_since))
}
