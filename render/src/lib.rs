//! Pictures of Sovereign Chess: a position and view options in, image bytes out.
//!
//! A picture is laid out as a list of small sprites. Each is drawn once from SVG, and then copied
//! onto a canvas of palette indices. The pieces and the font are embedded.
//!
//! ```
//! use sovereign_render::Scene;
//! use sovereign_rules::{Position, Side};
//!
//! let mut scene = Scene::new(&Position::start());
//! scene.view.bottom = Side::Two;
//! assert!(scene.to_png().starts_with(b"\x89PNG"));
//! ```

mod art;
mod cache;
mod canvas;
mod graph;
mod layout;
mod palette;
mod raster;
mod replay;
mod scale;
mod scene;
mod sprite;
mod still;
mod strips;
mod theme;
mod view;
mod window;

pub use art::drawings;
pub use graph::Graph;
pub use replay::animate;
pub use scene::{Camp, Mark, Scene};
pub use theme::{Theme, army_color};
pub use view::View;
