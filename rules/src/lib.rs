//! The rules of Sovereign Chess, the game by Mark Bates: positions, legal moves, reasons for
//! refusals, notation, and a game's history and result. No I/O.
//!
//! The items here take either game, so that a caller is written once for two players and four. Behind
//! them are [`two_player`] and [`royale`], whose own positions a search works on.
//!
//! ```
//! use sovereign_rules::{Color, Position, Side};
//!
//! let mut position = Position::start();
//! for text in ["e4", "e13", "e5"] {
//!     position = position.play(position.read_move(text)?)?;
//! }
//! // The pawn on e5 stands on a navy square, which gives its side the navy army.
//! assert_eq!(position.controller(Color::Navy), Some(Side::One));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod act;
mod attacks;
mod bitboard;
mod board;
mod castling;
mod center;
mod color;
mod control;
mod cpu;
mod fen;
mod game;
mod geometry;
mod illegal;
mod key;
mod legality;
mod lines;
mod movegen;
mod moves;
mod outcome;
mod pawns;
mod pgn;
mod piece;
mod position;
mod reading;
mod record;
pub mod royale;
mod setup;
mod side;
mod square;
mod standing;
mod turn;
pub mod two_player;
mod variant;

pub use act::{Act, ActError, Forced};
pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use castling::Wing;
pub use center::Center;
pub use color::{Color, ColorSet};
pub use fen::FenError;
pub use game::{Checkpoint, Game, Swap};
pub use illegal::IllegalMove;
pub use key::PositionKey;
pub use moves::{Move, ParseMoveError};
pub use outcome::{DrawClaim, Outcome, Placing};
pub use pgn::{Drawing, Glyph, Node, Notes, Pen, Pgn, PgnError, PgnFault, Salvaged, Section, Study};
pub use piece::{Piece, Role};
pub use position::Position;
pub use reading::ReadError;
pub use record::Record;
pub use setup::PositionError;
pub use side::Side;
pub use square::{File, ParseSquareError, Rank, Square};
pub use standing::{Standing, Status};
pub use turn::{Handover, RegimeChange, Turn};
pub use variant::Variant;
