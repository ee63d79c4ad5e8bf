use crate::two_player;

/// One of up to four parties to a game. They move in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Starts as white, on rank 1.
    One,
    /// Starts as ash, on file a. With two players it is black.
    Two,
    /// Starts as slate, on file p.
    Three,
    /// Starts as black, on rank 16.
    Four,
}

impl Side {
    /// All four, in the order of play.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// From 1 to 4.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The inverse of [`Side::number`].
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.number() == number)
    }

    /// The same side in the game for two, if that has it.
    pub fn of_two(self) -> Option<two_player::Side> {
        two_player::Side::from_number(self.number())
    }

    /// The other side, in a game for two.
    pub fn opponent(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }

    /// The other three, from the next to move.
    #[inline(always)]
    pub fn others(self) -> [Self; 3] {
        [1, 2, 3].map(|later| Self::ALL[(self as usize + later) % 4])
    }
}

impl From<two_player::Side> for Side {
    fn from(side: two_player::Side) -> Self {
        Self::ALL[side as usize]
    }
}
