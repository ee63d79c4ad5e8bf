//! A picture as plain data. It needs no legal position, and takes up to four sides.

use sovereign_rules::{Bitboard, Board, Color, ColorSet, Position, Side, Square};

use crate::Theme;

/// How a viewer likes to see the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The side whose home rank is at the bottom.
    pub bottom: Side,
    /// The colors of the board.
    pub theme: Theme,
    /// Puts each color's letter on its pieces and squares, for color-blind viewers.
    pub color_letters: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { bottom: Side::One, theme: Theme::default(), color_letters: false }
    }
}

/// A board to draw, and what to point out on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// What stands where.
    pub board: Board,
    /// Who holds what, by side. Any beyond the fourth is left out.
    pub camps: Vec<Camp>,
    /// How it looks.
    pub style: Style,
    /// From where to where the arrow goes. The same square twice is a defection in place.
    pub last_move: Option<(Square, Square)>,
    /// Red arrows, each from an attacker to its target.
    pub attacks: Vec<(Square, Square)>,
    /// What is pointed out.
    pub marks: Vec<(Square, Mark)>,
    /// The picture is cropped to these squares and their neighbors, if that leaves much out. With none, it is whole.
    pub focus: Bitboard,
}

/// What one side holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Camp {
    /// Its king's color.
    pub owned: Color,
    /// The other colors that it moves.
    pub controlled: ColorSet,
    /// Whether its strip is lit.
    pub is_to_move: bool,
    /// Whether its king shows the alarm.
    pub is_in_check: bool,
}

impl Camp {
    /// A side that is neither to move nor in check.
    pub fn new(owned: Color, controlled: ColorSet) -> Self {
        Self { owned, controlled, is_to_move: false, is_in_check: false }
    }
}

/// A way to point a square out. None hides the color of a colored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The piece that is being talked about.
    Selected,
    /// A place to go, or a piece that can.
    Option,
    /// The same, with the number of the button that chooses it.
    Numbered(u8),
    /// Something that the opponent can take.
    Danger,
}

impl Scene {
    /// A position, with any check pointed out and nothing else.
    pub fn new(position: &Position) -> Self {
        let (mover, checkers) = (position.turn(), position.checkers());
        let camp = |side| Camp {
            is_to_move: side == mover,
            is_in_check: side == mover && !checkers.is_empty(),
            ..Camp::new(position.owned(side), position.controlled(side))
        };
        Self {
            board: position.board().clone(),
            camps: Side::ALL.map(camp).into(),
            style: Style::default(),
            last_move: None,
            attacks: checkers.into_iter().map(|checker| (checker, position.king(mover))).collect(),
            marks: Vec::new(),
            focus: Bitboard::EMPTY,
        }
    }

    /// The place in `camps` of the side that moves a color.
    pub fn camp_of(&self, color: Color) -> Option<usize> {
        self.camps.iter().take(4).position(|camp| camp.owned == color || camp.controlled.contains(color))
    }

    /// Lights no side's strip, as when the game is over.
    pub fn at_rest(mut self) -> Self {
        self.camps.iter_mut().for_each(|camp| camp.is_to_move = false);
        self
    }
}
