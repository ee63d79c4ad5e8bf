use std::{fmt, str::FromStr};

use sovereign_engine::tuning::{TUNED, Weights};
use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::{Move, Position, Role, Side, any};

const MATE: i32 = 100_000;

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Takes a king when it can, and otherwise moves at random.
    KingTaker,
    /// Counts the material that each side owns or controls, this many turns ahead. It sees mates.
    /// For two players only.
    Material(u8),
    Level(Level),
    /// Level 5 with other weights.
    Trial(&'static Weights),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "random" => Ok(Self::Random),
            "taker" => Ok(Self::KingTaker),
            "material1" => Ok(Self::Material(1)),
            "material3" => Ok(Self::Material(3)),
            _ => text
                .parse()
                .ok()
                .and_then(Level::new)
                .map(Self::Level)
                .ok_or_else(|| format!("{text} is no player")),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "random moves"),
            Self::KingTaker => write!(f, "takes kings, else random"),
            Self::Material(depth) => write!(f, "material, {depth} ahead"),
            Self::Level(level) => write!(f, "level {}", level.number()),
            Self::Trial(_) => write!(f, "new weights"),
        }
    }
}

impl Player {
    pub fn engine(self) -> Engine {
        Engine::with_weights(if let Self::Trial(weights) = self { *weights } else { TUNED })
    }

    pub fn choose(self, engine: &mut Engine, game: &any::Game, nodes: u64, rng: &mut fastrand::Rng) -> Move {
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        let level = match self {
            Self::Random => return moves[0],
            Self::KingTaker => {
                let takes_king = |&legal: &Move| {
                    game.position().victim(legal).is_some_and(|victim| victim.role == Role::King)
                };
                return moves.iter().copied().find(takes_king).unwrap_or(moves[0]);
            }
            Self::Material(depth) => {
                let any::Position::TwoPlayer(position) = game.position() else {
                    unreachable!("refused with the arguments")
                };
                return best_by_material(position, moves, depth, (-2 * MATE, 2 * MATE)).1.unwrap();
            }
            Self::Level(level) => level,
            Self::Trial(_) => Level::STRONGEST,
        };
        engine.analyze(game, level, Limit::Nodes(nodes), rng.u64(..), || false).unwrap().thought.best
    }
}

fn material(position: &Position, side: Side) -> i32 {
    let count = |role| (position.pieces(side) & position.board().by_role(role)).len() as i32;
    count(Role::Pawn)
        + 3 * count(Role::Knight)
        + 3 * count(Role::Bishop)
        + 5 * count(Role::Rook)
        + 9 * count(Role::Queen)
}

/// Minimax. The alpha-beta cutoffs and the ordering change only how long it takes.
fn best_by_material(
    position: &Position,
    mut moves: Vec<Move>,
    depth: u8,
    (mut alpha, beta): (i32, i32),
) -> (i32, Option<Move>) {
    if moves.is_empty() {
        return (if position.checkers().is_empty() { 0 } else { -MATE - i32::from(depth) }, None);
    }
    moves.sort_by_key(|&legal| {
        (legal.destination().is_none_or(|to| to.color().is_none()), position.victim(legal).is_none())
    });
    let mut best = None;
    for legal in moves {
        let after = position.play_unchecked(legal);
        let value = match depth {
            1 if after.checkers().is_empty() || !after.legal_moves().is_empty() => {
                material(&after, position.turn()) - material(&after, after.turn())
            }
            _ => -best_by_material(&after, after.legal_moves(), depth - 1, (-beta, -alpha)).0,
        };
        if value > alpha {
            (alpha, best) = (value, Some(legal));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}
