//! What the page is sent. It knows no rules, so all that it shows or offers is worked out here.

pub mod frame;
pub mod game;
pub mod note;

use sovereign_rules::{Piece, Square};

/// A piece's code, as in a FEN and as its drawing is named.
pub fn code(piece: Piece) -> String {
    format!("{}{}", piece.color.letter(), piece.role.letter())
}

fn arrow((from, to): (Square, Square)) -> [String; 2] {
    [from.to_string(), to.to_string()]
}
