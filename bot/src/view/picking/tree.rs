//! The legal turns as a tree of buttons: a piece, then where it goes. A step with one choice is skipped.

use std::cmp::Reverse;
use std::fmt;

use sovereign_rules::{Move, Position, Role, Square, Turn};

/// Discord allows 25 buttons, and one is Back.
pub const MOST_CHOICES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    /// When there are too many pieces for one step, the quiet pawns are the first to go behind one button.
    Pawns,
    Piece(Square),
    /// A pawn's way into the zone, before its new role is chosen.
    Promotion(Square, Square),
    Defection,
    /// The choices that did not fit in a step, named by the first of their turns.
    Rest(Move),
    Turn(Move),
}

/// A step is written into a button's id. It names what was chosen, not a place in a list, so the tree may change.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => write!(f, "start"),
            Self::Pawns => write!(f, "pawns"),
            Self::Piece(square) => write!(f, "from.{square}"),
            Self::Promotion(from, to) => write!(f, "promote.{from}.{to}"),
            Self::Defection => write!(f, "defect"),
            Self::Rest(first) => write!(f, "rest.{first}"),
            Self::Turn(turn) => write!(f, "turn.{turn}"),
        }
    }
}

impl std::str::FromStr for Step {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split('.').collect::<Vec<_>>()[..] {
            ["start"] => Self::Start,
            ["pawns"] => Self::Pawns,
            ["from", square] => Self::Piece(square.parse().or(Err(()))?),
            ["promote", from, to] => Self::Promotion(from.parse().or(Err(()))?, to.parse().or(Err(()))?),
            ["defect"] => Self::Defection,
            ["rest", first] => Self::Rest(first.parse().or(Err(()))?),
            ["turn", turn] => Self::Turn(turn.parse().or(Err(()))?),
            _ => return Err(()),
        })
    }
}

pub struct Node {
    pub step: Step,
    /// The next steps. There are none once the step is a whole turn.
    pub choices: Vec<Node>,
    /// Whether it leads to a turn that is to be shown early.
    pub is_promising: bool,
}

/// How the choices of a step are ordered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Captures, checks, promotions and moves that win an army come first.
    PromisingFirst,
    /// For a lesson or a puzzle, where any other order would give the answer away.
    BySquare,
}

impl Node {
    /// The turns that it leads to.
    pub fn turns(&self) -> Vec<Move> {
        match self.step {
            Step::Turn(turn) => vec![turn],
            _ => self.choices.iter().flat_map(Self::turns).collect(),
        }
    }

    /// The nodes from this one down to a step.
    pub fn way_to(&self, step: Step) -> Option<Vec<&Self>> {
        let mut way = if self.step == step {
            Vec::new()
        } else {
            self.choices.iter().find_map(|next| next.way_to(step))?
        };
        way.insert(0, self);
        Some(way)
    }

    fn leaf(position: &Position, order: Order, turn: Move) -> Self {
        let is_promising = order == Order::PromisingFirst
            && Turn::new(position, turn).is_ok_and(|played| {
                played.captured().is_some()
                    || played.gives_check()
                    || turn.promotion().is_some()
                    || played.gains().next().is_some()
            });
        Self { step: Step::Turn(turn), choices: Vec::new(), is_promising }
    }

    /// A node with these choices, or the choice itself if there is just one.
    fn branch(step: Step, mut choices: Vec<Self>) -> Option<Self> {
        let is_promising = choices.iter().any(|choice| choice.is_promising);
        if choices.len() > 1 {
            Some(Self { step, choices: fitted(choices), is_promising })
        } else {
            choices.pop()
        }
    }
}

/// Puts the promising choices first. If there are too many, the others that lead to the fewest turns go behind one button.
fn fitted(mut choices: Vec<Node>) -> Vec<Node> {
    choices.sort_by_key(|choice| !choice.is_promising);
    if choices.len() <= MOST_CHOICES {
        return choices;
    }
    let mut by_use: Vec<_> = (0..choices.len()).collect();
    by_use.sort_by_key(|&at| Reverse((choices[at].is_promising, choices[at].turns().len())));
    let mut shown = Vec::new();
    let mut rest = Vec::new();
    for (at, choice) in choices.into_iter().enumerate() {
        if by_use[..MOST_CHOICES - 1].contains(&at) { &mut shown } else { &mut rest }.push(choice);
    }
    shown.extend(rest[0].turns().first().copied().and_then(|first| Node::branch(Step::Rest(first), rest)));
    shown
}

pub fn tree(position: &Position, order: Order) -> Node {
    let leaf = |turn| Node::leaf(position, order, turn);
    let (mut defections, mut others): (Vec<_>, Vec<_>) =
        position.legal_moves().into_iter().partition(|turn| matches!(turn, Move::Defect { .. }));
    defections.sort();
    others.sort_by_key(|&turn| {
        (
            matches!(turn, Move::Castle { .. }),
            turn.destination().map(|to| (to.file(), to.rank())),
            promotion_order(turn),
        )
    });
    let mut standing: Vec<_> = position.board().pieces_on(position.pieces(position.turn())).collect();
    standing.sort_by_key(|&(square, piece)| (Reverse(piece.role), square.file(), square.rank()));
    let mut pieces = Vec::new();
    let mut pawns = Vec::new();
    for (square, piece) in standing {
        let turns: Vec<_> = others.iter().copied().filter(|&turn| position.origin(turn) == square).collect();
        let Some(node) = Node::branch(Step::Piece(square), destinations(&turns, leaf)) else { continue };
        if piece.role == Role::Pawn && !node.is_promising { &mut pawns } else { &mut pieces }.push(node);
    }
    let defection = Node::branch(Step::Defection, defections.into_iter().map(leaf).collect());
    if pieces.len() + pawns.len() + usize::from(defection.is_some()) > MOST_CHOICES {
        pawns = Node::branch(Step::Pawns, pawns).into_iter().collect();
    }
    Node {
        step: Step::Start,
        choices: fitted(pieces.into_iter().chain(pawns).chain(defection).collect()),
        is_promising: false,
    }
}

/// The queen first, and the king last.
pub fn promotion_order(turn: Move) -> impl Ord {
    turn.promotion().map(|role| (role == Role::King, Reverse(role)))
}

fn destinations(turns: &[Move], leaf: impl Fn(Move) -> Node) -> Vec<Node> {
    let is_one_way =
        |one: &Move, other: &Move| one.promotion().is_some() && one.destination() == other.destination();
    let node = |roles: &[Move]| match roles[0] {
        Move::Normal { from, to, .. } => {
            Node::branch(Step::Promotion(from, to), roles.iter().copied().map(&leaf).collect())
        }
        castling => Some(leaf(castling)),
    };
    turns.chunk_by(is_one_way).filter_map(node).collect()
}
