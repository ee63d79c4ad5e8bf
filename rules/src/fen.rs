//! What both games' positions have in common as text: the board, and the reasons for a refusal.

use std::fmt;

use crate::{Board, Color, File, Piece, PositionError, Rank, Role, Side, Square};

/// Why a text is not the FEN of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// The board has this many ranks.
    #[error("the board needs 16 ranks separated by slashes, not {0}")]
    RankCount(usize),
    /// This rank has too few or too many squares.
    #[error("rank {0} does not add up to 16 squares")]
    RankLength(Rank),
    /// What is written for this square is not a piece.
    #[error("the piece on {0} is not a color letter and a piece letter, such as wq")]
    Piece(Square),
    /// The second field is wrong.
    #[error("the side to move must be 1 or 2")]
    Turn,
    /// The third or fourth field is wrong.
    #[error("side {}'s color must be one color letter, such as w", .0.number())]
    Color(Side),
    /// The fifth field is wrong.
    #[error("the castling rights must be letters from CELNceln, or -")]
    Castling,
    /// The sixth field is wrong.
    #[error("the count of turns played must be a whole number")]
    TurnsPlayed,
    /// Something follows the sixth field.
    #[error("there are more than six fields")]
    ExtraField,
    /// A four-player position has this many fields after `royale`.
    #[error(
        "royale must stand alone or before eight fields, not {0}: the board, the side to move, four colors, \
         the castling squares and the turns played"
    )]
    RoyaleFieldCount(usize),
    /// Its side to move is wrong.
    #[error("the side to move must be 1, 2, 3 or 4")]
    RoyaleTurn,
    /// The color of the side with this number is wrong.
    #[error(
        "side {0}'s color must be a color letter such as w, with * if it has escaped, or - if it has left"
    )]
    RoyaleColor(u8),
    /// Its castling squares are wrong.
    #[error("the castling squares must be ones where a castling rook starts, as in c1,a5, or -")]
    RoyaleCastling,
    /// The text is well formed, but the rules do not allow the position.
    #[error(transparent)]
    Position(#[from] PositionError),
}

pub(crate) fn read_board(text: &str) -> Result<Board, FenError> {
    let count = text.split_terminator('/').count();
    if count != 16 {
        return Err(FenError::RankCount(count));
    }
    let mut board = Board::empty();
    for (rank, text) in Rank::all().rev().zip(text.split('/')) {
        read_rank(&mut board, rank, text)?;
    }
    Ok(board)
}

fn read_rank(board: &mut Board, rank: Rank, mut text: &str) -> Result<(), FenError> {
    let wrong_length = FenError::RankLength(rank);
    let mut files = File::all();
    while !text.is_empty() {
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.len() < text.len() {
            let empty = text[..text.len() - after_digits.len()].parse::<usize>().ok();
            empty.and_then(|count| files.nth(count.checked_sub(1)?)).ok_or(wrong_length)?;
            text = after_digits;
        } else {
            let square = Square::new(files.next().ok_or(wrong_length)?, rank);
            let mut letters = text.chars();
            let color = letters.next().and_then(Color::from_letter);
            let role = letters.next().and_then(Role::from_letter);
            let (color, role) = color.zip(role).ok_or(FenError::Piece(square))?;
            board.put(square, Piece::new(color, role));
            text = letters.as_str();
        }
    }
    files.next().map_or(Ok(()), |_| Err(wrong_length))
}

pub(crate) fn write_board(f: &mut fmt::Formatter<'_>, board: &Board) -> fmt::Result {
    Rank::all().rev().try_for_each(|rank| {
        write_rank(f, board, rank)?;
        f.write_str(if rank.index() == 0 { "" } else { "/" })
    })
}

fn write_rank(f: &mut fmt::Formatter<'_>, board: &Board, rank: Rank) -> fmt::Result {
    let mut empty = 0;
    for file in File::all() {
        let Some(piece) = board.piece_at(Square::new(file, rank)) else {
            empty += 1;
            continue;
        };
        if empty > 0 {
            write!(f, "{}", std::mem::take(&mut empty))?;
        }
        write!(f, "{}{}", piece.color.letter(), piece.role.letter())?;
    }
    if empty > 0 { write!(f, "{empty}") } else { Ok(()) }
}
