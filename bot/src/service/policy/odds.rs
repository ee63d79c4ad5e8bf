//! Head starts that even out two players. A game's odds are known by its start position, and stored nowhere else.

use sovereign_rules::{Piece, Position, Side, Square};
use strum::VariantArray;

/// What the stronger player gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Odds {
    Knight,
    Rook,
    Queen,
    /// The other side begins with a pawn on its navy square.
    Army,
}

impl Odds {
    /// The position in which this side gives these odds.
    pub fn start(self, giver: Side) -> Position {
        let (emptied, filled) = match (self, giver == Side::One) {
            (Self::Knight, true) => ("f1", ""),
            (Self::Rook, true) => ("e1", ""),
            (Self::Queen, true) => ("h1", ""),
            (Self::Army, true) => ("l15", "l12"),
            (Self::Knight, false) => ("f16", ""),
            (Self::Rook, false) => ("e16", ""),
            (Self::Queen, false) => ("h16", ""),
            (Self::Army, false) => ("e2", "e5"),
        };
        let usual = Position::start();
        let piece_at = |square: Square| match square.to_string() {
            name if name == emptied => None,
            name if name == filled => usual.board().piece_at(emptied.parse().ok()?),
            _ => usual.board().piece_at(square),
        };
        let board = board_field(|square| {
            piece_at(square).map(|piece: Piece| format!("{}{}", piece.color.letter(), piece.role.letter()))
        });
        let fen = usual.to_string();
        // The castling right of a rook that is gone is dropped as the FEN is read.
        format!("{board} {}", fen.split_once(' ').unwrap_or_default().1)
            .parse()
            .expect("the tests read every odds")
    }

    /// The odds that a start position gives, and the side that gives them.
    pub fn of(start: &Position) -> Option<(Self, Side)> {
        let mut all = Self::VARIANTS.iter().flat_map(|&odds| [(odds, Side::One), (odds, Side::Two)]);
        all.find(|&(odds, giver)| odds.start(giver) == *start)
    }
}

/// The first field of a FEN, from the code of the piece on each square.
pub fn board_field(code_at: impl Fn(Square) -> Option<String>) -> String {
    let codes: Vec<_> = Square::all().map(code_at).collect();
    let rank = |rank: &[Option<String>]| -> String {
        let runs = rank.chunk_by(|one, other| one.is_none() && other.is_none());
        runs.map(|run| run[0].clone().unwrap_or_else(|| run.len().to_string())).collect()
    };
    codes.chunks(16).rev().map(rank).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use sovereign_rules::{Color, Role};

    use super::*;

    #[test]
    fn each_odds_takes_one_piece_from_the_giver_or_gives_navy_to_the_other_side() {
        for (giver, other, color) in
            [(Side::One, Side::Two, Color::White), (Side::Two, Side::One, Color::Black)]
        {
            for (odds, role) in
                [(Odds::Knight, Role::Knight), (Odds::Rook, Role::Rook), (Odds::Queen, Role::Queen)]
            {
                let (usual, start) = (Position::start(), odds.start(giver));
                let gone = usual.board().pieces_on(usual.board().occupied() & !start.board().occupied());
                assert_eq!(gone.map(|(_, piece)| piece).collect::<Vec<_>>(), [Piece::new(color, role)]);
                assert_eq!(Odds::of(&start), Some((odds, giver)));
            }
            assert_eq!(Odds::Army.start(giver).controller(Color::Navy), Some(other));
        }
        assert_eq!(Odds::of(&Position::start()), None);
    }
}
