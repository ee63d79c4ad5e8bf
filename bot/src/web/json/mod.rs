//! What the page is sent. It knows no rules, so all that it shows or offers is worked out here.

pub mod frame;
pub mod game;
pub mod home;
pub mod note;
pub mod premoves;
pub mod steps;

use sovereign_data::{Game, Reason};
use sovereign_rules::{Piece, Placing, Side, Square};

/// A piece's code, as in a FEN and as its drawing is named.
pub fn code(piece: Piece) -> String {
    format!("{}{}", piece.color.letter(), piece.role.letter())
}

fn arrow((from, to): (Square, Square)) -> [String; 2] {
    [from.to_string(), to.to_string()]
}

/// How a game has ended for the player of a side, or with `None` for an onlooker.
fn verdict(game: &Game, reader: Option<Side>) -> &'static str {
    let is_decided =
        game.finish.is_some_and(|finish| finish.winner.is_some() || finish.reason == Reason::DoubleForfeit);
    match game.placing(reader.unwrap_or(Side::One)) {
        None => "aborted",
        Some(_) if reader.is_none() => {
            if is_decided {
                "over"
            } else {
                "drawn"
            }
        }
        Some(Placing::Win) => "won",
        Some(Placing::Tie) => "drawn",
        Some(Placing::Loss | Placing::Left) => "lost",
    }
}
