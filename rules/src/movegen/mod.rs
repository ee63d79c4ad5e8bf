//! Generates the legal moves, with pins and checks worked out once a position.
//!
//! That is sound because an ordinary move never adds to the opponent's forces. It takes from them
//! only by a capture on a colored square, which may end a check or a pin from afar. Such captures,
//! and the regime changes that may hand the opponent an army, are played out and looked at.

mod king;
mod sink;

use crate::attacks::{self, DIAGONAL, STRAIGHT};
use crate::bitboard::squares_where;
use crate::{Bitboard, Board, Move, Piece, Position, Role, Square, pawns};
pub(crate) use sink::{Count, Sink, Toward};

/// A pawn here is too far out to reach a colored square or the promotion zone.
const OUTSKIRTS: Bitboard = squares_where!(|square| square.ring() < 3);

impl Position {
    /// Every legal turn, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        self.push_legal_moves(&mut moves);
        moves
    }

    /// Appends every legal turn to `moves`, so that a search can reuse its list.
    pub fn push_legal_moves(&self, moves: &mut Vec<Move>) {
        generate(self, moves);
    }

    /// Appends the legal turns that promote a pawn or end on one of `targets`.
    pub fn push_legal_moves_to(&self, targets: Bitboard, moves: &mut Vec<Move>) {
        generate(self, &mut Toward { targets, moves });
    }

    pub(crate) fn count_legal_moves(&self) -> u32 {
        let mut count = Count(0);
        generate(self, &mut count);
        count.0
    }
}

#[inline(always)]
pub(crate) fn generate(position: &Position, sink: &mut impl Sink) {
    let generator = Generator::new(position);
    let others = generator.ours & !Bitboard::from(generator.king);
    let free = if generator.in_check { Bitboard::EMPTY } else { others & !generator.pinned };
    let board = generator.board;

    let outer_pawns = free & board.by_role(Role::Pawn) & OUTSKIRTS;
    generator.outer_pawns(outer_pawns, sink);
    generator.free_pieces(free, Role::Knight, sink);
    generator.free_pieces(free, Role::Bishop, sink);
    generator.free_pieces(free, Role::Rook, sink);
    generator.free_pieces(free, Role::Queen, sink);
    for from in free & board.by_role(Role::Pawn) & !OUTSKIRTS {
        if let Some(pawn) = board.piece_at(from) {
            let destinations = generator.destinations(from, Piece::new(pawn.color, Role::Pawn));
            generator.pawn(from, destinations, destinations, sink);
        }
    }
    if others != free {
        generator.constrained_pieces(others & !free, sink);
    }
    generator.king_steps(sink);
    generator.castling(sink);
    generator.defections(sink);
}

struct Generator<'a> {
    position: &'a Position,
    board: &'a Board,
    king: Square,
    ours: Bitboard,
    theirs: Bitboard,
    /// The empty squares and the opponent's.
    enterable: Bitboard,
    in_check: bool,
    /// Where a piece ends every check, by capturing or blocking.
    parries: Bitboard,
    pinned: Bitboard,
}

impl<'a> Generator<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let board = position.board();
        let king = position.king(position.turn());
        let (ours, theirs) = (position.pieces(position.turn()), position.pieces(!position.turn()));
        let hostile = board.able_to_land(king, theirs);

        let mut checkers = hostile & board.leapers_onto(king);
        let mut lines_of_check = Bitboard::EMPTY;
        let mut pinned = Bitboard::EMPTY;
        for slider in hostile & board.sliders_aimed_at(king) {
            let line = attacks::between(king, slider);
            let blockers = line & board.occupied();
            match blockers.len() {
                0 => {
                    checkers |= slider.into();
                    lines_of_check |= line;
                }
                1 => pinned |= blockers,
                _ => {}
            }
        }
        let parries = match checkers.len() {
            0 => Bitboard::FULL,
            1 => checkers | lines_of_check,
            _ => Bitboard::EMPTY,
        };
        let enterable = !board.occupied() | theirs;
        Self {
            position,
            board,
            king,
            ours,
            theirs,
            enterable,
            in_check: !checkers.is_empty(),
            parries,
            pinned,
        }
    }

    /// Where a piece could go if its king's safety did not matter.
    #[inline(always)]
    fn destinations(&self, from: Square, piece: Piece) -> Bitboard {
        let reach = self.board.reach(from, piece.role);
        let open = match piece.role {
            Role::Pawn => reach & self.theirs | pawns::steps(from, self.board.occupied()),
            _ => reach & self.enterable,
        };
        open & self.board.landing_squares(from, piece.color)
    }

    /// The moves of pieces that no pin or check concerns.
    #[inline(always)]
    fn free_pieces(&self, free: Bitboard, role: Role, sink: &mut impl Sink) {
        for from in free & self.board.by_role(role) {
            if let Some(piece) = self.board.piece_at(from) {
                sink.piece_moves(from, self.destinations(from, Piece::new(piece.color, role)));
            }
        }
    }

    /// Most pawns are free and far from the center, and move as one set a direction.
    #[inline(always)]
    fn outer_pawns(&self, outer: Bitboard, sink: &mut impl Sink) {
        let empty = !self.board.occupied();
        for way in 0..4 {
            let (step, diagonal) = (STRAIGHT[way], DIAGONAL[way]);
            let once = (outer & pawns::STEPPING[way]).shifted(step) & empty;
            let twice = (once & pawns::DOUBLING[way].shifted(step)).shifted(step) & empty;
            sink.pawn_moves(step, once);
            sink.pawn_moves(step.times(2), twice);
            sink.pawn_moves(diagonal, (outer & pawns::CAPTURING[way]).shifted(diagonal) & self.theirs);
        }
    }

    /// A pawn's moves to the `safe` ones of its `destinations`, and its crownings on any of them:
    /// the old king leaves the board, so its safety no longer counts.
    #[inline(always)]
    fn pawn(&self, from: Square, destinations: Bitboard, safe: Bitboard, sink: &mut impl Sink) {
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
            self.play_out(Move::Normal { from, to, promotion: Some(Role::King) }, sink);
        }
    }

    /// The moves of pieces that are pinned, or whose king is in check.
    #[inline(always)]
    fn constrained_pieces(&self, pieces: Bitboard, sink: &mut impl Sink) {
        for from in pieces {
            let Some(piece) = self.board.piece_at(from) else { continue };
            let destinations = self.destinations(from, piece);
            let mut safe = destinations & self.parries;
            if self.pinned.contains(from) {
                safe &= attacks::ray(self.king, from);
            }
            safe |= self.saving_captures(from, destinations & !safe);
            match piece.role {
                Role::Pawn => self.pawn(from, destinations, safe, sink),
                _ => sink.piece_moves(from, safe),
            }
        }
    }

    /// Those of the `doubtful` destinations that save the king by cutting a chain of control.
    #[inline(always)]
    fn saving_captures(&self, from: Square, doubtful: Bitboard) -> Bitboard {
        let links = doubtful & self.theirs & Bitboard::COLORED;
        if links.is_empty() {
            return links;
        }
        links.into_iter().filter(|&to| is_safe(self.position, Move::plain(from, to))).collect()
    }

    #[inline(always)]
    fn play_out(&self, candidate: Move, sink: &mut impl Sink) {
        if is_safe(self.position, candidate) {
            sink.single(candidate);
        }
    }
}

#[inline(never)]
fn is_safe(position: &Position, candidate: Move) -> bool {
    position.play_unchecked(candidate).attackers_of_last_mover().is_empty()
}
