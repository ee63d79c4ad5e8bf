use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fmt, fs, str::FromStr};

use sovereign_engine::tuning::{Network, TUNED};
use sovereign_engine::{Engine, Level, Limit, Rung, Score};
use sovereign_rules::{Game, Move, Position, Role, two_player};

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
    /// It has a node limit of its own. For two players only.
    Rung(Rung),
    /// Level 5 with another network, or with the weighted sum alone.
    Trial(Option<&'static Network>),
    /// Level 5 of a `sovereign-chess` binary, asked through `best`.
    Binary(&'static Path),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "random" => Ok(Self::Random),
            "taker" => Ok(Self::KingTaker),
            "material1" => Ok(Self::Material(1)),
            "material3" => Ok(Self::Material(3)),
            "sum" => Ok(Self::Trial(None)),
            _ if let Some(rung) =
                text.strip_prefix("rung").and_then(|number| Rung::new(number.parse().ok()?)) =>
            {
                Ok(Self::Rung(rung))
            }
            _ if text.ends_with(".bin") => {
                let bytes = fs::read(text).map_err(|error| format!("cannot read {text}: {error}"))?;
                let network = Network::from_bytes(&bytes).ok_or(format!("{text} is no network"))?;
                Ok(Self::Trial(Some(Box::leak(Box::new(network)))))
            }
            _ if Path::new(text).is_file() => Ok(Self::Binary(Path::new(text.to_owned().leak()))),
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
            Self::Rung(rung) => write!(f, "rung {}", rung.number()),
            Self::Trial(Some(_)) => write!(f, "another network"),
            Self::Trial(None) => write!(f, "the weighted sum"),

            Self::Binary(path) => write!(f, "{}", path.display()),
        }
    }
}

/// A player in one game, with what it remembers.
pub struct Seated {
    player: Player,
    engine: Engine,
    /// What a binary takes to start and to end, which is no thinking.
    overhead: Duration,
    thinking: Duration,
    turns: u32,
}

impl Seated {
    pub fn new(player: Player) -> Self {
        let engine = match player {
            Player::Trial(Some(network)) => Engine::with_network(network),
            Player::Trial(None) => Engine::with_weights(TUNED),
            _ => Engine::new(),
        };
        let idle = |binary| {
            let started = Instant::now();
            ask(binary, &["--level", "1", "--nodes", "1"]);
            started.elapsed()
        };
        let overhead = match player {
            Player::Binary(binary) => [binary; 5].map(idle).iter().sum::<Duration>() / 5,
            _ => Duration::ZERO,
        };
        Self { player, engine, overhead, thinking: Duration::ZERO, turns: 0 }
    }

    /// How long a binary has thought about a move of this game, on average.
    pub fn pace(&self) -> Option<Duration> {
        matches!(self.player, Player::Binary(_)).then(|| self.thinking.checked_div(self.turns)).flatten()
    }

    pub fn choose(&mut self, game: &Game, limit: Limit, rng: &mut fastrand::Rng) -> (Move, Option<Score>) {
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        let level = match (self.player, game.position()) {
            (Player::Material(depth), Position::TwoPlayer(position)) => {
                return (best_by_material(position, moves, depth, (-2 * MATE, 2 * MATE)).1.unwrap(), None);
            }
            (Player::Rung(rung), Position::TwoPlayer(_)) => {
                let limit = Limit::Nodes(if rung == Rung::TOP { rung.nodes() } else { u64::MAX });
                let thought =
                    self.engine.analyze_as(game, rung, limit, rng.u64(..), || false).unwrap().thought;
                return (thought.best, Some(thought.score));
            }
            (Player::Random | Player::Material(_) | Player::Rung(_), _) => return (moves[0], None),
            (Player::KingTaker, position) => {
                let takes_king =
                    |&legal: &Move| position.victim(legal).is_some_and(|victim| victim.role == Role::King);
                return (moves.iter().copied().find(takes_king).unwrap_or(moves[0]), None);
            }
            (Player::Binary(binary), position) => {
                let (flag, amount) = match limit {
                    Limit::Time(time) => ("--millis", time.as_millis().to_string()),
                    Limit::Nodes(nodes) => ("--nodes", nodes.to_string()),
                };
                let (fen, seed, started) = (position.to_string(), rng.u64(..).to_string(), Instant::now());
                let chosen = ask(binary, &["--fen", &fen, flag, &amount, "--seed", &seed]);
                self.thinking += started.elapsed().saturating_sub(self.overhead);
                self.turns += 1;
                return (chosen, None);
            }
            (Player::Level(level), _) => level,
            (Player::Trial(_), _) => Level::STRONGEST,
        };
        let thought = self.engine.analyze(game, level, limit, rng.u64(..), || false).unwrap().thought;
        (thought.best, Some(thought.score))
    }
}

fn ask(binary: &Path, options: &[&str]) -> Move {
    let output = Command::new(binary).arg("best").args(options).output().expect("a binary that runs");
    let chosen = String::from_utf8_lossy(&output.stdout).trim().parse();
    chosen.unwrap_or_else(|_| {
        panic!("{} gave no move: {}", binary.display(), String::from_utf8_lossy(&output.stderr))
    })
}

fn material(position: &two_player::Position, side: two_player::Side) -> i32 {
    let count = |role| (position.pieces(side) & position.board().by_role(role)).len() as i32;
    count(Role::Pawn)
        + 3 * count(Role::Knight)
        + 3 * count(Role::Bishop)
        + 5 * count(Role::Rook)
        + 9 * count(Role::Queen)
}

/// Minimax. The alpha-beta cutoffs and the ordering change only how long it takes.
fn best_by_material(
    position: &two_player::Position,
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
