use std::{fmt, sync::LazyLock};

use super::castling::Rights;
use crate::castling::rook_destination;
use crate::control::Forces;
use crate::{
    Bitboard, Board, Color, ColorSet, Forced, Move, Piece, PositionKey, Role, Side, Square, Standing,
};

const START: &str = "royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbpbpbpbpbpyprprnor/\
    grnp12rppb/gngp12pppq/arap12spsr/anap12spsn/abap12spsb/akap12spsq/aqap12spsk/abap12spsb/anap12spsn/\
    arap12spsr/yqyp12vpvn/ybop12cpvr/rronopppwpwpwpwpwpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwqwkwbwnwrgqgbnrnq \
    1 w a s b c1,e1,l1,o1,a2,a5,a12,a14,p3,p5,p12,p15,b16,e16,l16,n16 0";

/// A four-player position that the rules allow. It prints and parses as text that begins with `royale`.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) forces: [Forces; 4],
    pub(super) standings: [Standing; 4],
    pub(super) turn: Side,
    pub(super) castling: Rights,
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

    /// The text's last field. Leaving is no turn.
    pub fn turns_played(&self) -> u32 {
        self.turns_played
    }

    /// What a side owns, and where its king is.
    #[inline(always)]
    pub fn standing(&self, side: Side) -> Standing {
        self.standings[side as usize]
    }

    /// The colors that a side controls, without the one that it owns.
    #[inline(always)]
    pub fn controlled(&self, side: Side) -> ColorSet {
        let colors = self.forces[side as usize].colors;
        self.standing(side).owned().map_or(colors, |owned| colors.without(owned))
    }

    /// The side that owns or controls a color; `None` if it is neutral.
    #[inline]
    pub fn controller(&self, color: Color) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.forces[side as usize].colors.contains(color))
    }

    /// Where the pieces stand that a side owns or controls.
    #[inline(always)]
    pub fn pieces(&self, side: Side) -> Bitboard {
        self.forces[side as usize].pieces
    }

    /// Where those of the other three stand.
    #[inline(always)]
    pub fn enemies(&self, side: Side) -> Bitboard {
        let [one, two, three, four] = &self.forces;
        (one.pieces | two.pieces | three.pieces | four.pieces) ^ self.pieces(side)
    }

    /// Those of `pieces` that could capture on `target`, were its twin empty.
    #[inline(always)]
    pub fn attackers(&self, target: Square, pieces: Bitboard) -> Bitboard {
        self.board.attackers(target, pieces, self.board.occupied())
    }

    /// The pieces that give check to a side. The last king is never in check.
    #[inline(always)]
    pub fn checkers(&self, side: Side) -> Bitboard {
        match self.standing(side).king() {
            Some(king) if !self.is_over() => self.attackers(king, self.enemies(side)),
            _ => Bitboard::EMPTY,
        }
    }

    /// Whether only one king is on the board.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.board.by_role(Role::King).len() < 2
    }

    /// The digest by which repetitions are found.
    #[inline]
    pub fn key(&self) -> PositionKey {
        let with_side = |state: u64, standing: &Standing| {
            let owned = standing.owned().map_or(15, |color| color as u64);
            state << 5 | owned << 1 | u64::from(matches!(standing, Standing::Escaped(_)))
        };
        let state = self.standings.iter().fold(u64::from(self.castling.0) << 2 | self.turn as u64, with_side);
        self.board.key().with_royale_state(state)
    }

    /// The position after one of [`Position::legal_moves`]. Any other move gives nonsense.
    #[inline(always)]
    pub fn play_unchecked(&self, chosen: Move) -> Self {
        let mut next = self.clone();
        next.apply(chosen);
        next
    }

    /// The same position with `side` to move, unless it has left. No rule allows this: it is for asking
    /// what that side threatens.
    #[inline(always)]
    pub fn with_turn(&self, side: Side) -> Option<Self> {
        self.standing(side).owned().map(|_| Self { turn: side, ..self.clone() })
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, chosen: Move) {
        match (chosen, self.standing(self.turn).king()) {
            (Move::Normal { from, to, promotion }, _) => self.move_piece(from, to, promotion),
            (Move::Castle { to }, Some(home)) => self.castle(home, to),
            (Move::Defect { color, step }, Some(king)) => {
                self.change_color(color);
                if let Some(to) = step {
                    self.move_piece(king, to, None);
                }
            }
            (_, None) => {}
        }
        self.end_turn();
    }

    pub(super) fn apply_forced(&mut self, forced: Forced) {
        if let (Forced::Escape, Some(owned)) = (forced, self.standing(self.turn).owned()) {
            self.dethrone(self.turn, Standing::Escaped(owned));
            self.trace_control();
        }
        self.end_turn();
    }

    pub(super) fn leave(&mut self, side: Side) {
        self.dethrone(side, Standing::Left);
        self.trace_control();
        if side == self.turn {
            self.pass_turn_on();
        }
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.pass_turn_on();
        self.turns_played = self.turns_played.saturating_add(1);
    }

    #[inline(always)]
    fn pass_turn_on(&mut self) {
        let next = self.turn.others().into_iter().find(|&side| self.standing(side) != Standing::Left);
        self.turn = next.unwrap_or(self.turn);
    }

    #[inline(always)]
    fn move_piece(&mut self, from: Square, to: Square, promotion: Option<Role>) {
        let mover = self.turn;
        let Some(piece) = self.board.take(from) else { return };
        let arriving = Piece::new(piece.color, promotion.unwrap_or(piece.role));
        let captured = self.board.piece_at(to);
        if let Some((victim, owner)) =
            captured.and_then(|victim| Some((victim, self.controller(victim.color)?)))
        {
            self.board.take(to);
            self.forces[owner as usize].pieces ^= to.into();
            if victim.role == Role::King {
                self.standings[owner as usize] = Standing::Interregnum(victim.color);
                self.castling.forfeit(owner);
            }
        }
        self.board.put(to, arriving);
        self.castling.disturb(from);
        self.castling.disturb(to);
        self.forces[mover as usize].pieces ^= Bitboard::from(from) | to.into();
        let crowned = promotion == Some(Role::King);
        if crowned {
            self.dethrone(mover, Standing::Reigning(piece.color, to));
        } else if piece.role == Role::King {
            self.standings[mover as usize] = Standing::Reigning(piece.color, to);
            self.castling.forfeit(mover);
        }
        if crowned || from.color().is_some() || to.color().is_some() {
            self.trace_control();
        }
    }

    fn castle(&mut self, home: Square, to: Square) {
        let Some(rook) = self.castling.of(self.turn).rook_toward(to) else { return };
        self.move_piece(home, to, None);
        self.move_piece(rook, rook_destination(home, to), None);
    }

    /// Takes a side's king, if it has one, off the board. Control is to be traced afresh.
    fn dethrone(&mut self, side: Side, then: Standing) {
        if let Some(king) = std::mem::replace(&mut self.standings[side as usize], then).king() {
            self.board.take(king);
        }
        self.castling.forfeit(side);
    }

    /// The first half of a defection, which may leave the king on its own color.
    pub(super) fn change_color(&mut self, color: Color) {
        let Some(king) = self.standing(self.turn).king() else { return };
        self.board.take(king);
        self.board.put(king, Piece::new(color, Role::King));
        self.standings[self.turn as usize] = Standing::Reigning(color, king);
        self.trace_control();
    }

    #[inline(always)]
    pub(super) fn trace_control(&mut self) {
        let mut idle = Bitboard::EMPTY;
        for standing in self.standings {
            idle |= standing.owned().map_or(Bitboard::EMPTY, Color::squares);
        }
        for (forces, standing) in self.forces.iter_mut().zip(self.standings) {
            *forces = match standing.owned() {
                Some(owned) => Forces::trace_past(&self.board, owned, idle),
                None => Forces::default(),
            };
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
