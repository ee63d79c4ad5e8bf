//! How the game for two ends. `earlier` holds the positions since the last capture or pawn move.

use super::Position;
use crate::{DrawClaim, Outcome, PositionKey, Status};

impl Position {
    pub(crate) fn outcome(&self, earlier: &[PositionKey]) -> Option<Outcome> {
        match self.status() {
            Status::Checkmate => Some(Outcome::Checkmate((!self.turn).into())),
            Status::Stalemate => Some(Outcome::Stalemate),
            _ if self.board.occupied().len() == 2 => Some(Outcome::BareKings),
            _ if self.key().occurrences_after(earlier) >= 5 => Some(Outcome::FivefoldRepetition),
            _ if earlier.len() >= 2 * 75 => Some(Outcome::SeventyFiveMoves),
            _ => None,
        }
    }

    pub(crate) fn draw_claim(&self, earlier: &[PositionKey]) -> Option<DrawClaim> {
        if self.key().occurrences_after(earlier) >= 3 {
            Some(DrawClaim::ThreefoldRepetition)
        } else if earlier.len() >= 2 * 50 {
            Some(DrawClaim::FiftyMoves)
        } else {
            None
        }
    }
}
