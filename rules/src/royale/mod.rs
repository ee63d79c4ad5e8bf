//! Sovereign Chess Royale, the game for four. Check binds nobody, kings are captured, and the last
//! king on the board wins.
//!
//! ```
//! use sovereign_rules::royale::Position;
//! use sovereign_rules::{Act, Side};
//!
//! let after = Position::start().after("e2e4".parse()?)?.after(Act::Leave(Side::Two))?;
//! assert_eq!(after.turn(), Side::Three);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod castling;
mod ending;
mod fen;
mod legality;
mod movegen;
mod perft;
mod position;

pub use perft::perft;
pub use position::Position;
