use crate::cache::{self, Pixels, Speck};
use crate::layout::Page;
use crate::palette::Palette;
use crate::sprite::Item;
use crate::theme::{Rgb, Theme};

const UPLOAD_BUDGET: usize = 90_000;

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
        let (under, through) = (self.palette.color(*pixel), u32::from(255 - speck.alpha));
        let mixed =
            |channel: usize| speck.color.0[channel] + (u32::from(under.0[channel]) * through / 255) as u8;
        *pixel = self.palette.index(Rgb(std::array::from_fn(mixed)));
    }

    /// Most boards fit at the quickest level. A crowded or lettered one is worth more time.
    pub fn to_png(&self) -> Vec<u8> {
        let quick = self.encode(1);
        if quick.len() < UPLOAD_BUDGET { quick } else { self.encode(3) }
    }

    fn encode(&self, level: u8) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(128 << 10);
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::Up);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.indices));
        written.expect("the size matches the header, and memory takes every write");
        bytes.shrink_to_fit();
        bytes
    }
}
