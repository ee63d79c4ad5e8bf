//! The moves that a waiting player may set in advance.

use std::collections::BTreeMap;

use serde::Serialize;
use sovereign_rules::{Act, Move, Position, Side};
use ts_rs::TS;

use super::frame::Choice;
use super::note::PlainText;
use crate::view::picking::tree::promotion_order;

#[derive(Default, Serialize, TS)]
pub struct Premoves {
    /// Those that their two squares explain, as in "e2-e4 f1-g3". There can be hundreds, so they are kept short.
    plain: String,
    #[ts(type = "Array<Choice>")]
    special: Vec<Choice>,
}

impl Premoves {
    /// Every move of a piece that `side` has now that would be legal after some other side's next move.
    pub fn new(plain: &PlainText, position: &Position, side: Side) -> Self {
        let others = position
            .order_of_play()
            .filter(|&other| other != side)
            .filter_map(|other| position.with_turn(other));
        let replies = others.flat_map(|theirs| {
            theirs.legal_moves().into_iter().flat_map(move |reply| theirs.after(Act::Move(reply)))
        });
        let futures: Vec<_> = replies.filter_map(|after| after.with_turn(side)).collect();
        let mut found = BTreeMap::new();
        for future in &futures {
            let is_possible = |&legal: &Move| {
                !matches!(legal, Move::Defect { .. }) && position.pieces(side).contains(future.origin(legal))
            };
            for legal in future.legal_moves().into_iter().filter(is_possible) {
                found.entry(legal).or_insert(future);
            }
        }
        let mut squares = Vec::new();
        let mut special = Vec::new();
        for (legal, future) in found {
            match legal {
                Move::Normal { from, to, promotion: None } => squares.push(format!("{from}-{to}")),
                _ => special.push((legal, future)),
            }
        }
        special.sort_by_key(|&(legal, _)| promotion_order(legal));
        Self {
            plain: squares.join(" "),
            special: special.into_iter().map(|(legal, future)| Choice::new(plain, future, legal)).collect(),
        }
    }
}
