//! The part of the board that a picture shows.

use std::ops::Range;

use sovereign_rules::{Bitboard, Square};

const LINES: u32 = 16;
const SMALLEST: u32 = 6;
/// A crop any larger would gain too little to be worth losing one's bearings.
const LARGEST: u32 = 13;

/// An edge of the board, clockwise from rank 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    South,
    West,
    North,
    East,
}

impl Edge {
    /// A square's column and row with this edge below.
    pub fn place_of(self, square: Square) -> (u32, u32) {
        let (file, rank) = (square.file().index() as u32, square.rank().index() as u32);
        match self {
            Self::South => (file, 15 - rank),
            Self::West => (15 - rank, 15 - file),
            Self::North => (15 - file, rank),
            Self::East => (rank, file),
        }
    }
}

/// Columns and rows as the viewer sees them, from the top left of the whole board.
pub(crate) struct Window {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
    bottom: Edge,
}

/// From the line before the first of these to the one after the last.
fn span_with_margin(lines: impl Iterator<Item = u32> + Clone) -> Option<Range<u32>> {
    let (first, last) = (lines.clone().min()?, lines.max()?);
    Some(first.saturating_sub(1)..LINES.min(last + 2))
}

/// Grows evenly on both sides, as far as the board allows.
fn widened(lines: Range<u32>, size: u32) -> Range<u32> {
    let growth = size - lines.len() as u32;
    let start = lines.start.saturating_sub(growth / 2).min(LINES - size);
    start..start + size
}

impl Window {
    /// A square window, with a square's margin around the focus where there is room.
    pub fn around(focus: Bitboard, bottom: Edge) -> Self {
        let whole = Self { columns: 0..LINES, rows: 0..LINES, bottom };
        let places = || focus.into_iter().map(|square| bottom.place_of(square));
        let Some(columns) = span_with_margin(places().map(|(column, _)| column)) else { return whole };
        let Some(rows) = span_with_margin(places().map(|(_, row)| row)) else { return whole };
        let size = (columns.len().max(rows.len()) as u32).max(SMALLEST);
        if size > LARGEST {
            return whole;
        }
        Self { columns: widened(columns, size), rows: widened(rows, size), bottom }
    }

    pub fn size(&self) -> u32 {
        self.columns.len() as u32
    }

    /// A square's column and row in the window, if it is in it.
    pub fn locate(&self, square: Square) -> Option<(u32, u32)> {
        let (column, row) = self.bottom.place_of(square);
        (self.columns.contains(&column) && self.rows.contains(&row))
            .then(|| (column - self.columns.start, row - self.rows.start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_square_and_holds_its_focus() {
        for (one, other) in Square::all().flat_map(|one| Square::all().map(move |other| (one, other))) {
            let window = Window::around([one, other].into_iter().collect(), Edge::West);
            assert!(window.locate(one).is_some() && window.locate(other).is_some());
            assert!(
                window.columns.len() == window.rows.len() && window.columns.end.max(window.rows.end) <= 16
            );
        }
    }
}
