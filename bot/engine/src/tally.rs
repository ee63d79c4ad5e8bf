//! Counts one side's terms of the evaluation, in either game.

use sovereign_rules::{Bitboard, Board, Center, Color, Piece, Role, Square};

use crate::armies::{Node, value};
use crate::cpu::for_this_cpu;
use crate::field::Field;
use crate::weights::{TERMS, Term};

/// The squares that a side attacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reach {
    pub all: Bitboard,
    twice: Bitboard,
    by_role: [Bitboard; 6],
}

impl Reach {
    #[inline(always)]
    fn add(&mut self, role: Role, attacks: Bitboard) {
        self.twice |= self.all & attacks;
        self.all |= attacks;
        self.by_role[role as usize] |= attacks;
    }

    /// That of two sides together.
    #[inline(always)]
    pub fn with(mut self, other: &Self) -> Self {
        for role in Role::ALL {
            self.add(role, other.by_role[role as usize]);
        }
        Self { twice: self.twice | other.twice, ..self }
    }

    #[inline(always)]
    fn by(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// The pieces, of any side, that it attacks with a lesser one.
    #[inline(always)]
    fn chased(&self, board: &Board) -> Bitboard {
        let mut chased = Bitboard::EMPTY;
        for role in Role::ALL {
            chased |= board.by_role(role) & self.by_lesser_than(role);
        }
        chased
    }

    #[inline(always)]
    pub fn by_lesser_than(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn => Bitboard::EMPTY,
            Role::Knight | Role::Bishop => self.by(Role::Pawn),
            Role::Rook => self.by(Role::Pawn) | self.by(Role::Knight),
            Role::Queen | Role::King => {
                self.by(Role::Pawn) | self.by(Role::Knight) | self.by(Role::Bishop) | self.by(Role::Rook)
            }
        }
    }
}

/// What a side's officers are counted from.
struct Army<'a> {
    board: &'a Board,
    pieces: Bitboard,
    owned: Color,
    their_zone: Bitboard,
}

/// One side's terms.
pub(crate) struct Tally {
    pub terms: [i32; TERMS],
    pub reach: Reach,
    /// The squares near the center that a pawn is one step from.
    steps: Bitboard,
}

impl Tally {
    /// What the side has, and its pressure on the king zones in `their_zone`.
    #[inline(always)]
    pub fn of_pieces<P: Field>(node: &Node<P>, side: P::Side, their_zone: Bitboard) -> Self {
        count_pieces(node, side, &their_zone)
    }

    /// Adds what depends on the other sides' reach too.
    #[inline(always)]
    pub fn add_contests<P: Field>(&mut self, node: &Node<P>, side: P::Side, theirs: &Reach) {
        count_contests(self, node, side, theirs);
        count_king(self, &node.position, side, theirs);
    }

    #[inline(always)]
    fn pieces<P: Field>(node: &Node<P>, side: P::Side, their_zone: Bitboard) -> Self {
        let mut tally = Self { terms: [0; TERMS], reach: Reach::default(), steps: Bitboard::EMPTY };
        let position = &node.position;
        let Some(owned) = position.owned(side) else { return tally };
        let ours = position.pieces(side);
        let army = Army { board: position.board(), pieces: ours, owned, their_zone };
        // A call for each role, so that each gets a loop of its own.
        let besiegers = tally.officers(&army, Role::Knight, [Term::OwnedKnight, Term::BorrowedKnight])
            + tally.officers(&army, Role::Bishop, [Term::OwnedBishop, Term::BorrowedBishop])
            + tally.officers(&army, Role::Rook, [Term::OwnedRook, Term::BorrowedRook])
            + tally.officers(&army, Role::Queen, [Term::OwnedQueen, Term::BorrowedQueen]);
        tally.add(Term::KingSiege, besiegers.min(6) * besiegers.min(6));
        tally.pawns(node, ours & army.board.by_role(Role::Pawn), owned);
        tally.reach.add(Role::King, around_king(position, side));
        tally.add(Term::Colors, position.controlled(side).iter().count() as i32);
        tally.add(Term::OwnedCoveted, i32::from(!(owned.squares() & position.enemies(side)).is_empty()));
        tally
    }

    #[inline(always)]
    pub fn add(&mut self, term: Term, amount: i32) {
        self.terms[term as usize] += amount;
    }

    #[inline(always)]
    fn raise(&mut self, term: Term, amount: i32) {
        self.terms[term as usize] = self.terms[term as usize].max(amount);
    }

    /// Counts those of one role, and returns how many of them attack the zone.
    #[inline(always)]
    fn officers(&mut self, army: &Army, role: Role, [own, borrowed]: [Term; 2]) -> i32 {
        let &Army { board, pieces, owned, their_zone } = army;
        let mobility = if role == Role::Queen { Term::QueenMobility } else { Term::Mobility };
        let mut besiegers = 0;
        for square in pieces & board.by_role(role) {
            let color = board.piece_at(square).map_or(owned, |piece| piece.color);
            let attacks = board.attacks(square, Piece::new(color, role));
            self.add(own, i32::from(color == owned));
            self.add(borrowed, i32::from(color != owned));
            self.add(mobility, (attacks & !pieces).len() as i32);
            self.reach.add(role, attacks);
            if !(attacks & their_zone).is_empty() {
                self.add(Term::KingPressure, (attacks & their_zone).len() as i32);
                besiegers += 1;
            }
        }
        besiegers
    }

    #[inline(always)]
    fn pawns(&mut self, node: &Node<impl Field>, pawns: Bitboard, owned: Color) {
        let board = node.position.board();
        self.add(Term::OwnedPawn, (pawns & board.by_color(owned)).len() as i32);
        self.add(Term::BorrowedPawn, (pawns & !board.by_color(owned)).len() as i32);
        self.reach.add(Role::Pawn, Board::pawn_captures(pawns));
        let advanced = pawns & !(Bitboard::OUTER_RINGS | Bitboard::COLORED);
        for square in advanced {
            let steps = steps_to_zone(square);
            self.add(Term::PawnProgress, 9 - steps);
            self.add(Term::PawnOneStepOut, i32::from(steps == 1));
            self.add(Term::PawnTwoStepsOut, i32::from(steps == 2));
            self.add(Term::PawnThreeStepsOut, i32::from(steps == 3));
        }
        // A borrowed color's squares are taken or closed, so only an owned pawn can find its own color open.
        let open = !(board.occupied() | board.closed());
        let own_steps = Board::single_pawn_steps(advanced & board.by_color(owned)) & !owned.squares();
        self.steps = (own_steps | Board::single_pawn_steps(advanced & !board.by_color(owned))) & open;
        for second in (Board::single_pawn_steps(self.steps) & Bitboard::COLORED & open).center() {
            self.raise(Term::RaceNear, node.prizes.on(second));
        }
    }

    #[inline(always)]
    fn contests<P: Field>(&mut self, node: &Node<P>, side: P::Side, theirs: &Reach) {
        let board = node.position.board();
        let ours = node.position.pieces(side);
        let loose = ours & theirs.all & !self.reach.all;
        let chased = ours & theirs.chased(board);
        self.links(node, side, theirs, chased);
        self.races(node, theirs);
        for square in loose | chased {
            let Some(Piece { role, .. }) = board.piece_at(square) else { continue };
            let (is_loose, is_chased) = (loose.contains(square), chased.contains(square));
            self.add(Term::Hanging, value(role) * i32::from(is_loose));
            self.add(Term::Chased, value(role) * i32::from(is_chased));
            self.raise(Term::GreatestLoss, value(role));
        }
    }

    #[inline(always)]
    fn links<P: Field>(&mut self, node: &Node<P>, side: P::Side, theirs: &Reach, chased: Bitboard) {
        let position = &node.position;
        let attacked = [theirs.all.center(), theirs.twice.center()];
        let defended = [self.reach.all.center(), self.reach.twice.center()];
        let chased = chased.center();
        for square in (position.pieces(side) & Bitboard::COLORED).center() {
            let Some(link) = position.board().piece_at(square) else { continue };
            let prize = node.prizes.on(square);
            let count = |[once, twice]: &[Center; 2]| {
                i32::from(once.contains(square)) + i32::from(twice.contains(square))
            };
            let attackers = count(&attacked);
            let defenders = count(&defended);
            let is_chased = chased.contains(square);
            self.add(Term::LinkAttacked, prize * attackers.min(1));
            self.add(Term::LinkDefended, prize * defenders.min(1));
            self.add(Term::LinkDefendedTwice, prize * (defenders / 2));
            self.add(Term::LinkLoose, prize * i32::from(attackers > defenders));
            self.add(Term::LinkChased, prize * i32::from(is_chased));
            self.add(Term::LinkBorrowed, prize * i32::from(Some(link.color) != position.owned(side)));
            self.add(Term::LinkTiedDown, value(link.role) * i32::from(prize > 0));
            self.add(Term::LinkByPawn, prize * i32::from(link.role == Role::Pawn));
            self.raise(Term::LinkGreatest, prize);
        }
    }

    #[inline(always)]
    fn races(&mut self, node: &Node<impl Field>, theirs: &Reach) {
        let board = node.position.board();
        let ours = self.reach;
        let lesser = self.steps | ours.by(Role::Knight) | ours.by(Role::Bishop) | ours.by(Role::Rook);
        let open = Bitboard::COLORED & !(board.occupied() | board.closed());
        let reached = open & (lesser | ours.by(Role::Queen) | ours.by(Role::King));
        let (cheap, backed) = (lesser.center(), (ours.twice | self.steps & ours.all).center());
        for square in (reached & !theirs.all).center() {
            let prize = node.prizes.on(square);
            self.add(Term::RaceOpen, prize);
            self.raise(Term::RaceWon, prize);
            self.raise(Term::RaceWonCheaply, prize * i32::from(cheap.contains(square)));
        }
        for square in (reached & theirs.all).center() {
            let prize = node.prizes.on(square);
            self.add(Term::RaceBacked, prize * i32::from(backed.contains(square)));
            self.add(Term::RaceContested, prize * i32::from(!backed.contains(square)));
        }
        self.raise(
            Term::PromotionOpen,
            i32::from(!(self.steps & Bitboard::PROMOTION_ZONE & !theirs.all).is_empty()),
        );
    }

    #[inline(always)]
    fn king<P: Field>(&mut self, position: &P, side: P::Side, theirs: &Reach) {
        let (Some(king), Some(color)) = (position.king(side), position.owned(side)) else { return };
        let board = position.board();
        let around = self.reach.by(Role::King);
        let enemies = position.enemies(side);
        let weak = around & theirs.all & !self.reach.twice;
        self.add(Term::KingShield, (around & board.occupied() & !enemies).len() as i32);
        self.add(Term::KingFlights, (around & !(board.occupied() | theirs.all)).len() as i32);
        self.add(Term::KingWeakSquares, weak.len() as i32);
        self.add(Term::KingContact, (weak & theirs.twice & theirs.by(Role::Queen)).len() as i32);
        self.add(Term::KingExposure, king.ring() as i32);
        let from = |role| board.attacks(king, Piece::new(color, role));
        let diagonal = from(Role::Bishop);
        let straight = from(Role::Rook);
        let safe = !self.reach.all & (!board.occupied() | position.pieces(side));
        let lesser_checks = from(Role::Knight) & theirs.by(Role::Knight)
            | diagonal & theirs.by(Role::Bishop)
            | straight & theirs.by(Role::Rook);
        self.add(Term::KingOpenLines, (diagonal | straight).len() as i32);
        self.add(
            Term::QueenChecks,
            ((diagonal | straight) & theirs.by(Role::Queen) & safe).len().min(3) as i32,
        );
        self.add(Term::LesserChecks, (lesser_checks & safe).len().min(3) as i32);
        for queen in enemies & board.by_role(Role::Queen) {
            self.add(Term::QueensNear, 10 - queen.distance(king).clamp(2, 10) as i32);
        }
    }
}

// These three are called, not inlined: with a copy for each side, the search outgrows the processor's cache of code.
for_this_cpu! {
    fn count_pieces<P: Field>(node: &Node<P>, side: P::Side, their_zone: &Bitboard) -> Tally {
        Tally::pieces(node, side, *their_zone)
    }
}

for_this_cpu! {
    fn count_contests<P: Field>(tally: &mut Tally, node: &Node<P>, side: P::Side, theirs: &Reach) {
        tally.contests(node, side, theirs);
    }
}

for_this_cpu! {
    fn count_king<P: Field>(tally: &mut Tally, position: &P, side: P::Side, theirs: &Reach) {
        tally.king(position, side, theirs);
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
    const SHORT_OF_ZONE: [i32; 16] = [6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6];
    SHORT_OF_ZONE[square.file().index()] + SHORT_OF_ZONE[square.rank().index()]
}
