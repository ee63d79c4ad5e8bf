//! Lists a node's moves a stage at a time, as most nodes never need the later ones.

use sovereign_rules::{Bitboard, Move, Piece, Role, Square};

use crate::armies::{Node, value};
use crate::cpu::for_this_cpu;
use crate::exchange::Exchange;
use crate::ordering::{HISTORY_LIMIT, Ordering, Ranked};
use crate::tally::Tally;

/// The moves of every node on the path, each node's above its parent's, so that no node allocates.
#[derive(Default)]
pub(crate) struct MoveStack {
    pub ranked: Vec<Ranked>,
    generated: Vec<Move>,
}

/// What the order of the quiet moves depends on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub ordering: &'a Ordering,
    pub remembered: Option<Move>,
    pub last: Option<Square>,
    pub ply: usize,
}

impl MoveStack {
    /// The sound captures and promotions, and such moves onto `squares`, that win more than `needed` pawns at once.
    pub fn push_winning(&mut self, node: &Node, squares: Bitboard, needed: i32, except: Option<Move>) {
        self.generated.clear();
        let position = &node.position;
        position.push_legal_moves_to(position.pieces(!position.turn()) | squares, &mut self.generated);
        rank_winning(node, &self.generated, (needed, except), &mut self.ranked);
    }

    /// All that [`MoveStack::push_winning`] leaves out, or only the checks.
    pub fn push_rest(&mut self, node: &Node, context: Context, wanted: Wanted) {
        self.generated.clear();
        let checks = Aims::at(node, node.position.king(!node.position.turn()).into());
        match wanted {
            Wanted::All => node.position.push_legal_moves(&mut self.generated),
            Wanted::Checks => node.position.push_legal_moves_to(checks.all(), &mut self.generated),
        }
        rank_rest(node, &self.generated, (context, &checks, wanted), &mut self.ranked);
    }

    /// Every move, by what it wins alone.
    pub fn push_all(&mut self, node: &Node) {
        self.generated.clear();
        node.position.push_legal_moves(&mut self.generated);
        let ranked = |&legal| Ranked { rank: Exchange::of(node, legal).rank(), legal };
        self.ranked.extend(self.generated.iter().map(ranked));
    }

    pub fn has_moves(&mut self, node: &Node) -> bool {
        self.generated.clear();
        node.position.push_legal_moves(&mut self.generated);
        !self.generated.is_empty()
    }
}

/// Which moves of a node are to be listed next.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Remembered,
    Winning,
    Rest,
    Done,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    All,
    Checks,
}

for_this_cpu! {
    fn rank_winning(node: &Node, moves: &[Move], (needed, except): (i32, Option<Move>), ranked: &mut Vec<Ranked>) {
        for &legal in moves {
            let exchange = Exchange::above(node, legal, needed);
            if exchange.is_sound(legal) && exchange.at_once > needed && Some(legal) != except {
                ranked.push(Ranked { rank: Ranked::WINS_MATERIAL + exchange.rank(), legal });
            }
        }
    }
}

for_this_cpu! {
    fn rank_rest(node: &Node, moves: &[Move], (context, checks, wanted): (Context, &Aims, Wanted), ranked: &mut Vec<Ranked>) {
        let position = &node.position;
        let board = position.board();
        let theirs = Tally::of_pieces(node, !position.turn(), Bitboard::EMPTY).reach;
        let enemies = position.pieces(!position.turn());
        let eventful = enemies | Bitboard::COLORED;
        let links = Aims::at(node, enemies & Bitboard::COLORED);
        let dangers = Role::ALL.map(|role| theirs.by_lesser_than(role));
        for &legal in moves {
            let mut rank = -HISTORY_LIMIT / 2;
            if let Move::Normal { from, to, promotion } = legal
                && let Some(Piece { role, .. }) = board.piece_at(from)
            {
                let gives_check = checks.0[role as usize].contains(to);
                if wanted == Wanted::Checks && !gives_check {
                    continue;
                }
                rank = context.ordering.merit(position, legal, context.last) - 400 * node.prizes.on(from);
                if eventful.contains(to) || promotion.is_some() {
                    let exchange = Exchange::of(node, legal);
                    if exchange.is_sound(legal) {
                        continue;
                    }
                    rank += 100 * exchange.at_once.max(0);
                }
                let peril = |square| {
                    i32::from(dangers[role as usize].contains(square)) + i32::from(theirs.all.contains(square))
                };
                let risk = peril(to);
                rank += 300 * (value(role) + 2) * (peril(from) - risk);
                rank += i32::from(gives_check) * if risk == 0 { 2 * HISTORY_LIMIT } else { HISTORY_LIMIT / 2 };
                rank += i32::from(risk == 0 && links.0[role as usize].contains(to)) * HISTORY_LIMIT / 2;
            }
            if Some(legal) != context.remembered {
                let is_killer = context.ordering.is_killer(legal, context.ply);
                ranked.push(Ranked { rank: if is_killer { Ranked::KILLER } else { rank }, legal });
            }
        }
    }
}

/// By role, from where a piece would attack some targets. For pawns it is a few squares too many.
struct Aims([Bitboard; 6]);

impl Aims {
    #[inline(always)]
    fn at(node: &Node, targets: Bitboard) -> Self {
        let (board, mut aims) = (node.position.board(), [Bitboard::EMPTY; 6]);
        let color = node.position.owned(node.position.turn());
        for target in targets {
            for role in [Role::Knight, Role::Bishop, Role::Rook] {
                aims[role as usize] |= board.attacks(target, Piece::new(color, role));
            }
        }
        aims[Role::Queen as usize] = aims[Role::Bishop as usize] | aims[Role::Rook as usize];
        aims[Role::Pawn as usize] = aims[Role::Bishop as usize] & targets.grown();
        Self(aims)
    }

    fn all(&self) -> Bitboard {
        self.0[Role::Queen as usize] | self.0[Role::Knight as usize]
    }
}
