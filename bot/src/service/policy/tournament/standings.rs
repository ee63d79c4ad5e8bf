//! Points, tie-breaks and places.

use std::cmp::Reverse;

use sovereign_data::{Decision, Format, Pairing, Tournament};

/// Points are counted in quarters, so that both kinds of tie-break are whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

impl Points {
    pub const WIN: Self = Self(4);
    const DRAW: Self = Self(2);
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let whole = if matches!(self.0, 1..4) { String::new() } else { (self.0 / 4).to_string() };
        f.pad(&(whole + ["", "¼", "½", "¾"][self.0 as usize % 4]))
    }
}

/// The points that a result gives to the first mover and to the second.
pub fn shares(decision: Decision) -> [Points; 2] {
    match decision {
        Decision::FirstWins | Decision::SecondAbsent => [Points::WIN, Points(0)],
        Decision::SecondWins | Decision::FirstAbsent => [Points(0), Points::WIN],
        Decision::Draw => [Points::DRAW; 2],
        _ => [Points(0); 2],
    }
}

/// A pairing as one of its players sees it.
#[derive(Clone, Copy)]
pub struct Encounter<'a> {
    pub pairing: &'a Pairing,
    pub opponent: Option<usize>,
    pub is_first: bool,
    /// The player's points, or `None` until the pairing is decided.
    pub points: Option<Points>,
}

impl Encounter<'_> {
    pub fn was_missed(self) -> bool {
        self.pairing.decision
            == Some(if self.is_first { Decision::FirstAbsent } else { Decision::SecondAbsent })
    }
}

/// Each entrant's pairings, in the order of the rounds.
pub fn encounters(tournament: &Tournament) -> Vec<Vec<Encounter<'_>>> {
    let mut all = vec![Vec::new(); tournament.entrants.len()];
    for pairing in &tournament.pairings {
        for (entrant, opponent, is_first) in
            [(Some(pairing.first), pairing.second, true), (pairing.second, Some(pairing.first), false)]
        {
            let points = pairing.decision.map(|decision| shares(decision)[usize::from(!is_first)]);
            entrant
                .into_iter()
                .for_each(|entrant| all[entrant].push(Encounter { pairing, opponent, is_first, points }));
        }
    }
    all
}

pub fn score(encounters: &[Encounter]) -> Points {
    Points(encounters.iter().filter_map(|encounter| encounter.points).map(|points| points.0).sum())
}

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
    let credit = |encounter: &Encounter| {
        let theirs = scores[encounter.opponent?];
        let earned = encounter.points?;
        Some(if tournament.format == Format::Swiss { theirs.0 } else { theirs.0 * earned.0 / Points::WIN.0 })
    };
    let merits: Vec<_> = scores
        .iter()
        .zip(&encounters)
        .map(|(&points, own)| (points, Points(own.iter().filter_map(credit).sum())))
        .collect();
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
