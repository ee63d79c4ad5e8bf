//! The legal turns as a tree of buttons, in an order that the eye can predict: pieces by army and role, and a piece's
//! squares by direction and then distance. Choices are grouped only as far as a step would otherwise be too long.

use std::cmp::Reverse;
use std::fmt;

use sovereign_render::Scene;
use sovereign_rules::{Color, Move, Position, Role, Square, Status, Turn};

/// More than this is a search.
pub const FEW_CHOICES: usize = 15;
/// Discord allows five rows of five buttons, and the last row is for Back.
const MOST_CHOICES: usize = 20;
const MOST_SHORTCUTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Army(Color),
    Pawns(Color),
    Piece(Square),
    /// A piece's squares in one direction, named by the nearest.
    Line(Square, Square),
    /// A pawn's way into the zone, before its new role is chosen.
    Promotion(Square, Square),
    Defection,
    /// The choices that no grouping made fit, named by the first of their turns.
    Rest(Move),
    Turn(Move),
}

/// A step is written into a button's id. It names what was chosen, not a place in a list, so the tree may change.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => write!(f, "start"),
            Self::Army(color) => write!(f, "army.{color}"),
            Self::Pawns(color) => write!(f, "pawns.{color}"),
            Self::Piece(square) => write!(f, "from.{square}"),
            Self::Line(from, first) => write!(f, "line.{from}.{first}"),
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
        let square = |text: &str| text.parse::<Square>().or(Err(()));
        let color = |text: &str| Color::ALL.into_iter().find(|color| color.name() == text).ok_or(());
        Ok(match text.split('.').collect::<Vec<_>>()[..] {
            ["start"] => Self::Start,
            ["army", name] => Self::Army(color(name)?),
            ["pawns", name] => Self::Pawns(color(name)?),
            ["from", from] => Self::Piece(square(from)?),
            ["line", from, first] => Self::Line(square(from)?, square(first)?),
            ["promote", from, to] => Self::Promotion(square(from)?, square(to)?),
            ["defect"] => Self::Defection,
            ["rest", first] => Self::Rest(first.parse().or(Err(()))?),
            ["turn", turn] => Self::Turn(turn.parse().or(Err(()))?),
            _ => return Err(()),
        })
    }
}

#[derive(Clone)]
pub struct Node {
    pub step: Step,
    /// The next steps. There are none once the step is a whole turn.
    pub choices: Vec<Node>,
}

impl Node {
    /// The turns that it leads to. One that has a shortcut comes twice.
    pub fn turns(&self) -> Vec<Move> {
        match self.step {
            Step::Turn(turn) => vec![turn],
            _ => self.choices.iter().flat_map(Self::turns).collect(),
        }
    }

    /// The nodes from this one down to a step, by a shortcut if there is one.
    pub fn way_to(&self, step: Step) -> Option<Vec<&Self>> {
        let mut way = if self.step == step {
            Vec::new()
        } else {
            self.choices.iter().find_map(|next| next.way_to(step))?
        };
        way.insert(0, self);
        Some(way)
    }

    fn leaf(turn: Move) -> Self {
        Self { step: Step::Turn(turn), choices: Vec::new() }
    }

    /// A node with these choices, or the choice itself if there is just one.
    fn branch(step: Step, mut choices: Vec<Self>) -> Option<Self> {
        if choices.len() > MOST_CHOICES {
            let rest = choices.split_off(MOST_CHOICES - 1);
            choices.extend(Self::branch(Step::Rest(rest[0].turns()[0]), rest));
        }
        if choices.len() > 1 { Some(Self { step, choices }) } else { choices.pop() }
    }
}

/// Choices that stand side by side, or else behind one button for this step.
struct Group {
    step: Step,
    members: Vec<Node>,
}

pub struct Tree<'a> {
    pub position: &'a Position,
    /// It says which way up the board is.
    pub scene: &'a Scene,
    /// Whether a few forcing moves come first.
    pub has_shortcuts: bool,
}

impl Tree<'_> {
    pub fn root(&self) -> Node {
        let position = self.position;
        let (mut defections, moves): (Vec<_>, Vec<_>) =
            position.legal_moves().into_iter().partition(|turn| matches!(turn, Move::Defect { .. }));
        defections.sort();
        let mut defection = Node::branch(Step::Defection, defections.into_iter().map(Node::leaf).collect());
        // Defecting is nearly always a blunder, so it is usually one step away, with the king's moves.
        let urgent_defection =
            if moves.is_empty() || self.is_holder_attacked() { defection.take() } else { None };
        let forcing = self.forcing(&moves);

        let mut groups = self.pieces_by_army(&moves, &forcing, defection);
        let room = FEW_CHOICES - usize::from(urgent_defection.is_some());
        let owned = position.owned(position.turn());
        let is_others_pawns = |step| matches!(step, Step::Pawns(color) if Some(color) != owned);
        fold(&mut groups, &forcing, room, is_others_pawns);
        fold(&mut groups, &forcing, room, |step| matches!(step, Step::Pawns(_)));
        // The side's own pieces are the last to go behind a button.
        let armies: Vec<_> = position.controlled(position.turn()).iter().collect();
        let mut by_army = join_armies(groups);
        fold(
            &mut by_army,
            &forcing,
            room,
            |step| matches!(step, Step::Army(color) if armies.contains(&color)),
        );
        let mut choices = with_shortcuts(&by_army, &forcing);
        choices.extend(urgent_defection);
        match Node::branch(Step::Start, choices) {
            Some(root) if root.step == Step::Start => root,
            only => Node { step: Step::Start, choices: Vec::from_iter(only) },
        }
    }

    fn is_holder_attacked(&self) -> bool {
        let side = self.position.turn();
        let holders = self.scene.holders(&self.scene.camps[side as usize]);
        holders.iter().any(|&(_, _, square)| !self.position.threats_to(square, side).is_empty())
    }

    /// The moves that mate, win an army, capture, make a queen or give check, in that order.
    fn forcing(&self, moves: &[Move]) -> Vec<Move> {
        if !self.has_shortcuts {
            return Vec::new();
        }
        let mut ranked = Vec::new();
        for &chosen in moves.iter().filter(|chosen| chosen.promotion().is_none_or(|role| role == Role::Queen))
        {
            let Ok(turn) = Turn::new(self.position, chosen) else { continue };
            let is_mate = turn.gives_check() && turn.after().status() == Status::Checkmate;
            let victim = turn.captured().map(|victim| victim.role);
            let force =
                (is_mate, turn.gains().count(), victim, chosen.promotion().is_some(), turn.gives_check());
            if force != (false, 0, None, false, false) && !turn.is_risky() {
                ranked.push((Reverse(force), turn.piece().map(|piece| piece.role), chosen));
            }
        }
        ranked.sort();
        ranked.into_iter().map(|(.., chosen)| chosen).collect()
    }

    /// For each army, the own one first, a group of its pieces and one of its pawns.
    fn pieces_by_army(&self, moves: &[Move], forcing: &[Move], mut defection: Option<Node>) -> Vec<Group> {
        let position = self.position;
        let owned = position.owned(position.turn());
        let mut standing: Vec<_> = position.board().pieces_on(position.pieces(position.turn())).collect();
        standing.sort_by_key(|&(square, piece)| {
            (Some(piece.color) != owned, piece.color, Reverse(piece.role), self.scene.place_of(square))
        });
        let mut groups = Vec::<Group>::new();
        for (square, piece) in standing {
            let is_its_own = |&turn: &Move| position.origin(turn) == square;
            let own: Vec<_> = moves.iter().copied().filter(is_its_own).collect();
            let forcing: Vec<_> = forcing.iter().copied().filter(is_its_own).collect();
            let defection = if piece.role == Role::King { defection.take() } else { None };
            let Some(node) = self.piece(square, own, &forcing, defection) else { continue };
            let step =
                if piece.role == Role::Pawn { Step::Pawns(piece.color) } else { Step::Army(piece.color) };
            match groups.last_mut() {
                Some(group) if group.step == step => group.members.push(node),
                _ => groups.push(Group { step, members: vec![node] }),
            }
        }
        groups
    }

    fn piece(
        &self,
        from: Square,
        mut moves: Vec<Move>,
        forcing: &[Move],
        defection: Option<Node>,
    ) -> Option<Node> {
        let direction = |turn: &Move| match *turn {
            Move::Normal { to, .. } => Some(bearing(self.scene, from, to)),
            Move::Castle { .. } | Move::Defect { .. } => None,
        };
        let distance = |turn: &Move| {
            let (column, row) = self.scene.place_of(from);
            let (to_column, to_row) = self.scene.place_of(turn.destination().unwrap_or(from));
            column.abs_diff(to_column) + row.abs_diff(to_row)
        };
        moves.sort_by_key(|turn| (direction(turn).unwrap_or(360), distance(turn), promotion_order(*turn)));
        let line = |turns: &[Move]| Group {
            step: Step::Line(from, turns[0].destination().unwrap_or(from)),
            members: destinations(from, turns),
        };
        let mut lines: Vec<_> =
            moves.chunk_by(|one, other| direction(one) == direction(other)).map(line).collect();
        let is_slider = self.position.board().piece_at(from).is_some_and(|piece| piece.role != Role::King);
        fold(&mut lines, forcing, FEW_CHOICES, |_| is_slider);
        let mut choices = with_shortcuts(&lines, forcing);
        match defection {
            Some(defection) if choices.is_empty() => {
                Some(Node { step: Step::Piece(from), choices: vec![defection] })
            }
            _ => {
                choices.extend(defection);
                Node::branch(Step::Piece(from), choices)
            }
        }
    }
}

/// Degrees clockwise from straight up, as the board is shown.
pub fn bearing(scene: &Scene, from: Square, to: Square) -> u32 {
    let (column, row) = scene.place_of(from);
    let (to_column, to_row) = scene.place_of(to);
    let right = f64::from(to_column) - f64::from(column);
    let up = f64::from(row) - f64::from(to_row);
    right.atan2(up).to_degrees().rem_euclid(360.0).round() as u32
}

/// Puts groups that `may_fold` behind a button each, the largest first, until the step fits in `room`.
fn fold(groups: &mut [Group], forcing: &[Move], room: usize, may_fold: impl Fn(Step) -> bool) {
    while with_shortcuts(groups, forcing).len() > room {
        let foldable = groups.iter_mut().filter(|group| may_fold(group.step) && group.members.len() > 1);
        let Some(largest) = foldable.max_by_key(|group| group.members.len()) else { return };
        let mut members = std::mem::take(&mut largest.members);
        // Where all the moves of a few pieces fit in a step, choosing the piece would be a tap too many.
        if members.iter().map(|member| member.turns().len()).sum::<usize>() <= FEW_CHOICES {
            members = members.into_iter().flat_map(moves_of).collect();
        }
        largest.members.extend(Node::branch(largest.step, members));
    }
}

fn moves_of(node: Node) -> Vec<Node> {
    match node.step {
        Step::Piece(_) | Step::Pawns(_) => node.choices.into_iter().flat_map(moves_of).collect(),
        _ => vec![node],
    }
}

fn join_armies(groups: Vec<Group>) -> Vec<Group> {
    let mut armies = Vec::<Group>::new();
    for Group { step, members } in groups {
        let step = if let Step::Pawns(color) = step { Step::Army(color) } else { step };
        match armies.last_mut() {
            Some(army) if army.step == step => army.members.extend(members),
            _ => armies.push(Group { step, members }),
        }
    }
    armies
}

/// The groups' choices, after those of the best forcing moves that are not among them.
fn with_shortcuts(groups: &[Group], forcing: &[Move]) -> Vec<Node> {
    let listed = || groups.iter().flat_map(|group| &group.members);
    let is_hidden = |&&turn: &&Move| {
        listed().all(|node| match node.step {
            Step::Turn(shown) => shown != turn,
            // Within one piece's step, a promotion is as good as shown.
            Step::Promotion(..) => !node.turns().contains(&turn),
            _ => true,
        })
    };
    let shortcuts = forcing.iter().take(MOST_SHORTCUTS).filter(is_hidden).copied().map(Node::leaf);
    shortcuts.chain(listed().cloned()).collect()
}

/// The queen first, and the king last.
pub fn promotion_order(turn: Move) -> impl Ord {
    turn.promotion().map(|role| (role == Role::King, Reverse(role)))
}

/// A choice for each square. Promotions on one square share it.
fn destinations(from: Square, turns: &[Move]) -> Vec<Node> {
    let is_one_way =
        |one: &Move, other: &Move| one.promotion().is_some() && one.destination() == other.destination();
    let node = |roles: &[Move]| {
        Node::branch(
            Step::Promotion(from, roles[0].destination()?),
            roles.iter().copied().map(Node::leaf).collect(),
        )
    };
    turns.chunk_by(is_one_way).filter_map(node).collect()
}
