use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Strategy};

use crate::cache::{self, Pixels, Speck};
use crate::layout::Page;
use crate::palette::Palette;
use crate::sprite::Item;
use crate::theme::{Rgb, Theme};

/// With its header and palette, a larger picture would not stay under 90 KB.
const WORTH_A_SECOND_PASS: usize = 89_000;

/// A picture as one palette index a pixel.
pub(crate) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub indices: Vec<u8>,
    pub palette: &'static Palette,
}

impl Canvas {
    pub fn draw(page: &Page, theme: Theme) -> Self {
        let scale = page.scale;
        let (width, height) = (scale.apply(page.width), scale.apply(page.height));
        let mut canvas =
            Self { width, height, indices: vec![0; width * height], palette: Palette::of(theme) };
        for item in &page.items {
            match *item {
                Item::Fill { x, y, width, height, color } => {
                    let index = canvas.palette.index(color);
                    let rows = canvas.rows(scale.apply(x), scale.apply(y), scale.apply(width));
                    rows.take(scale.apply(height)).for_each(|row| row.fill(index));
                }
                Item::Sprite { x, y, sprite } => {
                    let [x, y] = [x, y].map(|at| at as isize * scale.0 as isize / 6);
                    canvas.paste(x, y, &cache::pixels(sprite, theme, scale));
                }
            }
        }
        canvas
    }

    /// The `width` pixels from `x` on, of each row from `y` down.
    fn rows(&mut self, x: usize, y: usize, width: usize) -> impl Iterator<Item = &mut [u8]> {
        self.indices[y * self.width..].chunks_exact_mut(self.width).map(move |row| &mut row[x..x + width])
    }

    /// Only overlays may reach past the canvas.
    fn paste(&mut self, x: isize, y: isize, pixels: &Pixels) {
        match pixels {
            Pixels::Opaque { width, indices } => {
                for (row, source) in
                    self.rows(x as usize, y as usize, *width).zip(indices.chunks_exact(*width))
                {
                    row.copy_from_slice(source);
                }
            }
            Pixels::Sparse(specks) => specks.iter().for_each(|speck| self.blend(x, y, speck)),
        }
    }

    fn blend(&mut self, left: isize, top: isize, speck: &Speck) {
        let x = usize::from(speck.x).checked_add_signed(left).filter(|&x| x < self.width);
        let y = usize::from(speck.y).checked_add_signed(top).filter(|&y| y < self.height);
        let Some((x, y)) = x.zip(y) else { return };
        let pixel = &mut self.indices[y * self.width + x];
        let under = self.palette.color(*pixel);
        let through = u32::from(255 - speck.alpha);
        let mixed =
            |channel: usize| speck.color.0[channel] + (u32::from(under.0[channel]) * through / 255) as u8;
        *pixel = self.palette.index(Rgb(std::array::from_fn(mixed)));
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut compressed = self.compress(Strategy::Rle, 1);
        // Only a crowded board with letters comes to this.
        if compressed.len() > WORTH_A_SECOND_PASS {
            compressed = self.compress(Strategy::Default, 4);
        }
        let mut bytes = Vec::with_capacity(compressed.len() + 1024);
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &compressed));
        written.expect("memory takes every write");
        bytes
    }

    /// Most rows repeat the one above, so their differences are runs of zeros. Coding only runs is as quick as
    /// zlib's quickest level and a fifth smaller, but the png crate does not offer it.
    fn compress(&self, strategy: Strategy, level: i32) -> Vec<u8> {
        const FILTER_UP: u8 = 2;
        const ROWS_AT_ONCE: usize = 32;
        let mut deflate =
            Deflate::new_with_config(DeflateConfig { strategy, mem_level: 9, ..DeflateConfig::new(level) });
        let mut compressed = Vec::with_capacity(96 << 10);
        // Each call may also write what earlier ones have held back.
        let mut output = vec![0; zlib_rs::compress_bound(ROWS_AT_ONCE * (self.width + 1)) + (128 << 10)];
        let mut write = |input: &[u8], flush| {
            let before = deflate.total_out();
            deflate.compress(input, &mut output, flush).expect("the output has room");
            compressed.extend_from_slice(&output[..(deflate.total_out() - before) as usize]);
        };
        let mut above = &vec![0; self.width][..];
        let mut differences = Vec::new();
        for rows in self.indices.chunks(ROWS_AT_ONCE * self.width) {
            differences.clear();
            for row in rows.chunks_exact(self.width) {
                differences.push(FILTER_UP);
                differences.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
                above = row;
            }
            write(&differences, DeflateFlush::NoFlush);
        }
        write(&[], DeflateFlush::Finish);
        compressed
    }
}
