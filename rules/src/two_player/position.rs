use std::{fmt, sync::LazyLock};

use super::castling::CastlingRights;
use super::{BySide, Side};
use crate::castling::{self, Wing};
use crate::control::Forces;
use crate::{Bitboard, Board, Color, ColorSet, IllegalMove, Move, Piece, PositionKey, Role, Square, Status};

const START: &str = "aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/\
    nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/\
    yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/\
    srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0";

/// A position that the rules allow. It prints and parses as a FEN.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) forces: BySide<Forces>,
    pub(super) owned: BySide<Color>,
    pub(super) kings: BySide<Square>,
    pub(super) turn: Side,
    pub(super) castling: CastlingRights,
    pub(super) turns_played: u32,
}

impl Position {
    /// The standard start.
    pub fn start() -> Self {
        static PARSED: LazyLock<Position> = LazyLock::new(|| START.parse().expect("the start is valid"));
        PARSED.clone()
    }

    /// The pieces.
    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The FEN's last field.
    pub fn turns_played(&self) -> u32 {
        self.turns_played
    }

    /// The number of the move to come, as a record gives it: a turn by each side is one move.
    pub fn move_number(&self) -> u32 {
        self.turns_played.saturating_add(u32::from(self.turn == Side::One)) / 2 + 1
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Side) -> Square {
        self.kings[side]
    }

    /// The color of a side's king.
    #[inline(always)]
    pub fn owned(&self, side: Side) -> Color {
        self.owned[side]
    }

    /// The colors that a side controls, without the one that it owns.
    #[inline(always)]
    pub fn controlled(&self, side: Side) -> ColorSet {
        self.forces[side].colors.without(self.owned[side])
    }

    /// The side that owns or controls a color; `None` if it is neutral.
    #[inline]
    pub fn controller(&self, color: Color) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.forces[side].colors.contains(color))
    }

    /// Where the pieces stand that a side owns or controls.
    #[inline(always)]
    pub fn pieces(&self, side: Side) -> Bitboard {
        self.forces[side].pieces
    }

    /// The pieces that give check to the side to move.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.kings[self.turn], !self.turn)
    }

    /// The pieces of `side` that could capture on `target`, were its twin empty.
    #[inline(always)]
    pub fn attackers(&self, target: Square, side: Side) -> Bitboard {
        self.board.attackers(target, self.pieces(side), self.board.occupied())
    }

    /// Whether the side to move is in check, and whether it can move.
    pub fn status(&self) -> Status {
        match (self.checkers().is_empty(), self.count_legal_moves()) {
            (true, 0) => Status::Stalemate,
            (false, 0) => Status::Checkmate,
            (true, _) => Status::Normal,
            (false, _) => Status::Check,
        }
    }

    /// The digest by which repetitions are found.
    #[inline]
    pub fn key(&self) -> PositionKey {
        let castling = u64::from(self.castling.bits());
        self.board.key().with_state(castling << 5 | (self.owned[Side::One] as u64) << 1 | self.turn as u64)
    }

    /// The square of the piece that a move moves: the king's, for castling and defection.
    #[inline]
    pub fn origin(&self, chosen: Move) -> Square {
        match chosen {
            Move::Normal { from, .. } => from,
            Move::Castle { .. } | Move::Defect { .. } => self.kings[self.turn],
        }
    }

    /// The piece that a legal move would capture.
    #[inline]
    pub fn victim(&self, chosen: Move) -> Option<Piece> {
        self.board.piece_at(chosen.destination()?)
    }

    /// Whether a legal move is a capture or a pawn move, after which no earlier position returns.
    #[inline]
    pub fn is_irreversible(&self, chosen: Move) -> bool {
        self.victim(chosen).is_some() || self.board.by_role(Role::Pawn).contains(self.origin(chosen))
    }

    /// The position after a move, or the reason why the rules refuse it.
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        self.check(chosen)?;
        Ok(self.play_unchecked(chosen))
    }

    /// The position after one of [`Position::legal_moves`]. Any other move gives nonsense.
    #[inline(always)]
    pub fn play_unchecked(&self, chosen: Move) -> Self {
        let mut next = self.clone();
        next.apply_unchecked(chosen);
        next
    }

    /// The same position with the other side to move, unless the side to move is in check.
    /// No rule allows passing: this is for asking what the other side threatens.
    pub fn pass(&self) -> Option<Self> {
        self.checkers().is_empty().then(|| Self { turn: !self.turn, ..self.clone() })
    }

    /// As [`Position::play_unchecked`], but in place.
    #[inline(always)]
    pub fn apply_unchecked(&mut self, chosen: Move) {
        match chosen {
            Move::Normal { from, to, promotion } => self.move_piece(from, to, promotion),
            Move::Castle { to } => self.castle(to),
            Move::Defect { color, step } => {
                self.change_color(color);
                if let Some(to) = step {
                    self.move_piece(self.kings[self.turn], to, None);
                }
            }
        }
        self.turn = !self.turn;
        self.turns_played = self.turns_played.saturating_add(1);
    }

    #[inline(always)]
    fn move_piece(&mut self, from: Square, to: Square, promotion: Option<Role>) {
        let mover = self.turn;
        let Some(piece) = self.board.take(from) else { return };
        let arriving = Piece::new(piece.color, promotion.unwrap_or(piece.role));
        let captured = self.board.take(to);
        self.board.put(to, arriving);
        self.castling.disturb(from);
        self.castling.disturb(to);

        let crowned = promotion == Some(Role::King);
        if crowned {
            self.board.take(self.kings[mover]);
            self.owned[mover] = piece.color;
        }
        if arriving.role == Role::King {
            self.kings[mover] = to;
            self.castling.forfeit(mover);
        }
        self.forces[mover].pieces ^= Bitboard::from(from) | to.into();
        self.forces[!mover].pieces &= !Bitboard::from(to);
        if crowned || from.color().is_some() || to.color().is_some() {
            self.trace_control(mover);
        }
        if crowned || captured.is_some() && to.color().is_some() {
            self.trace_control(!mover);
        }
    }

    fn castle(&mut self, to: Square) {
        let home = self.kings[self.turn];
        let Some(rook) = self.castling.rook(self.turn, Wing::of(to, home)) else { return };
        self.move_piece(home, to, None);
        self.move_piece(rook, castling::rook_destination(home, to), None);
    }

    /// The first half of a defection, which may leave the king on its own color.
    #[inline(always)]
    pub(super) fn change_color(&mut self, color: Color) {
        let king = self.kings[self.turn];
        self.board.take(king);
        self.board.put(king, Piece::new(color, Role::King));
        self.owned[self.turn] = color;
        for side in Side::ALL {
            self.trace_control(side);
        }
    }

    #[inline(always)]
    fn trace_control(&mut self, side: Side) {
        self.forces[side] = Forces::trace(&self.board, self.owned[side], self.owned[!side]);
    }

    /// The pieces that attack the king of the side that has just moved.
    #[inline(always)]
    pub(super) fn attackers_of_last_mover(&self) -> Bitboard {
        self.attackers(self.kings[!self.turn], self.turn)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
