//! Each player's pairings, and the points that those have given them.

use sovereign_data::{Decision, Pairing, Tournament};

/// Points are counted in quarters, so that both kinds of tie-break are whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

impl Points {
    pub const WIN: Self = Self(4);
    pub const DRAW: Self = Self(2);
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
        match self.pairing.decision {
            Some(Decision::FirstAbsent) => self.is_first,
            Some(Decision::SecondAbsent) => !self.is_first,
            Some(Decision::BothAbsent) => !self.pairing.is_excused[usize::from(!self.is_first)],
            _ => false,
        }
    }

    /// Whether it was decided on the board, or by an arbiter as if it had been.
    pub fn was_played(self) -> bool {
        self.opponent.is_some()
            && matches!(
                self.pairing.decision,
                Some(Decision::FirstWins | Decision::SecondWins | Decision::Draw)
            )
    }

    pub fn was_won_by_forfeit(self) -> bool {
        matches!(self.pairing.decision, Some(Decision::FirstAbsent | Decision::SecondAbsent))
            && !self.was_missed()
    }

    /// A bye proves nothing, and nor does a win over someone who had withdrawn before the game was opened.
    fn proves_presence(self) -> bool {
        self.was_played()
            || self.pairing.game.is_some() && self.pairing.decision.is_some() && !self.was_missed()
    }
}

/// Each entrant's pairings, in the order of the rounds. Someone who is absent has no points, not even for a bye.
pub fn encounters(tournament: &Tournament) -> Vec<Vec<Encounter<'_>>> {
    let mut all = vec![Vec::new(); tournament.entrants.len()];
    for pairing in &tournament.pairings {
        let encounter = |opponent, is_first: bool| {
            let points = pairing.decision.map(|decision| shares(decision)[usize::from(!is_first)]);
            Encounter { pairing, opponent, is_first, points }
        };
        all[pairing.first].push(encounter(pairing.second, true));
        if let Some(second) = pairing.second {
            all[second].push(encounter(Some(pairing.first), false));
        }
    }
    for own in &mut all {
        if is_absent(tournament, own) {
            for one in own {
                one.points = one.points.and(Some(Points(0)));
            }
        }
    }
    all
}

/// Whether a player has missed a game, and never turned up for one.
pub fn is_absent(tournament: &Tournament, own: &[Encounter]) -> bool {
    !tournament.keeps_earlier_rules
        && own.iter().any(|one| one.was_missed())
        && !own.iter().any(|one| one.proves_presence())
}

pub fn score(encounters: &[Encounter]) -> Points {
    Points(encounters.iter().filter_map(|encounter| encounter.points).map(|points| points.0).sum())
}
