//! Generates the legal moves. Only the question of an escape looks at the king's safety.

use super::Position;
use crate::cpu::for_this_cpu;
use crate::legality::Judge;
use crate::movegen::{Count, Mover, Sink, Toward};
use crate::{Bitboard, Board, Color, Forced, Move, Piece, Role, Square, Standing, attacks};

impl Position {
    /// Every legal move, in no particular order. There is none if the game is over, or a turn is
    /// [forced](Position::forced).
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(128);
        self.push_legal_moves(&mut moves);
        moves
    }

    /// Appends every legal move to `moves`, so that a search can reuse its list.
    pub fn push_legal_moves(&self, moves: &mut Vec<Move>) {
        generate_here(self, moves);
    }

    /// Appends the legal moves that promote a pawn or end on one of `targets`.
    pub fn push_legal_moves_to(&self, targets: Bitboard, moves: &mut Vec<Move>) {
        generate_here(self, &mut Toward { targets, moves });
    }

    /// The turn that the side to move must take, if it has no move in a game that goes on.
    pub fn forced(&self) -> Option<Forced> {
        let mut count = Count::default();
        generate_here(self, &mut count);
        let may_escape = self.standing(self.turn).king().is_some() && self.checkers(self.turn).is_empty();
        (count.total() == 0 && !self.is_over()).then_some(if may_escape {
            Forced::Escape
        } else {
            Forced::Pass
        })
    }
}

for_this_cpu! {
    fn generate_here<S: Sink>(position: &Position, sink: &mut S) {
        generate(position, sink);
    }
}

#[inline(always)]
pub(super) fn generate(position: &Position, sink: &mut impl Sink) {
    let generator = Generator::new(position);
    if !position.is_over() && !generator.must_escape() {
        generator.all_moves(sink);
    }
}

struct Generator<'a> {
    position: &'a Position,
    ours: Bitboard,
    theirs: Bitboard,
    open: Bitboard,
}

impl Mover for Generator<'_> {
    #[inline(always)]
    fn board(&self) -> &Board {
        &self.position.board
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
    fn may_crown(&self, _: Square, _: Square, _: Color) -> bool {
        true
    }
}

impl<'a> Generator<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let board = &position.board;
        let theirs = position.enemies(position.turn);
        let open = (!board.occupied() | theirs) & !board.closed();
        Self { position, ours: position.pieces(position.turn), theirs, open }
    }

    #[inline(always)]
    fn all_moves(&self, sink: &mut impl Sink) {
        let position = self.position;
        let board = self.board();
        self.free_moves(self.ours & !board.by_role(Role::King), sink);
        let Standing::Reigning(owned, king) = position.standing(position.turn) else { return };
        sink.piece_moves(king, self.destinations(king, Piece::new(owned, Role::King)));
        for rook in position.castling.of(position.turn).rooks.into_iter().flatten() {
            let between = attacks::between(king, rook);
            if (between & board.occupied()).is_empty() && self.ours.contains(rook) {
                between.into_iter().for_each(|to| sink.single(Move::Castle { to }));
            }
        }
        for color in position.controlled(position.turn).iter() {
            if king.color() != Some(color) {
                sink.single(Move::Defect { color, step: None });
                continue;
            }
            let changed = position.with_king_in(color);
            let steps = Generator::new(&changed).destinations(king, Piece::new(color, Role::King));
            for to in steps & !board.by_role(Role::King) {
                sink.single(Move::Defect { color, step: Some(to) });
            }
        }
    }

    #[inline(always)]
    fn must_escape(&self) -> bool {
        let position = self.position;
        let board = self.board();
        let Some(king) = position.standing(position.turn).king() else { return false };
        // Any move of a piece that shields the king from nothing is safe, and nearly always there is one.
        let mut shields = Bitboard::from(king);
        for slider in self.theirs & board.sliders_aimed_at(king) {
            shields |= attacks::between(king, slider);
        }
        for from in self.ours & !shields {
            if board.piece_at(from).is_some_and(|piece| !self.destinations(from, piece).is_empty()) {
                return false;
            }
        }
        position.checkers(position.turn).is_empty() && self.has_only_risky_moves()
    }

    #[cold]
    fn has_only_risky_moves(&self) -> bool {
        let mut moves = Vec::new();
        self.all_moves(&mut moves);
        moves.into_iter().all(|legal| self.position.is_risky(legal))
    }
}
