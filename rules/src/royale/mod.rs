//! Sovereign Chess Royale, the game for four. Check binds nobody, kings are captured, and the last
//! king on the board wins.
//!
//! ```
//! use sovereign_rules::royale::{Act, Game, Position, Side};
//!
//! let mut game = Game::new(Position::start());
//! game.act(Act::Move("e2e4".parse()?))?;
//! game.act(Act::Leave(Side::Two))?;
//! assert_eq!(game.position().turn(), Side::Three);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod castling;
mod fen;
mod game;
mod legality;
mod movegen;
mod perft;
mod position;
mod side;

pub use game::{Act, Game, Outcome, Placing};
pub use movegen::Forced;
pub use perft::perft;
pub use position::{Position, Standing};
pub use side::Side;
