//! Sprites as pixels, drawn when first needed and kept within a bound.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::palette::Palette;
use crate::scale::Scale;
use crate::sprite::Sprite;
use crate::theme::{Rgb, Theme};
use crate::{art, raster};

const CAPACITY_BYTES: u64 = 10 << 20;
const EXPECTED_SPRITES: usize = 1_000;

pub(crate) enum Pixels {
    /// Rows of palette indices, to be copied.
    Opaque { width: usize, indices: Vec<u8> },
    /// The few pixels of an overlay that are not transparent, to be blended.
    Sparse(Vec<Speck>),
}

pub(crate) struct Speck {
    pub x: u16,
    pub y: u16,
    /// Premultiplied by `alpha`.
    pub color: Rgb,
    pub alpha: u8,
}

type Key = (Sprite, Theme, Scale);

pub(crate) fn pixels(sprite: Sprite, theme: Theme, scale: Scale) -> Arc<Pixels> {
    static CACHE: LazyLock<Cache<Key, Arc<Pixels>, Bytes>> =
        LazyLock::new(|| Cache::with_weighter(EXPECTED_SPRITES, CAPACITY_BYTES, Bytes));
    let key = (sprite, theme, scale);
    let Ok(pixels) = CACHE.get_or_insert_with(&key, || Ok::<_, Infallible>(Arc::new(draw(key))));
    pixels
}

fn draw((sprite, theme, scale): Key) -> Pixels {
    let size = sprite.size();
    let (width, height) = (scale.apply(size.0), scale.apply(size.1));
    let svg = raster::document(&art::svg(sprite, theme.scheme()), size);
    let pixmap = raster::rasterize(&svg, (width as u32, height as u32));
    let specks = pixmap.pixels().iter().enumerate().map(|(at, pixel)| Speck {
        x: (at % width) as u16,
        y: (at / width) as u16,
        color: Rgb([pixel.red(), pixel.green(), pixel.blue()]),
        alpha: pixel.alpha(),
    });
    if pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) {
        let palette = Palette::of(theme);
        Pixels::Opaque { width, indices: specks.map(|speck| palette.index(speck.color)).collect() }
    } else {
        let mut visible: Vec<_> = specks.filter(|speck| speck.alpha > 0).collect();
        visible.shrink_to_fit();
        Pixels::Sparse(visible)
    }
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Arc<Pixels>> for Bytes {
    fn weight(&self, _: &Key, pixels: &Arc<Pixels>) -> u64 {
        match &**pixels {
            Pixels::Opaque { indices, .. } => indices.len() as u64,
            Pixels::Sparse(specks) => size_of_val(&specks[..]) as u64,
        }
    }
}
