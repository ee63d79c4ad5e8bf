//! The legal turns as a tree that fits Discord's menus: army, piece, destination.

use std::cmp::Reverse;

use sovereign_rules::{Color, File, Move, Position, Square};

use crate::view::message::MAX_OPTIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Where an army has more pieces than a menu holds, each part is a choice.
    Army {
        color: Color,
        part: Option<usize>,
    },
    Piece(Square),
    Defection,
    /// Where a piece has more destinations than a menu holds, they are grouped by file.
    Files(File, File),
    Turn(Move),
}

pub struct Node {
    pub step: Step,
    /// The next menu. Empty once the choice is a turn.
    pub next: Vec<Node>,
}

impl Node {
    /// The turns that this choice leads to.
    pub fn turns(&self) -> Vec<Move> {
        match self.step {
            Step::Turn(turn) => vec![turn],
            _ => self.next.iter().flat_map(Self::turns).collect(),
        }
    }
}

/// The first menu.
pub fn tree(position: &Position) -> Vec<Node> {
    let mut legal = position.legal_moves();
    legal.sort_by_key(|&turn| (turn.destination().map(|to| (to.file(), to.rank())), Reverse(turn)));
    let mover = position.turn();
    let mut armies = Vec::new();
    for color in std::iter::once(position.owned(mover)).chain(position.controlled(mover).iter()) {
        let mut pieces = pieces(position, color, &legal);
        let is_split = pieces.len() > MAX_OPTIONS;
        for part in 1..=pieces.len().div_ceil(MAX_OPTIONS) {
            let next = pieces.drain(..pieces.len().min(MAX_OPTIONS)).collect();
            armies.push(Node { step: Step::Army { color, part: is_split.then_some(part) }, next });
        }
    }
    if armies.len() == 1 { armies.remove(0).next } else { armies }
}

fn pieces(position: &Position, color: Color, legal: &[Move]) -> Vec<Node> {
    let (defections, others): (Vec<Move>, Vec<Move>) =
        legal.iter().partition(|turn| matches!(turn, Move::Defect { .. }));
    let mut standing: Vec<_> = position.board().pieces_on(position.board().by_color(color)).collect();
    standing.sort_by_key(|&(square, piece)| (Reverse(piece.role), square.file(), square.rank()));
    let mut nodes = Vec::new();
    for (square, _) in standing {
        let turns: Vec<_> = others.iter().copied().filter(|&turn| position.origin(turn) == square).collect();
        if !turns.is_empty() {
            nodes.push(Node { step: Step::Piece(square), next: destinations(&turns) });
        }
    }
    if color == position.owned(position.turn()) && !defections.is_empty() {
        nodes.push(Node { step: Step::Defection, next: leaves(&defections) });
    }
    nodes
}

/// `turns` are one piece's, in file order.
fn destinations(turns: &[Move]) -> Vec<Node> {
    if turns.len() <= MAX_OPTIONS {
        return leaves(turns);
    }
    let file = |turn: &Move| turn.destination().map(Square::file);
    let mut groups: Vec<Vec<Move>> = Vec::new();
    for on_file in turns.chunk_by(|a, b| file(a) == file(b)) {
        match groups.last_mut() {
            Some(group) if group.len() + on_file.len() <= MAX_OPTIONS => group.extend(on_file),
            _ => groups.push(on_file.to_vec()),
        }
    }
    let node = |group: &Vec<Move>| {
        Some(Node { step: Step::Files(file(group.first()?)?, file(group.last()?)?), next: leaves(group) })
    };
    groups.iter().filter_map(node).collect()
}

fn leaves(turns: &[Move]) -> Vec<Node> {
    turns.iter().map(|&turn| Node { step: Step::Turn(turn), next: Vec::new() }).collect()
}
