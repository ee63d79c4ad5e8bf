//! The course of a game: each side's chances, and where it turned.

use std::ops::RangeInclusive;

use sovereign_rules::Side;

use super::Misstep;
use super::survey::Step;

/// A side whose chances are no more than this has lost.
pub(super) const DECIDED: f64 = 0.15;
/// A side whose chances are less than this stands worse.
const WORSE: f64 = 0.4;
/// Before a sound move, so much of a position's worth is its own score. The rest is what followed.
const OWN_SHARE: f64 = 0.3;
/// One move lost the game if it cost so much of a point.
const DECISIVE: f64 = 0.22;

/// How a game went. Turns count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The side that stood better at the end, and the turn after which it always did.
    pub lead: Option<(Side, usize)>,
    /// The turn that did most to decide the game.
    pub turning_point: Option<usize>,
    /// The turns over which the game slid away, if no one move lost it.
    pub slide: Option<RangeInclusive<usize>>,
}

/// A side's chances, from side 1's, or the other way round.
pub fn chances_of(side: Side, chances: f64) -> f64 {
    if side == Side::One { chances } else { 1.0 - chances }
}

/// The number of turns after which a side had lost, and never again stood about level.
pub(super) fn decided_after(chances: &[f64]) -> Option<usize> {
    [Side::One, Side::Two].into_iter().find_map(|side| {
        let level = chances.iter().rposition(|&chances| chances_of(side, chances) > WORSE).unwrap_or(0);
        // One low reading may be the search's own error.
        let is_lost = |few: &[f64]| few.iter().all(|&chances| chances_of(side, chances) <= DECIDED);
        (level..chances.len()).find(|&turn| is_lost(&chances[turn..chances.len().min(turn + 4)]))
    })
}

/// A short search flatters the side to move, and sees a loss late. So only a proven mistake makes a jump.
pub(super) fn carry_back(at_first_sight: &[f64], mistakes: &[Misstep]) -> Vec<f64> {
    let mut chances = at_first_sight.to_vec();
    for turn in (1..chances.len()).rev() {
        let after = chances[turn];
        chances[turn - 1] = match mistakes.iter().find(|mistake| mistake.turn == turn) {
            Some(&Misstep { side, missed, reached, .. }) => {
                chances[turn] = after + OWN_SHARE * (chances_of(side, reached.expectation()) - after);
                chances_of(side, missed.expectation().max(chances_of(side, chances[turn])))
            }
            None => after + OWN_SHARE * (at_first_sight[turn - 1] - after),
        };
    }
    // The last position has nothing after it to be corrected by, and may be a mate.
    if let (Some(last), Some(&own)) = (chances.last_mut(), at_first_sight.last()) {
        *last = own;
    }
    chances
}

impl Story {
    /// `mistakes` are both sides', the costliest first.
    pub(super) fn of(chances: &[f64], mistakes: &[Misstep], steps: &[Step]) -> Self {
        let end = chances.len() - 1;
        let Some(loser) =
            [Side::One, Side::Two].into_iter().find(|&side| chances_of(side, chances[end]) < WORSE)
        else {
            let decisive = mistakes.first().filter(|mistake| mistake.cost() >= DECISIVE);
            return Self { turning_point: decisive.map(|mistake| mistake.turn), ..Self::default() };
        };
        let last_above = |level| chances.iter().rposition(|&chances| chances_of(loser, chances) > level);
        let fell_behind = last_above(WORSE).map_or(0, |turn| turn + 1);
        let lead = Some((loser.opponent(), fell_behind));
        let lost = decided_after(chances).unwrap_or(end);
        if lost == 0 {
            return Self { lead, ..Self::default() };
        }
        let began = fell_behind.saturating_sub(2).clamp(1, lost);
        let stretch = began..=lost;
        let worst = mistakes.iter().find(|mistake| mistake.side == loser && mistake.turn >= began);
        if let Some(mistake) = worst.filter(|mistake| mistake.cost() >= DECISIVE) {
            return Self { lead, turning_point: Some(mistake.turn), slide: None };
        }
        let own = steps.iter().filter(|step| step.side() == loser && stretch.contains(&step.turn()));
        let costliest = own.max_by(|one, other| one.cost.total_cmp(&other.cost)).map(Step::turn);
        let turning_point = worst.map(|mistake| mistake.turn).or(costliest);
        Self { lead, turning_point, slide: (lost >= began + 3).then_some(stretch) }
    }

    /// The side that stood worse at the end.
    pub fn loser(&self) -> Option<Side> {
        self.lead.map(|(side, _)| side.opponent())
    }
}
