//! The ladder of opponents for two players. Its steps are far smaller than those between the levels.

use crate::level::{Handicap, Level, Sight};

/// Below this rung the computer looks one turn ahead, and each step up makes it overlook and misjudge less.
const FIRST_CAREFUL: u8 = 8;
/// On rung 1 it overlooks so many in a hundred of the moves that come from afar or take a colored square.
const MOST_LAPSES: f64 = 89.0;
/// On rung 1 it misjudges each move by up to so many hundredths of a pawn.
const MOST_BLUR: f64 = 1_240.0;
/// A little care goes a long way at the bottom, so care grows slowly at first: with this power of the height.
const CARE_CURVE: f64 = 1.65;
/// From the first careful rung on, each step multiplies the positions that it searches, and by a little more than the last.
const FEWEST_NODES: f64 = 300.0;
const FIRST_FACTOR: f64 = 1.8;
const GROWTH_OF_FACTOR: f64 = 1.05;

/// An opponent on the ladder. The top rung is level 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    /// Rung 1, which is weaker than level 1.
    pub const BOTTOM: Self = Self(1);
    /// The strongest.
    pub const TOP: Self = Self(18);

    /// The rung with this number.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::BOTTOM.0 && number <= Self::TOP.0 { Some(Self(number)) } else { None }
    }

    /// From 1 up.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rung so many steps up, or down, as far as the ladder goes.
    pub fn moved_by(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps)).clamp(Self::BOTTOM, Self::TOP)
    }

    /// The level that plays most like it.
    pub fn nearest_level(self) -> Level {
        let first_rungs = [3, 4, 6, 12];
        let number = 1 + first_rungs.iter().filter(|&&first| self.0 >= first).count() as u8;
        Level::new(number).unwrap_or(Level::STRONGEST)
    }

    /// The most positions that it searches for a move. Level 5 itself goes by time, in which it searches about as many.
    pub fn nodes(self) -> u64 {
        let steps = 0..i32::from(self.0.saturating_sub(FIRST_CAREFUL));
        steps.fold(FEWEST_NODES, |nodes, step| nodes * FIRST_FACTOR * GROWTH_OF_FACTOR.powi(step)) as u64
    }

    pub(crate) fn handicap(self) -> Handicap {
        let strongest = Level::STRONGEST.handicap();
        if self == Self::TOP {
            return strongest;
        }
        if self.0 >= FIRST_CAREFUL {
            return Handicap { nodes: self.nodes(), is_full_strength: false, ..strongest };
        }
        let height = f64::from(self.0 - 1) / f64::from(FIRST_CAREFUL - 1);
        let weakness = 1.0 - height.powf(CARE_CURVE);
        Handicap {
            varies: true,
            depth: 1,
            nodes: 8_000,
            sight: Sight { range: 2, lapses: (MOST_LAPSES * weakness) as u64 },
            blur: (MOST_BLUR * weakness * weakness) as i32,
            is_full_strength: false,
            ..strongest
        }
    }
}
