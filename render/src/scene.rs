//! A picture as plain data. It needs no legal position, and takes up to four sides.

use sovereign_rules::{Bitboard, Board, Color, ColorSet, Piece, Placing, Position, Role, Side, Square, Turn};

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
    /// Blue arrows, for moves that might be played.
    pub candidates: Vec<(Square, Square)>,
    /// The number of the last move, or else of the one to come.
    pub move_number: Option<u32>,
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
    /// How the game has ended for it.
    pub placing: Option<Placing>,
}

impl Camp {
    /// A side that is neither to move nor in check.
    pub fn new(owned: Option<Color>, controlled: ColorSet) -> Self {
        Self { owned, controlled, is_to_move: false, is_in_check: false, placing: None }
    }

    pub(crate) fn is_winner(&self) -> bool {
        self.placing == Some(Placing::Win)
    }
}

/// A way to point a square out. None hides the color of a colored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The piece that is being talked about.
    Selected,
    /// A place to go, or a piece that can.
    Option,
    /// The same, with the square's name where that hides no piece.
    Named(Square),
    /// The end of a candidate's arrow.
    Lettered(char),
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
            candidates: Vec::new(),
            move_number: Some(position.move_number()),
            marks: Vec::new(),
            focus: Bitboard::EMPTY,
        }
    }

    /// The position after a turn, with that turn marked.
    pub fn after(turn: &Turn) -> Self {
        Self {
            last_move: turn.squares(),
            move_number: Some(turn.before().move_number()),
            ..Self::new(turn.after())
        }
    }

    /// The place in `camps` of the side that moves a color.
    pub fn camp_of(&self, color: Color) -> Option<usize> {
        self.camps
            .iter()
            .take(4)
            .position(|camp| camp.owned == Some(color) || camp.controlled.contains(color))
    }

    /// Each army that a camp controls, with the piece that holds it and that piece's square, chain by chain.
    pub fn holders(&self, camp: &Camp) -> Vec<(Color, Piece, Square)> {
        let held_by = |army: Color| {
            camp.controlled.iter().filter_map(move |held| {
                let (square, holder) = self.board.holder(held)?;
                (holder.color == army && Some(held) != camp.owned).then_some((held, holder, square))
            })
        };
        let mut holders = Vec::new();
        let mut to_visit: Vec<_> = camp.owned.into_iter().flat_map(held_by).collect();
        while let Some(link) = to_visit.pop() {
            to_visit.extend(held_by(link.0));
            holders.push(link);
        }
        holders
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

    /// Shows a game that is over, with how that was for each side. An aborted game has no placings.
    pub fn finished(mut self, placings: &[Placing]) -> Self {
        for (&placing, camp) in placings.iter().zip(&mut self.camps) {
            camp.placing = Some(placing);
        }
        self.at_rest()
    }
}
