use std::{fmt, str::FromStr};

/// A column of the board, `a` to `p`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct File(u8);

impl File {
    /// Every file, from `a` to `p`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The file with this lower-case letter.
    pub(crate) const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'a'..='p' => Some(Self(letter as u8 - b'a')),
            _ => None,
        }
    }

    /// The lower-case letter.
    pub const fn letter(self) -> char {
        (b'a' + self.0) as char
    }

    /// 0 for `a`, 15 for `p`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A row of the board, 1 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// Every rank, from 1 to 16.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The rank with this number.
    pub(crate) const fn from_number(number: u32) -> Option<Self> {
        match number {
            1..=16 => Some(Self(number as u8 - 1)),
            _ => None,
        }
    }

    /// 0 for rank 1, 15 for rank 16.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the 256 squares.
///
/// ```
/// let square: sovereign_rules::Square = "l5".parse()?;
/// assert_eq!(square.twin(), Some("e12".parse()?));
/// # Ok::<(), sovereign_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square where a file and a rank meet.
    pub const fn new(file: File, rank: Rank) -> Self {
        Self(rank.0 * 16 + file.0)
    }

    /// Every square: a1, b1, … p16.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// For constants, where a bad name stops the build.
    pub(crate) const fn named(file: char, rank: u32) -> Self {
        Self::new(File::from_letter(file).unwrap(), Rank::from_number(rank).unwrap())
    }

    /// The square's place in [`Square::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The square's column.
    pub const fn file(self) -> File {
        File(self.0 % 16)
    }

    /// The square's row.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 16)
    }

    /// How many king steps away `other` is.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let files = self.file().index().abs_diff(other.file().index());
        files.max(self.rank().index().abs_diff(other.rank().index())) as u32
    }

    pub(crate) const fn offset_to(self, other: Self) -> Offset {
        Offset::new(other.file().0 as i8 - self.file().0 as i8, other.rank().0 as i8 - self.rank().0 as i8)
    }

    pub(crate) const fn offset(self, by: Offset) -> Option<Self> {
        match (self.file().0 as i8 + by.files, self.rank().0 as i8 + by.ranks) {
            (file @ 0..16, rank @ 0..16) => Some(Self::new(File(file as u8), Rank(rank as u8))),
            _ => None,
        }
    }
}

/// A displacement on the board: positive toward file `p` and rank 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset {
    pub files: i8,
    pub ranks: i8,
}

impl Offset {
    pub const fn new(files: i8, ranks: i8) -> Self {
        Self { files, ranks }
    }

    pub const fn times(self, factor: i8) -> Self {
        Self::new(self.files * factor, self.ranks * factor)
    }

    /// One step in this direction.
    pub const fn unit(self) -> Self {
        Self::new(self.files.signum(), self.ranks.signum())
    }

    pub const fn is_straight(self) -> bool {
        (self.files == 0) != (self.ranks == 0)
    }

    pub const fn is_diagonal(self) -> bool {
        self.files != 0 && self.files.abs() == self.ranks.abs()
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a square's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a file from a to p and a rank from 1 to 16")]
pub struct ParseSquareError;

impl Square {
    /// Splits a square's name off the front of `text`.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let file = File::from_letter(text.chars().next()?)?;
        let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &text[1..text.len() - rest.len()];
        let rank = Rank::from_number(digits.parse().ok()?)?;
        Some((Self::new(file, rank), rest))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Self::split_off(text) {
            Some((square, "")) => Ok(square),
            _ => Err(ParseSquareError),
        }
    }
}
