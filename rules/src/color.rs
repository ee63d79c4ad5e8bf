use std::fmt;

/// The color of an army, and of the two squares that give control of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    White,
    Black,
    Ash,
    Slate,
    Pink,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Navy,
    Violet,
}

impl Color {
    /// All twelve colors.
    pub const ALL: [Self; 12] = [
        Self::White,
        Self::Black,
        Self::Ash,
        Self::Slate,
        Self::Pink,
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Cyan,
        Self::Navy,
        Self::Violet,
    ];

    /// The English name in lower case, as both notations write it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Ash => "ash",
            Self::Slate => "slate",
            Self::Pink => "pink",
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Cyan => "cyan",
            Self::Navy => "navy",
            Self::Violet => "violet",
        }
    }

    /// The first letter of the name, which stands for the color in a FEN.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The inverse of [`Color::name`].
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.name() == name)
    }

    /// The inverse of [`Color::letter`].
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColorSet(u16);

impl std::ops::BitAnd for ColorSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ColorSet {
    pub(crate) const ALL: Self = Self((1 << Color::ALL.len()) - 1);

    pub(crate) const fn of(color: Color) -> Self {
        Self(1 << color as u16)
    }

    pub(crate) const fn with(self, color: Color) -> Self {
        Self(self.0 | Self::of(color).0)
    }

    pub(crate) const fn without(self, color: Color) -> Self {
        Self(self.0 & !Self::of(color).0)
    }

    /// Whether `color` is in the set.
    pub const fn contains(self, color: Color) -> bool {
        self.0 & Self::of(color).0 != 0
    }

    /// Whether the set holds no color.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colors, in the order of [`Color::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Color> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let color = Color::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*color)
        })
    }
}
