//! Counts one side's terms of the evaluation, in either game.

use sovereign_rules::{Bitboard, Board, Color, Piece, Role, Square};

use crate::armies::{Prizes, value};
use crate::field::Field;
use crate::weights::{TERMS, Term};

/// One side's terms.
#[derive(Default)]
pub(crate) struct Tally {
    pub terms: [i32; TERMS],
    pub attacks: Bitboard,
    /// The colored squares that a pawn is one step from.
    steps: Bitboard,
}

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, term: Term, amount: i32) {
        self.terms[term as usize] += amount;
    }

    /// What the side has, and its pressure on the king zones in `their_zone`.
    #[inline(always)]
    pub fn pieces<P: Field>(&mut self, position: &P, side: P::Side, prizes: &Prizes, their_zone: Bitboard) {
        const OWNED: [Term; 5] =
            [Term::OwnedPawn, Term::OwnedKnight, Term::OwnedBishop, Term::OwnedRook, Term::OwnedQueen];
        const BORROWED: [Term; 5] = [
            Term::BorrowedPawn,
            Term::BorrowedKnight,
            Term::BorrowedBishop,
            Term::BorrowedRook,
            Term::BorrowedQueen,
        ];

        let Some(owned) = position.owned(side) else { return };
        let (board, ours, own_zone) = (position.board(), position.pieces(side), around_king(position, side));
        let (mut besiegers, mut nearest_prize) = (0, 0);
        self.attacks = own_zone;
        for square in ours {
            let Some(piece) = board.piece_at(square).filter(|piece| piece.role != Role::King) else {
                continue;
            };
            self.add(if piece.color == owned { OWNED } else { BORROWED }[piece.role as usize], 1);
            let attacks = board.attacks(square, piece);
            self.attacks |= attacks;
            if !(attacks & their_zone).is_empty() {
                besiegers += 1;
                self.add(Term::KingPressure, (attacks & their_zone).len() as i32);
            }
            if piece.role != Role::Pawn {
                self.add(Term::Mobility, (attacks & !ours).len() as i32);
            } else if square.color().is_none() {
                nearest_prize = nearest_prize.max(self.pawn(board, square, piece.color, prizes));
            }
        }
        self.add(Term::RaceNear, nearest_prize);
        self.add(Term::KingSiege, besiegers.min(6) * besiegers.min(6));
        self.add(Term::KingShield, (own_zone & board.occupied() & !position.enemies(side)).len() as i32);
        self.add(Term::KingExposure, position.king(side).map_or(0, Square::ring) as i32);
        self.add(Term::OwnedCoveted, i32::from(!(owned.squares() & position.enemies(side)).is_empty()));
    }

    /// Counts a pawn that is free to advance, and returns the best prize two steps from it.
    #[inline(always)]
    fn pawn(&mut self, board: &Board, square: Square, color: Color, prizes: &Prizes) -> i32 {
        let steps = steps_to_zone(square);
        self.add(Term::PawnProgress, 8 - steps);
        match steps {
            1 => self.add(Term::PawnOneStepOut, 1),
            2 => self.add(Term::PawnTwoStepsOut, 1),
            3 => self.add(Term::PawnThreeStepsOut, 1),
            _ => {}
        }
        if square.ring() < 2 {
            return 0;
        }
        let next = board.pawn_steps(square) & !board.closed() & !color.squares();
        self.steps |= next;
        let mut best = 0;
        for first in next {
            for second in board.pawn_steps(first) & Bitboard::COLORED & !board.closed() & !color.squares() {
                best = best.max(prizes.on(second));
            }
        }
        best
    }

    /// The links that the side holds, the race for those that nobody does, and loose pieces.
    #[inline(always)]
    pub fn contested_squares<P: Field>(
        &mut self,
        position: &P,
        side: P::Side,
        prizes: &Prizes,
        attacked: Bitboard,
    ) {
        let (board, ours) = (position.board(), position.pieces(side));
        let defended = self.attacks;
        for (square, link) in board.pieces_on(ours & Bitboard::COLORED) {
            let (prize, is_attacked, is_defended) =
                (prizes.on(square), attacked.contains(square), defended.contains(square));
            self.add(Term::LinkAttacked, prize * i32::from(is_attacked));
            self.add(Term::LinkDefended, prize * i32::from(is_defended));
            self.add(Term::LinkLoose, prize * i32::from(is_attacked && !is_defended));
            self.add(Term::LinkBorrowed, prize * i32::from(Some(link.color) != position.owned(side)));
            self.add(Term::LinkTiedDown, value(link.role) * i32::from(prize > 0));
        }
        let open = Bitboard::COLORED & !board.occupied() & !board.closed() & (defended | self.steps);
        let (mut won, mut contested) = (0, 0);
        for square in open {
            if attacked.contains(square) {
                contested += prizes.on(square);
            } else {
                // Only one can be taken at a time.
                won = prizes.on(square).max(won) + prizes.on(square).min(won) / 4;
            }
        }
        self.add(Term::RaceWon, won);
        self.add(Term::RaceContested, contested);
        for (_, piece) in board.pieces_on(ours & attacked & !defended) {
            self.add(Term::Hanging, value(piece.role));
        }
    }
}

/// The squares that a side's king attacks.
#[inline(always)]
fn around_king<P: Field>(position: &P, side: P::Side) -> Bitboard {
    match (position.king(side), position.owned(side)) {
        (Some(king), Some(color)) => position.board().attacks(king, Piece::new(color, Role::King)),
        _ => Bitboard::EMPTY,
    }
}

/// Those and its own.
#[inline(always)]
pub(crate) fn king_zone<P: Field>(position: &P, side: P::Side) -> Bitboard {
    around_king(position, side) | position.king(side).map_or(Bitboard::EMPTY, Bitboard::from)
}

/// How many single steps a pawn is from promoting.
#[inline(always)]
pub(crate) fn steps_to_zone(square: Square) -> i32 {
    let short_of_zone = |line: usize| 6 - line.min(15 - line).min(6) as i32;
    short_of_zone(square.file().index()) + short_of_zone(square.rank().index())
}
