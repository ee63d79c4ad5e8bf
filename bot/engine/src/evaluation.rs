//! Judges a quiet position: a weighted sum of terms, each side's less the other's.

use sovereign_rules::{Bitboard, BySide, Color, Piece, Position, Role, Side, Square};

use crate::armies::{Node, Prizes, value};
use crate::weights::{TERMS, Term, Weights};

/// A lead from which the game is only a matter of giving mate.
const WINNING: i32 = 900;
/// A side with no more than this, in pawns, is down to its king.
const BARE: i32 = 6;

/// How much of each term the side to move has, less its opponent's.
pub fn terms(position: &Position) -> [i32; TERMS] {
    let node = Node::new(position.clone());
    count_terms(&node, &node.prizes())
}

/// For the side to move, in hundredths of a pawn.
pub(crate) fn evaluate(node: &Node, prizes: &Prizes, weights: &Weights) -> i32 {
    let balance: i32 =
        count_terms(node, prizes).iter().zip(weights).map(|(amount, weight)| amount * weight).sum();
    match balance {
        WINNING.. => close_in(node, node.position.turn(), balance),
        _ if balance <= -WINNING => -close_in(node, !node.position.turn(), -balance),
        _ => balance,
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn count_terms(node: &Node, prizes: &Prizes) -> [i32; TERMS] {
    let (position, mover) = (&node.position, node.position.turn());
    let mut tallies = BySide::new(Tally::default(), Tally::default());
    for side in Side::ALL {
        tallies[side].pieces(position, side, prizes);
    }
    let reach = BySide::new(tallies[Side::One].reach, tallies[Side::Two].reach);
    for side in Side::ALL {
        tallies[side].contested_squares(position, side, prizes, &reach);
    }
    tallies[mover].add(Term::Tempo, 1);
    std::array::from_fn(|term| tallies[mover].terms[term] - tallies[!mover].terms[term])
}

/// One side's terms.
#[derive(Default)]
struct Tally {
    terms: [i32; TERMS],
    reach: Reach,
}

#[derive(Clone, Copy, Default)]
struct Reach {
    attacks: Bitboard,
    /// The colored squares that a pawn is one step from.
    steps: Bitboard,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, term: Term, amount: i32) {
        self.terms[term as usize] += amount;
    }

    #[inline(always)]
    fn pieces(&mut self, position: &Position, side: Side, prizes: &Prizes) {
        const OWNED: [Term; 5] =
            [Term::OwnedPawn, Term::OwnedKnight, Term::OwnedBishop, Term::OwnedRook, Term::OwnedQueen];
        const BORROWED: [Term; 5] = [
            Term::BorrowedPawn,
            Term::BorrowedKnight,
            Term::BorrowedBishop,
            Term::BorrowedRook,
            Term::BorrowedQueen,
        ];

        let (board, ours, owned) = (position.board(), position.pieces(side), position.owned(side));
        let around = |side| board.attacks(position.king(side), Piece::new(position.owned(side), Role::King));
        let (own_zone, their_zone) = (around(side), around(!side) | position.king(!side).into());
        let (mut besiegers, mut nearest_prize) = (0, 0);
        self.reach.attacks = own_zone;
        for square in ours {
            let Some(piece) = board.piece_at(square).filter(|piece| piece.role != Role::King) else {
                continue;
            };
            self.add(if piece.color == owned { OWNED } else { BORROWED }[piece.role as usize], 1);
            let attacks = board.attacks(square, piece);
            self.reach.attacks |= attacks;
            if !(attacks & their_zone).is_empty() {
                besiegers += 1;
                self.add(Term::KingPressure, (attacks & their_zone).len() as i32);
            }
            if piece.role != Role::Pawn {
                self.add(Term::Mobility, (attacks & !ours).len() as i32);
            } else if square.color().is_none() {
                nearest_prize = nearest_prize.max(self.pawn(position, square, piece.color, prizes));
            }
        }
        self.add(Term::RaceNear, nearest_prize);
        self.add(Term::KingSiege, besiegers.min(6) * besiegers.min(6));
        self.add(Term::KingShield, (own_zone & board.occupied() & !position.pieces(!side)).len() as i32);
        self.add(Term::KingExposure, position.king(side).ring() as i32);
        self.add(Term::OwnedCoveted, i32::from(!(owned.squares() & position.pieces(!side)).is_empty()));
    }

    /// Counts a pawn that is free to advance, and returns the best prize two steps from it.
    #[inline(always)]
    fn pawn(&mut self, position: &Position, square: Square, color: Color, prizes: &Prizes) -> i32 {
        let short_of_zone = |line: usize| 6 - line.min(15 - line).min(6) as i32;
        let steps = short_of_zone(square.file().index()) + short_of_zone(square.rank().index());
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
        let board = position.board();
        let next = board.pawn_steps(square) & !board.closed() & !color.squares();
        self.reach.steps |= next;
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
    fn contested_squares(&mut self, position: &Position, side: Side, prizes: &Prizes, reach: &BySide<Reach>) {
        let (board, ours) = (position.board(), position.pieces(side));
        let (defended, attacked) = (reach[side].attacks, reach[!side].attacks);
        for (square, link) in board.pieces_on(ours & Bitboard::COLORED) {
            let (prize, is_attacked, is_defended) =
                (prizes.on(square), attacked.contains(square), defended.contains(square));
            self.add(Term::LinkAttacked, prize * i32::from(is_attacked));
            self.add(Term::LinkDefended, prize * i32::from(is_defended));
            self.add(Term::LinkLoose, prize * i32::from(is_attacked && !is_defended));
            self.add(Term::LinkBorrowed, prize * i32::from(link.color != position.owned(side)));
            self.add(Term::LinkTiedDown, value(link.role) * i32::from(prize > 0));
        }
        let open = Bitboard::COLORED & !board.occupied() & !board.closed() & (defended | reach[side].steps);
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

/// Adds to a winning lead what brings the mate nearer, once the other king is nearly alone.
fn close_in(node: &Node, winner: Side, lead: i32) -> i32 {
    let position = &node.position;
    let colors_of = |side| position.controlled(side).iter().chain([position.owned(side)]);
    if colors_of(!winner).map(|color| node.material(color)).sum::<i32>() > BARE {
        return lead;
    }
    let (board, prey) = (position.board(), position.king(!winner));
    let hunters = position.pieces(winner) & !board.by_role(Role::Pawn);
    let nearness: i32 = hunters.into_iter().map(|hunter| 15 - hunter.distance(prey) as i32).sum();
    let cornering = 70 * (7 - prey.ring() as i32)
        + 4 * nearness
        + 10 * (15 - position.king(winner).distance(prey) as i32);

    // One army cannot touch a king on its own two squares. It takes a second color, or keeping
    // the king away.
    let mut armed = colors_of(winner)
        .filter(|&color| !(hunters & board.by_color(color) & !board.by_role(Role::King)).is_empty());
    let (Some(only), None) = (armed.next(), armed.next()) else { return lead + cornering };
    match only.squares().into_iter().map(|shelter| shelter.distance(prey)).min() {
        Some(0) => lead / 8,
        Some(steps @ 1..=4) => lead + cornering - 100 * (5 - steps as i32),
        _ => lead + cornering,
    }
}
