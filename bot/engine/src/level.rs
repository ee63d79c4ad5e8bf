use std::time::Duration;

use sovereign_rules::Move;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// What holds a level back.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub depth: i32,
    pub nodes: u64,
    /// How many captures it follows past its depth.
    pub exchanges: i32,
    /// Whether it judges a position by little more than material.
    pub is_plain: bool,
    pub sight: Sight,
    /// By how much it may misjudge any move, in hundredths of a pawn.
    pub blur: i32,
    /// Whether it misjudges its first moves too, so that games vary.
    pub varies: bool,
    /// Whether it looks for short mates first, and keeps what it has found from move to move.
    pub is_full_strength: bool,
}

/// Which moves a level sees. Beginners miss distant attackers, and armies about to change hands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Sight {
    /// It may overlook a move that comes from more squares away than this, or that takes a colored square.
    pub range: u32,
    /// How many of those in a hundred it does.
    pub lapses: u64,
}

impl Sight {
    pub const FULL: Self = Self { range: 15, lapses: 0 };

    /// By how much it may misjudge its first moves, so that games vary.
    pub fn opening_blur(self) -> i32 {
        if self == Self::FULL { 60 } else { 200 }
    }

    /// The same for a move all through the search with this seed.
    #[inline(always)]
    pub fn overlooks(self, legal: Move, seed: u64) -> bool {
        let Move::Normal { from, to, .. } = legal else { return false };
        self.lapses > 0
            && (from.distance(to) > self.range || to.color().is_some())
            && fastrand::Rng::with_seed(seed ^ (from.index() << 8 | to.index()) as u64).u64(..100)
                < self.lapses
    }
}

impl Level {
    /// Level 5.
    pub const STRONGEST: Self = Self(5);
    /// The longest that a game's move is worth thinking about. Only level 5 uses it all.
    pub const THINKING_TIME: Duration = Duration::from_millis(1_900);

    /// The level with this number.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self(number)) } else { None }
    }

    /// From 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn handicap(self) -> Handicap {
        let (depth, nodes, exchanges, is_plain, sight) = match self.0 {
            1 => (1, 5_000, 1, true, Sight { range: 2, lapses: 70 }),
            2 => (1, 5_000, 2, true, Sight { range: 3, lapses: 52 }),
            3 => (1, 5_000, 2, false, Sight { range: 3, lapses: 80 }),
            4 => (1, 8_000, 8, false, Sight::FULL),
            _ => (40, u64::MAX, 8, false, Sight::FULL),
        };
        Handicap {
            varies: true,
            depth,
            nodes,
            exchanges,
            is_plain,
            sight,
            blur: 0,
            is_full_strength: self.0 == Self::STRONGEST.0,
        }
    }
}
