use std::sync::Arc;
use std::{fmt, str::FromStr};

use crate::legality::{Judge, Standpoint};
use crate::{
    Act, ActError, Bitboard, Board, Color, ColorSet, FenError, Forced, IllegalMove, Move, Piece, PositionKey,
    Side, Square, Standing, Status, Variant, royale, two_player,
};

/// A position of either game. It is cheap to clone, and prints and parses in its game's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// For two.
    TwoPlayer(Arc<two_player::Position>),
    /// For four.
    Royale(Arc<royale::Position>),
}

/// Evaluates an expression that both games' positions understand.
macro_rules! either {
    ($self:expr, |$position:ident| $value:expr) => {
        match $self {
            Position::TwoPlayer($position) => $value,
            Position::Royale($position) => $value,
        }
    };
}

impl Position {
    /// The standard start for two.
    pub fn start() -> Self {
        Self::start_of(Variant::TwoPlayer)
    }

    /// A game's standard start.
    pub fn start_of(variant: Variant) -> Self {
        match variant {
            Variant::TwoPlayer => two_player::Position::start().into(),
            Variant::Royale => royale::Position::start().into(),
        }
    }

    /// Whether it is its game's standard start.
    pub fn is_start(&self) -> bool {
        *self == Self::start_of(self.variant())
    }

    /// Which game it is of.
    pub fn variant(&self) -> Variant {
        match self {
            Self::TwoPlayer(_) => Variant::TwoPlayer,
            Self::Royale(_) => Variant::Royale,
        }
    }

    /// Itself in the terms of the game for two, if it is of that.
    pub fn of_two(&self) -> Option<&two_player::Position> {
        if let Self::TwoPlayer(position) = self { Some(position) } else { None }
    }

    /// All its sides, in the order of play.
    pub fn sides(&self) -> impl DoubleEndedIterator<Item = Side> + Clone + use<> {
        self.variant().sides().iter().copied()
    }

    /// Those that have not left, from the side to move on.
    pub fn order_of_play(&self) -> impl DoubleEndedIterator<Item = Side> + Clone {
        let mover = self.turn();
        [mover].into_iter().chain(mover.others()).filter(|&side| self.standing(side) != Standing::Left)
    }

    /// The pieces.
    pub fn board(&self) -> &Board {
        either!(self, |position| position.board())
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        match self {
            Self::TwoPlayer(position) => position.turn().into(),
            Self::Royale(position) => position.turn(),
        }
    }

    /// The number of the move to come, as a record gives it. With two players a turn by each is one
    /// move. With four, where sides drop out, every turn has a number.
    pub fn move_number(&self) -> u32 {
        match self {
            Self::TwoPlayer(position) => position.move_number(),
            Self::Royale(position) => position.turns_played().saturating_add(1),
        }
    }

    /// What a side owns, and where its king is. A side that the game does not have counts as gone.
    pub fn standing(&self, side: Side) -> Standing {
        match self {
            Self::TwoPlayer(position) => side
                .of_two()
                .map_or(Standing::Left, |side| Standing::Reigning(position.owned(side), position.king(side))),
            Self::Royale(position) => position.standing(side),
        }
    }

    /// The color that a side owns, unless it has left.
    pub fn owned(&self, side: Side) -> Option<Color> {
        self.standing(side).owned()
    }

    /// Where a side's king stands, if it has one.
    pub fn king(&self, side: Side) -> Option<Square> {
        self.standing(side).king()
    }

    /// The colors that a side controls, without the one that it owns.
    pub fn controlled(&self, side: Side) -> ColorSet {
        match self {
            Self::TwoPlayer(position) => {
                side.of_two().map(|side| position.controlled(side)).unwrap_or_default()
            }
            Self::Royale(position) => position.controlled(side),
        }
    }

    /// The side that owns or controls a color; `None` if it is neutral.
    pub fn controller(&self, color: Color) -> Option<Side> {
        match self {
            Self::TwoPlayer(position) => position.controller(color).map(Side::from),
            Self::Royale(position) => position.controller(color),
        }
    }

    /// Where the pieces stand that a side owns or controls.
    pub fn pieces(&self, side: Side) -> Bitboard {
        match self {
            Self::TwoPlayer(position) => side.of_two().map(|side| position.pieces(side)).unwrap_or_default(),
            Self::Royale(position) => position.pieces(side),
        }
    }

    /// Where those of all other sides stand.
    pub fn enemies(&self, side: Side) -> Bitboard {
        side.others().into_iter().fold(Bitboard::EMPTY, |all, other| all | self.pieces(other))
    }

    /// The other sides' pieces that could capture one of `side`'s on `target`.
    pub fn threats_to(&self, target: Square, side: Side) -> Bitboard {
        self.board().attackers(target, self.enemies(side), self.board().occupied())
    }

    /// The pieces that give check to a side.
    pub fn checkers(&self, side: Side) -> Bitboard {
        match self {
            Self::TwoPlayer(_) => self.king(side).map(|king| self.threats_to(king, side)).unwrap_or_default(),
            Self::Royale(position) => position.checkers(side),
        }
    }

    /// How the side to move stands. With four players there is neither checkmate nor stalemate.
    pub fn status(&self) -> Status {
        match self {
            Self::TwoPlayer(position) => position.status(),
            Self::Royale(_) if self.checkers(self.turn()).is_empty() => Status::Normal,
            Self::Royale(_) => Status::Check,
        }
    }

    /// Every legal move, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        either!(self, |position| position.legal_moves())
    }

    /// The turn that the side to move must take, having no move.
    pub fn forced(&self) -> Option<Forced> {
        if let Self::Royale(position) = self { position.forced() } else { None }
    }

    /// Whether the side to move may make this move, and if not, the most basic reason.
    pub fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        either!(self, |position| position.check(chosen))
    }

    /// The square of the piece that a legal move moves: the king's, for castling and defection.
    pub fn origin(&self, chosen: Move) -> Square {
        match chosen {
            Move::Normal { from, .. } => from,
            _ => self.king(self.turn()).unwrap_or_else(|| self.standpoint().castles.home),
        }
    }

    /// The piece that a legal move would capture.
    pub fn victim(&self, chosen: Move) -> Option<Piece> {
        self.board().piece_at(chosen.destination()?)
    }

    /// The position after a move, or the reason why the rules refuse it.
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        self.check(chosen)?;
        Ok(self.play_unchecked(chosen))
    }

    /// The position after one of [`Position::legal_moves`]. Any other move gives nonsense.
    pub fn play_unchecked(&self, chosen: Move) -> Self {
        either!(self, |position| position.play_unchecked(chosen).into())
    }

    /// The position after an act, or the reason why the rules refuse it. The swap changes nothing.
    pub fn after(&self, act: Act) -> Result<Self, ActError> {
        match (self, act) {
            (Self::Royale(position), _) => Ok(position.after(act)?.into()),
            (Self::TwoPlayer(_), Act::Move(played)) => Ok(self.play(played)?),
            (Self::TwoPlayer(_), Act::Swap) => Ok(self.clone()),
            (Self::TwoPlayer(_), Act::Forced(forced)) => Err(forced.refusal().into()),
            (Self::TwoPlayer(_), Act::Leave(_)) => Err(IllegalMove::NoLeaving.into()),
        }
    }

    /// Whether a legal move is a capture or a pawn move, after which no earlier position returns.
    pub fn is_irreversible(&self, chosen: Move) -> bool {
        either!(self, |position| position.is_irreversible(chosen))
    }

    /// The digest by which repetitions are found.
    pub fn key(&self) -> PositionKey {
        either!(self, |position| position.key())
    }

    /// The same position with `side` to move, for asking what it threatens. `None` if it has left or,
    /// with two players, gives check.
    pub fn with_turn(&self, side: Side) -> Option<Self> {
        match self {
            _ if side == self.turn() => Some(self.clone()),
            Self::TwoPlayer(position) => side.of_two().and(position.pass()).map(Self::from),
            Self::Royale(position) => position.with_turn(side).map(Self::from),
        }
    }

    /// Counts the sequences of `depth` legal turns.
    pub fn perft(&self, depth: u8) -> u64 {
        match self {
            Self::TwoPlayer(position) => two_player::perft(position, depth),
            Self::Royale(position) => royale::perft(position, depth),
        }
    }

    pub(crate) fn standpoint(&self) -> Standpoint<'_> {
        either!(self, |position| position.standpoint())
    }
}

impl From<two_player::Position> for Position {
    fn from(position: two_player::Position) -> Self {
        Self::TwoPlayer(Arc::new(position))
    }
}

impl From<royale::Position> for Position {
    fn from(position: royale::Position) -> Self {
        Self::Royale(Arc::new(position))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, |position| position.fmt(f))
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        // No position for two has eight fields.
        if royale::Position::after_keyword(text).is_some() || text.split_whitespace().count() == 8 {
            text.parse::<royale::Position>().map(Self::from)
        } else {
            text.parse::<two_player::Position>().map(Self::from)
        }
    }
}
