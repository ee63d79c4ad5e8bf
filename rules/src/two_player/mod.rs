//! The game for two, in types that a search can copy cheaply.
//!
//! ```
//! use sovereign_rules::two_player::{Position, Side};
//!
//! let after = Position::start().play("e2e4".parse()?)?;
//! assert_eq!(after.turn(), Side::Two);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod castling;
mod ending;
mod fen;
mod legality;
pub(crate) mod movegen;
mod perft;
mod position;
mod setup;
mod side;

pub use perft::perft;
pub use position::Position;
pub use side::{BySide, Side};
