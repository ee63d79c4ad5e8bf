//! A picture as plain data. It needs no legal position, and takes up to four sides.

use sovereign_rules::{Bitboard, Board, Color, ColorSet, Position, Role, Side, Square, Turn};

use crate::View;
use crate::window::Edge;

/// A board to draw, and what to point out on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// What stands where.
    pub board: Board,
    /// Who holds what, by side. Any beyond the fourth is left out.
    pub camps: Vec<Camp>,
    /// How it looks.
    pub view: View,
    /// From where to where the arrow goes. The same square twice is a king that defected, or left the board, there.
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
pub struct Camp {
    /// Its own color; `None` once it has left. It may have no king.
    pub owned: Option<Color>,
    /// The other colors that it moves.
    pub controlled: ColorSet,
    /// Whether its strip is lit.
    pub is_to_move: bool,
    /// Whether its king shows the alarm.
    pub is_in_check: bool,
    /// Whether its strip and its king show a trophy.
    pub is_winner: bool,
}

impl Camp {
    /// A side that is neither to move nor in check.
    pub fn new(owned: Option<Color>, controlled: ColorSet) -> Self {
        Self { owned, controlled, is_to_move: false, is_in_check: false, is_winner: false }
    }
}

/// A way to point a square out. None hides the color of a colored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let camp = |side| Camp {
            is_to_move: side == position.turn(),
            is_in_check: !position.checkers(side).is_empty(),
            ..Camp::new(position.owned(side), position.controlled(side))
        };
        let checks = |side| position.checkers(side).into_iter().zip(position.king(side).into_iter().cycle());
        Self {
            board: position.board().clone(),
            camps: position.sides().map(camp).collect(),
            view: View::default(),
            last_move: None,
            attacks: position.sides().flat_map(checks).collect(),
            marks: Vec::new(),
            focus: Bitboard::EMPTY,
        }
    }

    /// The position after a turn, with that turn marked.
    pub fn after(turn: &Turn) -> Self {
        Self { last_move: turn.squares(), ..Self::new(turn.after()) }
    }

    /// The place in `camps` of the side that moves a color.
    pub fn camp_of(&self, color: Color) -> Option<usize> {
        self.camps
            .iter()
            .take(4)
            .position(|camp| camp.owned == Some(color) || camp.controlled.contains(color))
    }

    /// Where a camp's king stands, if it has one.
    pub fn king_of(&self, camp: &Camp) -> Option<Square> {
        (self.board.by_role(Role::King) & self.board.by_color(camp.owned?)).first()
    }

    /// A square's column and row, from the top left, with the board turned as the view asks.
    pub fn place_of(&self, square: Square) -> (u32, u32) {
        self.home_of(self.view.bottom).place_of(square)
    }

    /// How many quarters the board turns counterclockwise, from rank 1 below, to have a side below.
    pub fn quarter_turns(&self, side: Side) -> u8 {
        self.home_of(side) as u8
    }

    /// The edge that a side starts on.
    pub(crate) fn home_of(&self, side: Side) -> Edge {
        match side {
            Side::One => Edge::South,
            Side::Two if self.camps.len() > 2 => Edge::West,
            Side::Three => Edge::East,
            Side::Two | Side::Four => Edge::North,
        }
    }

    /// Lights no side's strip, as when the game is over.
    pub fn at_rest(mut self) -> Self {
        self.camps.iter_mut().for_each(|camp| camp.is_to_move = false);
        self
    }

    /// Shows a game that is over, with its winner if it has one.
    pub fn finished(mut self, winner: Option<Side>) -> Self {
        for (side, camp) in Side::ALL.into_iter().zip(&mut self.camps) {
            camp.is_winner = Some(side) == winner;
        }
        self.at_rest()
    }
}
