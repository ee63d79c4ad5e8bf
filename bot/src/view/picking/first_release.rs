//! The first release's pickers name a choice by its place in each of their menus: army, piece, and
//! destination. This order is therefore frozen.

use std::cmp::Reverse;

use sovereign_rules::any::Position;
use sovereign_rules::{Color, Move, Square};

use super::tree::Step;

const MENU: usize = 25;

struct Node {
    step: Step,
    choices: Vec<Node>,
}

/// What was chosen at the end of `path`.
pub fn step_at(position: &Position, path: &[u8]) -> Option<Step> {
    let mut node = &Node { step: Step::Start, choices: armies(position) };
    for &index in path {
        if node.choices.is_empty() {
            break;
        }
        node = node.choices.get(usize::from(index))?;
    }
    Some(node.step)
}

fn armies(position: &Position) -> Vec<Node> {
    let mut legal = position.legal_moves();
    legal.sort_by_key(|&turn| (turn.destination().map(|to| (to.file(), to.rank())), Reverse(turn)));
    let mover = position.turn();
    let mut armies = Vec::new();
    for color in position.owned(mover).into_iter().chain(position.controlled(mover).iter()) {
        let mut pieces = pieces(position, color, &legal);
        while !pieces.is_empty() {
            armies
                .push(Node { step: Step::Start, choices: pieces.drain(..pieces.len().min(MENU)).collect() });
        }
    }
    if armies.len() == 1 { armies.remove(0).choices } else { armies }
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
            nodes.push(Node { step: Step::Piece(square), choices: destinations(square, &turns) });
        }
    }
    if Some(color) == position.owned(position.turn()) && !defections.is_empty() {
        nodes.push(Node { step: Step::Defection, choices: leaves(&defections) });
    }
    nodes
}

/// `turns` are one piece's, in file order.
fn destinations(from: Square, turns: &[Move]) -> Vec<Node> {
    if turns.len() <= MENU {
        return leaves(turns);
    }
    let file = |turn: &Move| turn.destination().map(Square::file);
    let mut groups: Vec<Vec<Move>> = Vec::new();
    for on_file in turns.chunk_by(|a, b| file(a) == file(b)) {
        match groups.last_mut() {
            Some(group) if group.len() + on_file.len() <= MENU => group.extend(on_file),
            _ => groups.push(on_file.to_vec()),
        }
    }
    groups.iter().map(|group| Node { step: Step::Piece(from), choices: leaves(group) }).collect()
}

fn leaves(turns: &[Move]) -> Vec<Node> {
    turns.iter().map(|&turn| Node { step: Step::Turn(turn), choices: Vec::new() }).collect()
}
