//! How pieces move when their king is no concern, which is the same for two players and four.

use super::Sink;
use crate::attacks::{DIAGONAL, STRAIGHT};
use crate::bitboard::squares_where;
use crate::{Bitboard, Board, Color, Move, Piece, Role, Square, pawns};

/// A pawn here is too far out to reach a colored square or the promotion zone.
const OUTSKIRTS: Bitboard = squares_where!(|square| square.ring() < 3);

/// The side to move, as a generator knows it.
pub(crate) trait Mover {
    fn board(&self) -> &Board;

    /// What it may capture.
    fn theirs(&self) -> Bitboard;

    /// The empty squares and theirs, less those closed by their twin.
    fn open(&self) -> Bitboard;

    /// Whether a pawn that may go to the promotion zone may become a king there.
    fn may_crown(&self, from: Square, to: Square, color: Color) -> bool;

    /// All the moves of `free`, which holds no king.
    #[inline(always)]
    fn free_moves(&self, free: Bitboard, sink: &mut impl Sink) {
        let outer_pawns = free & self.board().by_role(Role::Pawn) & OUTSKIRTS;
        self.outer_pawns(outer_pawns, sink);
        self.free_pieces(free ^ outer_pawns, sink);
    }

    /// Where a piece could go if its king's safety did not matter.
    #[inline(always)]
    fn destinations(&self, from: Square, piece: Piece) -> Bitboard {
        let reach = self.board().reach(from, piece.role);
        let open = match piece.role {
            Role::Pawn => reach & self.theirs() | self.board().pawn_steps(from),
            _ => reach & (!self.board().occupied() | self.theirs()),
        };
        open & self.board().landing_squares(from, piece.color)
    }

    /// The moves of pieces that no pin or check concerns.
    #[inline(always)]
    fn free_pieces(&self, free: Bitboard, sink: &mut impl Sink) {
        for from in free {
            let Some(Piece { color, role }) = self.board().piece_at(from) else { continue };
            let reach = match role {
                // Those that could step twice were among the outer pawns.
                Role::Pawn => {
                    let reach = pawns::captures(from) & self.theirs()
                        | pawns::single_steps(from) & !self.board().occupied();
                    let destinations = reach & self.open() & !color.squares();
                    self.pawn(from, color, destinations, destinations, sink);
                    continue;
                }
                // Twins lie on a diagonal, so only these get from one to the other.
                Role::Bishop | Role::Queen if from.color().is_some() => {
                    sink.piece_moves(from, self.destinations(from, Piece { color, role }));
                    continue;
                }
                _ => self.board().reach(from, role),
            };
            sink.piece_moves(from, reach & self.open() & !color.squares());
        }
    }

    /// Most pawns are free and far from the center, and move as one set a direction.
    #[inline(always)]
    fn outer_pawns(&self, outer: Bitboard, sink: &mut impl Sink) {
        let empty = !self.board().occupied();
        for way in 0..4 {
            let step = STRAIGHT[way];
            let diagonal = DIAGONAL[way];
            let once = (outer & pawns::STEPPING[way]).shifted(step) & empty;
            let twice = (once & pawns::DOUBLING[way].shifted(step)).shifted(step) & empty;
            sink.pawn_moves(step, once);
            sink.pawn_moves(step.times(2), twice);
            let captures = (outer & pawns::CAPTURING[way]).shifted(diagonal) & self.theirs();
            if !captures.is_empty() {
                sink.pawn_moves(diagonal, captures);
            }
        }
    }

    /// A pawn's moves to the `safe` ones of its `destinations`, and its crownings on any of them:
    /// the old king leaves the board, so its safety no longer counts.
    #[inline(always)]
    fn pawn(&self, from: Square, color: Color, destinations: Bitboard, safe: Bitboard, sink: &mut impl Sink) {
        sink.piece_moves(from, safe & !Bitboard::PROMOTION_ZONE);
        let promoting = destinations & Bitboard::PROMOTION_ZONE;
        if promoting.is_empty() {
            return;
        }
        for to in promoting {
            if safe.contains(to) {
                for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight] {
                    sink.single(Move::Normal { from, to, promotion: Some(role) });
                }
            }
            if self.may_crown(from, to, color) {
                sink.single(Move::Normal { from, to, promotion: Some(Role::King) });
            }
        }
    }
}
