//! Sprites as pixels, drawn when first needed and kept within a bound.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::canvas::Scale;
use crate::palette::Palette;
use crate::sprite::Sprite;
use crate::theme::{Rgb, Theme};
use crate::{art, raster};

/// The cache holds two generations of at most this many bytes each.
const GENERATION_BYTES: usize = 5 << 20;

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
    static CACHE: LazyLock<Mutex<Generations>> = LazyLock::new(Mutex::default);
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (sprite, theme, scale);
    let known = cache().get(&key);
    known.unwrap_or_else(|| {
        let drawn = Arc::new(draw(key));
        cache().insert(key, Arc::clone(&drawn));
        drawn
    })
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

/// When the young generation is full, the old one is dropped. A sprite in use moves to the young.
#[derive(Default)]
struct Generations {
    young: HashMap<Key, Arc<Pixels>>,
    young_bytes: usize,
    old: HashMap<Key, Arc<Pixels>>,
}

impl Generations {
    fn get(&mut self, key: &Key) -> Option<Arc<Pixels>> {
        if let Some(pixels) = self.young.get(key) {
            return Some(Arc::clone(pixels));
        }
        let pixels = self.old.remove(key)?;
        self.insert(*key, Arc::clone(&pixels));
        Some(pixels)
    }

    fn insert(&mut self, key: Key, pixels: Arc<Pixels>) {
        let bytes = match &*pixels {
            Pixels::Opaque { indices, .. } => indices.len(),
            Pixels::Sparse(specks) => size_of_val(&specks[..]),
        };
        if self.young_bytes + bytes > GENERATION_BYTES {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += bytes;
        self.young.insert(key, pixels);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_stays_within_its_bound_and_keeps_what_is_in_use() {
        let key = |right| (Sprite::Arrow { right, down: 0 }, Theme::Light, Scale::FULL);
        let mut cache = Generations::default();
        for right in 0..100 {
            cache.insert(
                key(right),
                Arc::new(Pixels::Opaque { width: 1, indices: vec![1; GENERATION_BYTES / 4] }),
            );
            assert!(cache.get(&key(0)).is_some());
            assert!(cache.young.len() + cache.old.len() <= 8);
        }
        assert!(cache.get(&key(1)).is_none());
    }
}
