//! Four-player positions as text.

use std::{fmt, str::FromStr};

use super::Position;
use super::castling::{KING_HOMES, Rights};
use crate::fen::{read_board, write_board};
use crate::setup::check_squares;
use crate::{Board, Color, FenError, PositionError, Role, Side, Standing};

impl Position {
    /// What follows the word `royale`, if a text begins with it.
    pub(crate) fn after_keyword(text: &str) -> Option<&str> {
        let (word, rest) = text.trim_start().split_at_checked("royale".len())?;
        word.eq_ignore_ascii_case("royale").then_some(rest)
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let fields: Vec<_> = Self::after_keyword(text).unwrap_or(text).split_whitespace().collect();
        let [board, turn, one, two, three, four, castling, turns_played] = fields[..] else {
            let is_start = fields.is_empty() && Self::after_keyword(text).is_some();
            return if is_start { Ok(Self::start()) } else { Err(FenError::RoyaleFieldCount(fields.len())) };
        };
        let mut position = Self {
            board: read_board(board)?,
            forces: Default::default(),
            turn: turn.parse().ok().and_then(Side::from_number).ok_or(FenError::RoyaleTurn)?,
            standings: [read_side(one, 1)?, read_side(two, 2)?, read_side(three, 3)?, read_side(four, 4)?],
            castling: read_castling(castling).ok_or(FenError::RoyaleCastling)?,
            turns_played: turns_played.parse().or(Err(FenError::TurnsPlayed))?,
        };
        enthrone(&position.board, &mut position.standings)?;
        if position.standing(position.turn) == Standing::Left {
            return Err(PositionError::MoverHasLeft.into());
        }
        check_squares(&position.board)?;
        position.drop_idle_castling();
        position.trace_control();
        Ok(position)
    }
}

/// With no king yet.
fn read_side(text: &str, number: u8) -> Result<Standing, FenError> {
    let color = |letter: &str| letter.parse().ok().and_then(Color::from_letter);
    let standing = match text.strip_suffix('*') {
        _ if text == "-" => Some(Standing::Left),
        Some(letter) => color(letter).map(Standing::Escaped),
        None => color(text).map(Standing::Interregnum),
    };
    standing.ok_or(FenError::RoyaleColor(number))
}

fn read_castling(text: &str) -> Option<Rights> {
    if text == "-" {
        return Some(Rights::default());
    }
    text.split(',').try_fold(Rights::default(), |rights, square| rights.with(square.parse().ok()?))
}

/// Gives each king to the side that owns its color.
fn enthrone(board: &Board, standings: &mut [Standing; 4]) -> Result<(), PositionError> {
    let owners = |color| standings.iter().filter(move |standing| standing.owned() == Some(color));
    if let Some(shared) = Color::ALL.into_iter().find(|&color| owners(color).count() > 1) {
        return Err(PositionError::SharedColor(shared));
    }
    board.by_role(Role::King).first().ok_or(PositionError::NoKing)?;
    for (square, king) in board.pieces_on(board.by_role(Role::King)) {
        match standings.iter_mut().find(|standing| standing.owned() == Some(king.color)) {
            Some(vacant @ Standing::Interregnum(_)) => *vacant = Standing::Reigning(king.color, square),
            Some(Standing::Escaped(_)) => return Err(PositionError::EscapedKing(square)),
            Some(_) => return Err(PositionError::ExtraKing(square)),
            None => return Err(PositionError::UnownedKing(square)),
        }
    }
    Ok(())
}

impl Position {
    fn drop_idle_castling(&mut self) {
        for rook in self.castling.rooks().filter(|&rook| !self.board.by_role(Role::Rook).contains(rook)) {
            self.castling.disturb(rook);
        }
        for (side, home) in Side::ALL.into_iter().zip(KING_HOMES) {
            if self.standing(side).king() != Some(home) {
                self.castling.forfeit(side);
            }
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("royale ")?;
        write_board(f, &self.board)?;
        write!(f, " {}", self.turn.number())?;
        for standing in self.standings {
            let star = if matches!(standing, Standing::Escaped(_)) { "*" } else { "" };
            write!(f, " {}{star}", standing.owned().map_or('-', Color::letter))?;
        }
        let rooks: Vec<_> = self.castling.rooks().map(|rook| rook.to_string()).collect();
        write!(f, " {} {}", if rooks.is_empty() { "-".into() } else { rooks.join(",") }, self.turns_played)
    }
}
