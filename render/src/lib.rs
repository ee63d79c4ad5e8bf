//! Pictures of Sovereign Chess: a position and view options in, image bytes out.
//!
//! A picture is laid out as a list of small sprites. Each is drawn once from SVG, and then copied
//! onto a canvas of palette indices. The pieces and the font are embedded.
//!
//! ```
//! use sovereign_render::Picture;
//! use sovereign_rules::{Position, Side};
//!
//! let mut picture = Picture::new(Position::start());
//! picture.style.bottom = Side::Two;
//! assert!(picture.to_png().starts_with(b"\x89PNG"));
//! ```

mod art;
mod cache;
mod canvas;
mod graph;
mod layout;
mod palette;
mod picture;
mod raster;
mod replay;
mod scale;
mod scene;
mod sprite;
mod strips;
mod style;
mod theme;
mod window;

#[doc(hidden)]
pub use art::drawings;
pub use graph::Graph;
pub use picture::Picture;
pub use replay::{animate, replay};
pub use scene::{Camp, Mark, Scene};
pub use style::{Style, View};
pub use theme::{Theme, army_color};
