//! A computer opponent for Sovereign Chess: alpha-beta search over an evaluation that knows what
//! a colored square is worth. [`Engine::analyze`] also plays the game for four.
//!
//! ```
//! use sovereign_engine::{Engine, Level, Limit};
//! use sovereign_rules::{Game, Position};
//!
//! let game = Game::new(Position::start());
//! let think = || Engine::new().think(&game, Level::STRONGEST, Limit::Nodes(5_000), 7);
//! // A node limit and a seed make a search repeatable.
//! assert_eq!(think(), think());
//! assert!(game.position().check(think().unwrap().best).is_ok());
//! ```

mod armies;
mod budget;
mod cpu;
mod engine;
mod evaluation;
mod exchange;
mod field;
mod hunt;
mod level;
mod mate;
mod network;
mod ordering;
mod puzzle;
mod review;
mod root;
mod royale;
mod rung;
mod score;
mod search;
mod table;
mod tally;
mod weights;

pub use budget::Limit;
pub use engine::{Analysis, Engine, Thought};
pub use level::Level;
pub use puzzle::{Puzzle, Theme};
pub use review::{Coaching, Misstep, Story, chances_of, coach, second_look};
pub use rung::Rung;
pub use score::Score;

/// For the training in `examples/arena`. Its terms change whenever the evaluation does.
pub mod tuning {
    pub use crate::evaluation::terms;
    pub use crate::network::{FEATURES, Network, SIDE_INPUTS, UNITS, WIDTH, feature};
    pub use crate::weights::{TERM_NAMES, TERMS, TUNED, Weights};
}
