//! Either game, behind one set of types, so that a caller is written once for two players and four.
//!
//! ```
//! use sovereign_rules::any::{Act, Game, Position};
//!
//! for (start, reply) in [(Position::start(), "e13"), ("royale".parse()?, "d5")] {
//!     let mut game = Game::new(start);
//!     for text in ["e4", reply] {
//!         game.act(Act::Move(game.position().read_move(text)?))?;
//!     }
//!     assert_eq!(game.turns(), 2);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod act;
mod game;
mod position;
mod record;
mod turn;
mod variant;

pub use act::Act;
pub use game::{Checkpoint, Game, Outcome, Rules};
pub use position::Position;
pub use record::Record;
pub use turn::{Handover, Turn};
pub use variant::Variant;

pub use crate::pgn::{AnyPgn as Pgn, Drawing, Glyph, Node, Notes, Pen, Section, Study};
pub use crate::royale::{Forced, Placing, Side, Standing};
