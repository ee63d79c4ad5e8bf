use std::time::Duration;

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
    /// How far, in hundredths of a pawn, it may misjudge each of its choices.
    pub blur: i32,
}

impl Handicap {
    /// So that games vary, every level misjudges its first moves by up to `opening_blur` at least.
    pub fn blur_at(self, turns_played: u32, opening_blur: i32) -> i32 {
        const OPENING_TURNS: u32 = 4;
        self.blur.max(if turns_played < OPENING_TURNS { opening_blur } else { 0 })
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
        match self.0 {
            // It takes what it sees, and does not ask what the reply would be.
            1 => Handicap { depth: 1, nodes: 5_000, exchanges: 0, blur: 120 },
            2 => Handicap { depth: 1, nodes: 5_000, exchanges: 2, blur: 150 },
            3 => Handicap { depth: 2, nodes: 5_000, exchanges: 8, blur: 60 },
            4 => Handicap { depth: 4, nodes: 8_000, exchanges: 8, blur: 15 },
            _ => Handicap { depth: 40, nodes: u64::MAX, exchanges: 8, blur: 6 },
        }
    }
}
