//! Generates the legal moves, with pins and checks worked out once a position.
//!
//! That is sound because an ordinary move never adds to the opponent's forces. It takes from them
//! only by a capture on a colored square, which may end a check or a pin from afar. Such captures,
//! and the regime changes that may hand the opponent an army, have the opponent's control traced
//! afresh. No move is played out.

mod king;

use super::Position;
use crate::control::Forces;
use crate::cpu::for_this_cpu;
use crate::movegen::{Count, Mover, Sink, Toward};
use crate::{Bitboard, Board, Color, Move, Role, Square, attacks};

impl Position {
    /// Every legal turn, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        self.push_legal_moves(&mut moves);
        moves
    }

    /// Appends every legal turn to `moves`, so that a search can reuse its list.
    pub fn push_legal_moves(&self, moves: &mut Vec<Move>) {
        generate_here(self, moves);
    }

    /// Appends the legal turns that promote a pawn or end on one of `targets`.
    pub fn push_legal_moves_to(&self, targets: Bitboard, moves: &mut Vec<Move>) {
        generate_here(self, &mut Toward { targets, moves });
    }

    pub(crate) fn count_legal_moves(&self) -> u64 {
        let mut count = Count::default();
        generate_here(self, &mut count);
        count.total()
    }
}

for_this_cpu! {
    fn generate_here<S: Sink>(position: &Position, sink: &mut S) {
        generate(position, sink);
    }
}

#[inline(always)]
pub(crate) fn generate(position: &Position, sink: &mut impl Sink) {
    let generator = Generator::new(position);
    let others = generator.ours & !Bitboard::from(generator.king);
    let free = if generator.in_check { Bitboard::EMPTY } else { others & !generator.pinned };
    generator.free_moves(free, sink);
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
    owned: Color,
    ours: Bitboard,
    theirs: Bitboard,
    open: Bitboard,
    in_check: bool,
    /// Where a piece ends every check, by capturing or blocking.
    parries: Bitboard,
    pinned: Bitboard,
}

impl Mover for Generator<'_> {
    #[inline(always)]
    fn board(&self) -> &Board {
        self.board
    }

    #[inline(always)]
    fn theirs(&self) -> Bitboard {
        self.theirs
    }

    #[inline(always)]
    fn open(&self) -> Bitboard {
        self.open
    }

    #[inline(always)]
    fn may_crown(&self, from: Square, to: Square, color: Color) -> bool {
        self.is_safe_after(to, color, Bitboard::from(from) | self.king.into(), to)
    }
}

impl<'a> Generator<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let board = position.board();
        let king = position.king(position.turn());
        let ours = position.pieces(position.turn());
        let theirs = position.pieces(!position.turn());
        let hostile = board.able_to_land(king, theirs);

        let mut checkers = hostile & board.leapers_onto(king);
        let mut lines_of_check = Bitboard::EMPTY;
        let mut pinned = Bitboard::EMPTY;
        let aimed = hostile & board.sliders_aimed_at(king);
        if !aimed.is_empty() {
            for slider in aimed {
                let line = attacks::between(king, slider);
                let blockers = line & board.occupied();
                match blockers.len() {
                    0 => (checkers, lines_of_check) = (checkers | slider.into(), lines_of_check | line),
                    1 => pinned |= blockers,
                    _ => {}
                }
            }
        }
        let parries = match checkers {
            _ if checkers.is_empty() => Bitboard::FULL,
            _ if checkers.len() == 1 => checkers | lines_of_check,
            _ => Bitboard::EMPTY,
        };
        let open = (!board.occupied() | theirs) & !board.closed();
        Self {
            position,
            board,
            king,
            owned: position.owned(position.turn()),
            ours,
            theirs,
            open,
            in_check: !checkers.is_empty(),
            parries,
            pinned,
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
                Role::Pawn => self.pawn(from, piece.color, destinations, safe, sink),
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
        let mut saving = Bitboard::EMPTY;
        for to in links {
            if self.is_safe_after(if from == self.king { to } else { self.king }, self.owned, from.into(), to)
            {
                saving |= to.into();
            }
        }
        saving
    }

    /// Whether a king of `color` on `king` is safe once `vacated` is empty and the mover has a
    /// piece on `to`.
    #[inline(always)]
    fn is_safe_after(&self, king: Square, color: Color, vacated: Bitboard, to: Square) -> bool {
        let occupied = self.board.occupied() & !vacated | to.into();
        self.board.attackers(king, self.theirs_after(color, vacated | to.into()), occupied).is_empty()
    }

    /// The opponent's pieces once the mover owns `color`, and what stood on `gone` has left.
    #[inline(always)]
    fn theirs_after(&self, color: Color, gone: Bitboard) -> Bitboard {
        let cuts_a_chain = !(gone & self.theirs & Bitboard::COLORED).is_empty();
        if cuts_a_chain || color != self.owned && self.owned_is_coveted() {
            Forces::trace_without(self.board, self.position.owned(!self.position.turn()), color, gone).pieces
        } else {
            self.theirs & !gone
        }
    }

    /// Whether the opponent stands on the owned color, and so would get it after a regime change.
    #[inline(always)]
    fn owned_is_coveted(&self) -> bool {
        !(self.owned.squares() & self.theirs).is_empty()
    }
}
