use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use sovereign_rules::Color;

use crate::theme::{ACCENT, ALARM, INK, MARK, PAPER, RING, Rgb, TINT, TINT_EDGE, Theme, army};

/// No pixel of a picture has this index, so an animation can use it for "unchanged".
pub(crate) const UNUSED: u8 = 0;

/// A theme's flat colors, with ramps between them for anti-aliased edges. Each step on a ramp
/// makes a PNG larger, and chat shrinks the picture, so there are few.
pub(crate) struct Palette {
    colors: Vec<Rgb>,
    /// The nearest index to each color at six bits a channel, found when first asked for.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        static LIGHT: LazyLock<Palette> = LazyLock::new(|| Palette::new(Theme::Light));
        static DARK: LazyLock<Palette> = LazyLock::new(|| Palette::new(Theme::Dark));
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    fn new(theme: Theme) -> Self {
        let scheme = theme.scheme();
        let mut outlined = Color::ALL.map(army).to_vec();
        outlined.extend([
            scheme.light_square,
            scheme.dark_square,
            scheme.strip,
            ACCENT,
            MARK,
            ALARM,
            TINT,
            TINT_EDGE,
            RING,
        ]);

        let mut colors = vec![Rgb([255, 0, 255]), INK, PAPER];
        colors.extend([scheme.center_line, scheme.frame, scheme.label]);
        colors.extend(&outlined);
        let faded = Color::ALL.map(|color| army(color).faded());
        colors.extend(faded.into_iter().chain([INK.faded()]));
        let flat_count = colors.len();
        for color in faded {
            colors.extend(ramp(color, INK.faded(), 1));
        }
        for &color in &outlined {
            colors.extend(ramp(color, INK, 2).chain(ramp(color, PAPER, 1)));
        }
        colors.extend(ramp(INK, PAPER, 3).chain(ramp(scheme.frame, scheme.label, 2)));

        let palette = Self { colors, nearest: (0..1 << 18).map(|_| AtomicU8::new(UNUSED)).collect() };
        // A flat color must come out exactly, even where a ramp's step is nearer its cell's middle.
        for (index, &color) in palette.colors[..flat_count].iter().enumerate().skip(1) {
            palette.cell(color).store(index as u8, Relaxed);
        }
        palette
    }

    /// Red, green and blue for each index in turn.
    pub fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }

    pub fn color(&self, index: u8) -> Rgb {
        self.colors[usize::from(index)]
    }

    pub fn index(&self, color: Rgb) -> u8 {
        let cell = self.cell(color);
        let known = cell.load(Relaxed);
        if known != UNUSED {
            return known;
        }
        // The cell's middle, so that the answer does not depend on which color asked first.
        let middle = color.0.map(|channel| channel & !3 | 2);
        let distance = |&index: &usize| -> u32 {
            let channels = middle.into_iter().zip(self.colors[index].0).zip([3, 4, 2]);
            channels.map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let found = (1..self.colors.len()).min_by_key(distance).unwrap_or(1) as u8;
        cell.store(found, Relaxed);
        found
    }

    fn cell(&self, color: Rgb) -> &AtomicU8 {
        let [red, green, blue] = color.0.map(|channel| usize::from(channel >> 2));
        &self.nearest[red << 12 | green << 6 | blue]
    }
}

/// `steps` colors evenly spaced between two, without the ends.
fn ramp(from: Rgb, to: Rgb, steps: u32) -> impl Iterator<Item = Rgb> {
    (1..=steps).map(move |step| {
        let mix = |a: u8, b: u8| (u32::from(a) * (steps + 1 - step) + u32::from(b) * step) / (steps + 1);
        Rgb(std::array::from_fn(|channel| mix(from.0[channel], to.0[channel]) as u8))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_palette_fits_a_byte_and_keeps_the_armies_exact() {
        for palette in [Theme::Light, Theme::Dark].map(Palette::of) {
            assert!(palette.colors.len() <= 256);
            for color in Color::ALL.map(army) {
                assert_eq!(palette.color(palette.index(color)), color);
            }
        }
    }
}
