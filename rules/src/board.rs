use crate::lines::Lines;
use crate::{Bitboard, Color, Piece, PositionKey, Role, Square, attacks, pawns};

/// The pieces on their squares, with no notion of whose they are.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    by_color: [Bitboard; 12],
    by_role: [Bitboard; 6],
    occupied: Bitboard,
    closed: Bitboard,
    lines: Lines,
    squares: [Option<Piece>; 256],
    key: PositionKey,
}

impl std::fmt::Debug for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.pieces()).finish()
    }
}

impl Board {
    pub(crate) fn empty() -> Self {
        Self {
            by_color: [Bitboard::EMPTY; 12],
            by_role: [Bitboard::EMPTY; 6],
            occupied: Bitboard::EMPTY,
            closed: Bitboard::EMPTY,
            lines: Lines::default(),
            squares: [None; 256],
            key: PositionKey::default(),
        }
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    /// Every piece with its square, from a1 to p16.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.occupied)
    }

    /// The pieces that stand on any of `squares`.
    #[inline]
    pub fn pieces_on(&self, squares: Bitboard) -> impl Iterator<Item = (Square, Piece)> {
        squares.into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The squares with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.occupied
    }

    /// Where the pieces of a color stand.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    /// Where the pieces of a role stand.
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// The colored squares whose twin is occupied.
    #[inline(always)]
    pub fn closed(&self) -> Bitboard {
        self.closed
    }

    /// The piece that stands on one of a color's two squares.
    #[inline]
    pub fn holder(&self, color: Color) -> Option<(Square, Piece)> {
        self.pieces_on(color.squares() & self.occupied).next()
    }

    /// The squares on which `piece`, standing on `from`, could capture whatever stood there.
    #[inline(always)]
    pub fn attacks(&self, from: Square, piece: Piece) -> Bitboard {
        self.reach(from, piece.role) & self.landing_squares(from, piece.color)
    }

    /// The empty squares in the directions that a pawn on `from` steps, whatever their color.
    #[inline(always)]
    pub fn pawn_steps(&self, from: Square) -> Bitboard {
        pawns::steps(from, self.occupied)
    }

    /// The squares one step from pawns on any of `from`, whatever their color and whatever stands there.
    #[inline(always)]
    pub fn single_pawn_steps(from: Bitboard) -> Bitboard {
        let toward = |way: usize| (from & pawns::STEPPING[way]).shifted(attacks::STRAIGHT[way]);
        toward(0) | toward(1) | toward(2) | toward(3)
    }

    /// The squares on which pawns on any of `from` capture, whatever their color.
    #[inline(always)]
    pub fn pawn_captures(from: Bitboard) -> Bitboard {
        let toward = |way: usize| (from & pawns::CAPTURING[way]).shifted(attacks::DIAGONAL[way]);
        toward(0) | toward(1) | toward(2) | toward(3)
    }

    /// As [`Board::attacks`], but blind to the rules of colored squares.
    #[inline(always)]
    pub(crate) fn reach(&self, from: Square, role: Role) -> Bitboard {
        match role {
            Role::Pawn => pawns::captures(from),
            Role::Knight => attacks::knight(from),
            Role::Bishop => self.lines.diagonal(from),
            Role::Rook => self.lines.straight(from),
            Role::Queen => self.lines.diagonal(from) | self.lines.straight(from),
            Role::King => attacks::king(from),
        }
    }

    /// Where the rules of colored squares let a piece of `color` from `from` end its move.
    #[inline(always)]
    pub(crate) fn landing_squares(&self, from: Square, color: Color) -> Bitboard {
        // Leaving a square opens its twin.
        let closed = self.closed & !Bitboard::from(from.opposite());
        !(closed | color.squares())
    }

    /// Those of `pieces` that attack `target`, if just `occupied` blocked their way.
    #[inline(always)]
    pub fn attackers(&self, target: Square, pieces: Bitboard, occupied: Bitboard) -> Bitboard {
        let pieces = self.able_to_land(target, pieces);
        let mut found = pieces & self.leapers_onto(target);
        let aimed = pieces & self.sliders_aimed_at(target);
        if !aimed.is_empty() {
            for slider in aimed {
                if (attacks::between(target, slider) & occupied).is_empty() {
                    found |= slider.into();
                }
            }
        }
        found
    }

    /// `pieces` without those of the target square's own color.
    #[inline(always)]
    pub(crate) fn able_to_land(&self, target: Square, pieces: Bitboard) -> Bitboard {
        match target.color() {
            Some(color) => pieces & !self.by_color(color),
            None => pieces,
        }
    }

    /// The pawns, knights and kings one capture away from `target`.
    #[inline(always)]
    pub(crate) fn leapers_onto(&self, target: Square) -> Bitboard {
        pawns::attackers(target) & self.by_role(Role::Pawn)
            | attacks::knight(target) & self.by_role(Role::Knight)
            | attacks::king(target) & self.by_role(Role::King)
    }

    /// The queens, rooks and bishops that would reach `target` on an empty board.
    #[inline(always)]
    pub(crate) fn sliders_aimed_at(&self, target: Square) -> Bitboard {
        let queens = self.by_role(Role::Queen);
        attacks::rook(target) & (self.by_role(Role::Rook) | queens)
            | attacks::bishop(target) & (self.by_role(Role::Bishop) | queens)
    }

    /// The pieces that might reach a square next to `king`: all that do, and few that do not.
    #[inline(always)]
    pub(crate) fn menacing(&self, king: Square) -> Bitboard {
        let zone = attacks::zone(king);
        let queens = self.by_role(Role::Queen);
        zone.near & (self.by_role(Role::Pawn) | self.by_role(Role::King))
            | zone.knight & self.by_role(Role::Knight)
            | zone.rook & (self.by_role(Role::Rook) | queens)
            | zone.bishop & (self.by_role(Role::Bishop) | queens)
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> PositionKey {
        self.key
    }

    /// Puts a piece on an empty square.
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.squares[square.index()] = Some(piece);
        self.toggle(square, piece);
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.squares[square.index()].take()?;
        self.toggle(square, piece);
        Some(piece)
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, piece: Piece) {
        let bit = Bitboard::from(square);
        self.by_color[piece.color as usize] ^= bit;
        self.by_role[piece.role as usize] ^= bit;
        self.occupied ^= bit;
        self.closed ^= Bitboard::from(square.opposite()) & Bitboard::COLORED;
        self.lines.toggle(square);
        self.key.toggle(square, piece);
    }
}
