//! Positions as text, in the FEN that Open Sovereign Chess uses.

use std::{fmt, str::FromStr};

use super::castling::{CastlingRights, king_home};
use super::setup::Setup;
use super::{BySide, Position, Side};
use crate::fen::{read_board, write_board};
use crate::{Color, FenError, File, Square};

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let mut fields = text.split_whitespace();
        let mut field = |default| fields.next().unwrap_or(default);
        let setup = Setup {
            board: read_board(field(""))?,
            turn: read_side(field("1")).ok_or(FenError::Turn)?,
            owned: BySide::new(read_color(field("w"), Side::One)?, read_color(field("b"), Side::Two)?),
            castling: read_castling(field("-")).ok_or(FenError::Castling)?,
            turns_played: field("0").parse().map_err(|_| FenError::TurnsPlayed)?,
        };
        if fields.next().is_some() {
            return Err(FenError::ExtraField);
        }
        Ok(setup.into_position()?)
    }
}

fn read_side(text: &str) -> Option<Side> {
    match text {
        "w" => Some(Side::One),
        "b" => Some(Side::Two),
        number => Side::from_number(number.parse().ok()?),
    }
}

fn read_color(text: &str, side: Side) -> Result<Color, FenError> {
    text.parse().ok().and_then(Color::from_letter).ok_or(FenError::Color(side.into()))
}

fn read_castling(text: &str) -> Option<CastlingRights> {
    if text == "-" {
        return Some(CastlingRights::default());
    }
    text.chars().try_fold(CastlingRights::default(), |rights, letter| {
        let side = if letter.is_ascii_uppercase() { Side::One } else { Side::Two };
        let file = File::from_letter(letter.to_ascii_lowercase())?;
        rights.with(Square::new(file, king_home(side).rank()))
    })
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(f, &self.board)?;
        let (one, two) = (self.owned[Side::One].letter(), self.owned[Side::Two].letter());
        write!(f, " {} {one} {two} ", self.turn.number())?;
        for rook in self.castling.rooks() {
            let letter = rook.file().letter();
            let of_side_one = rook.rank() == king_home(Side::One).rank();
            write!(f, "{}", if of_side_one { letter.to_ascii_uppercase() } else { letter })?;
        }
        if self.castling == CastlingRights::default() {
            f.write_str("-")?;
        }
        write!(f, " {}", self.turns_played)
    }
}
