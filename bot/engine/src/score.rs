/// More than all the armies together, and far from overflow.
pub(crate) const MATE: i32 = 1_000_000;
pub(crate) const INFINITY: i32 = MATE + 1;
pub(crate) const MAX_PLY: usize = 64;

pub(crate) fn is_mate(value: i32) -> bool {
    value.abs() >= MATE - 2 * MAX_PLY as i32
}

/// How good a position is for one side. Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The lead in pawns. A forced mate counts as some thousands.
    pub fn pawns(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// In how many of its own turns the side mates, if it can force that.
    pub fn mate_in(self) -> Option<u32> {
        (self.0 > 0 && is_mate(self.0)).then(|| (MATE - self.0 + 1) as u32 / 2)
    }

    /// Whether it falls short of another by too little to matter. A mate must be as near.
    pub fn is_about_as_good_as(self, other: Self) -> bool {
        // In a game that is decided a pawn means little, so the allowance grows with the lead.
        let allowance = if is_mate(other.0) { 0 } else { 100 + other.0.abs().min(2_000) / 20 };
        self.0 >= other.0 - allowance
    }

    /// The share of a point that the side can expect, from 0 to 1.
    pub fn expectation(self) -> f64 {
        // Fitted to the results of self-play; the arena's `fit` prints it.
        const PAWNS_FOR_THREE_IN_FOUR: f64 = 7.5;
        1.0 / (1.0 + 3_f64.powf(-self.pawns() / PAWNS_FOR_THREE_IN_FOUR))
    }
}

impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
