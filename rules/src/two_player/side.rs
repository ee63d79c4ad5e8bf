use std::ops::{Index, IndexMut, Not};

/// One of the two parties to a game. A side keeps its number whatever its king's color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Starts with the white king on i1.
    One,
    /// Starts with the black king on i16.
    Two,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The inverse of [`Side::number`].
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.number() == number)
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Side 1's value and side 2's.
    pub const fn new(one: T, two: T) -> Self {
        Self([one, two])
    }

    /// Asks `value` for each side in turn.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self([value(Side::One), value(Side::Two)])
    }

    /// Gives each side the other's value.
    pub fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
