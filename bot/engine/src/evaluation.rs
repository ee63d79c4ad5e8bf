//! Judges a quiet position for two players.

use sovereign_rules::Move;
use sovereign_rules::two_player::Position;

use crate::armies::Node;
use crate::cpu::for_this_cpu;
use crate::hunt;
use crate::network::{Accumulators, Network};
use crate::tally::{Tally, king_zone};
use crate::weights::{TERMS, Term, Weights};

/// How the terms become a value.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub weights: &'a Weights,
    /// With none, it is the weighted sum.
    pub network: Option<&'a Network>,
}

/// A node with the network's accumulators for it.
#[derive(Clone)]
pub(crate) struct Stand {
    pub node: Node,
    accumulators: Accumulators,
}

impl Judge<'_> {
    pub fn stand(self, position: &Position) -> Stand {
        let accumulators = self.network.map(|network| Accumulators::of(network, position.board()));
        Stand { node: Node::new(position.clone()), accumulators: accumulators.unwrap_or_default() }
    }

    /// Brings the rest of `child` up to date, once a move from `before` has been made on its position.
    #[inline(always)]
    pub fn recount(self, child: &mut Stand, before: &Position, legal: Move) {
        child.node.recount(before, legal);
        if let Some(network) = self.network {
            child.accumulators.update(network, before, legal, &child.node.position);
        }
    }

    /// For the side to move, in hundredths of a pawn.
    pub fn evaluate(self, stand: &Stand) -> i32 {
        evaluate(self, stand)
    }
}

impl Stand {
    pub fn after_pass(&self) -> Option<Self> {
        Some(Self { node: self.node.with(self.node.position.pass()?), accumulators: self.accumulators })
    }
}

for_this_cpu! {
    fn evaluate(judge: Judge, stand: &Stand) -> i32 {
        let (node, [ours, theirs]) = (&stand.node, &tallies(&stand.node));
        let mover = node.position.turn();
        if hunt::is_on(node, mover) {
            hunt::value(node, mover, &ours.reach)
        } else if hunt::is_on(node, !mover) {
            -hunt::value(node, !mover, &theirs.reach)
        } else if let Some(network) = judge.network {
            let inputs = stand.accumulators.inputs(&node.position, [&ours.terms, &theirs.terms]);
            network.value(&network.activations(&inputs)) as i32
        } else {
            weigh(&ours.terms, judge.weights) - weigh(&theirs.terms, judge.weights)
        }
    }
}

/// How much of each term the side to move has, and the other. `None` in a hunt, which the terms do not judge.
pub fn terms(position: &Position) -> Option<[[i32; TERMS]; 2]> {
    let node = Node::new(position.clone());
    let is_hunt = hunt::is_on(&node, position.turn()) || hunt::is_on(&node, !position.turn());
    (!is_hunt).then(|| tallies(&node).map(|tally| tally.terms))
}

#[inline(always)]
pub(crate) fn weigh(terms: &[i32; TERMS], weights: &Weights) -> i32 {
    terms.iter().zip(weights).map(|(amount, weight)| amount * weight).sum()
}

#[inline(always)]
fn tallies(node: &Node) -> [Tally; 2] {
    let mover = node.position.turn();
    let mut ours = Tally::of_pieces(node, mover, king_zone(&node.position, !mover));
    let mut theirs = Tally::of_pieces(node, !mover, king_zone(&node.position, mover));
    ours.add_contests(node, mover, &theirs.reach);
    theirs.add_contests(node, !mover, &ours.reach);
    ours.add(Term::Tempo, 1);
    [ours, theirs]
}
