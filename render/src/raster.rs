//! Turns SVG into pixels, with the embedded font as the only one.

use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

struct EmbeddedFont;

impl usvg::FontResolver for EmbeddedFont {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, _: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(include_bytes!("../assets/font/OpenSans-Bold.ttf"), 0))
    }
}

/// Draws a [`document`], scaled to fill `pixels`.
pub(crate) fn rasterize(svg: &str, pixels: (u32, u32)) -> Pixmap {
    let resolvers = usvg::Resolvers { font: &EmbeddedFont, ..usvg::Resolvers::default() };
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("our own SVG is well formed");
    let mut pixmap = Pixmap::new(pixels.0, pixels.1).expect("no sprite is empty");
    let scale = pixels.0 as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

pub(crate) fn document(body: &str, (width, height): (u32, u32)) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
            font-family="Open Sans" font-weight="bold">{body}</svg>"#
    )
}

pub(crate) fn to_png(svg: &str, pixels: (u32, u32)) -> Vec<u8> {
    rasterize(svg, pixels).encode_png().expect("memory takes every write")
}
