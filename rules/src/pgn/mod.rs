//! Games as PGN-style text.

mod comment;
mod error;
mod game;
mod movetext;
mod notes;
mod salvage;
mod scan;
mod section;
mod source;
mod study;
mod tag;
mod writer;

pub use self::error::{PgnError, PgnFault};
pub use self::game::Pgn;
pub use self::notes::{Drawing, Glyph, Notes, Pen};
pub use self::salvage::Salvaged;
pub use self::section::Section;
pub use self::study::{Node, Study};
