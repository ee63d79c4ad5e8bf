//! A line graph, for ratings and evaluations.

use crate::art::{rectangle, text};
use crate::theme::{ACCENT, INK, MARK, PAPER};
use crate::{Theme, raster};

const SIZE: (u32, u32) = (1200, 640);
const LEFT: f64 = 130.0;
const RIGHT: f64 = 1150.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 560.0;
const MARKER_RADIUS: f64 = 24.0;

/// Values against their index.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// From left to right.
    pub values: Vec<f64>,
    /// Whether the values are side 1's winning chances, in percent. The area under the line is then light, for side 1,
    /// and the area over it dark, for side 2.
    pub is_balance: bool,
    /// Indices to mark, numbered from 1 in this order.
    pub highlights: Vec<usize>,
    /// The first value's place on the horizontal axis, and how far each next one is from it.
    pub horizontal: (f64, f64),
    /// The colors of the frame.
    pub theme: Theme,
}

/// A range with round ends, and the step between its labels.
struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    fn spanning(low: f64, high: f64) -> Self {
        let least = ((high - low) / 5.0).max(1.0);
        let magnitude = 10_f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|factor| factor * magnitude)
            .into_iter()
            .find(|&step| step >= least)
            .unwrap_or(10.0 * magnitude);
        let low = (low / step).floor() * step;
        Self { low, high: ((high / step).ceil() * step).max(low + step), step }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=8).map(|index| self.low + f64::from(index) * self.step).filter(|&tick| tick <= self.high)
    }

    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        from + (to - from) * (value - self.low) / (self.high - self.low)
    }
}

impl Graph {
    /// A plain line.
    pub fn new(values: Vec<f64>) -> Self {
        Self {
            values,
            is_balance: false,
            highlights: Vec::new(),
            horizontal: (0.0, 1.0),
            theme: Theme::default(),
        }
    }

    /// The graph as a PNG of 1,200 by 640 pixels.
    pub fn to_png(&self) -> Vec<u8> {
        raster::to_png(&raster::document(&self.svg(), SIZE), SIZE)
    }

    fn svg(&self) -> String {
        let scheme = self.theme.scheme();
        let values: Vec<f64> = self
            .values
            .iter()
            .map(|value| if value.is_finite() { value.clamp(-1e6, 1e6) } else { 0.0 })
            .collect();
        let extreme = |pick: fn(f64, f64) -> f64| values.iter().copied().reduce(pick).unwrap_or(0.0);
        let (low, high) = (extreme(f64::min), extreme(f64::max));
        let vertical = if self.is_balance {
            Axis { low: 0.0, high: 100.0, step: 25.0 }
        } else {
            Axis::spanning(low, high)
        };
        let last = values.len().saturating_sub(1).max(1) as f64;
        let horizontal = Axis { low: 0.0, high: last, step: 1.0 };
        let (x, y) =
            (|index| horizontal.place(index, LEFT, RIGHT), |value| vertical.place(value, BOTTOM, TOP));
        let points: String = values
            .iter()
            .enumerate()
            .map(|(index, &value)| format!("{:.1},{:.1} ", x(index as f64), y(value)))
            .collect();

        let mut svg = rectangle(0, 0, SIZE.0, SIZE.1, scheme.frame);
        if self.is_balance {
            svg += &format!(
                r#"<path d="M{LEFT} {TOP}H{RIGHT}V{BOTTOM}H{LEFT}Z" fill="{INK}"/>
                <polygon points="{points}{RIGHT},{BOTTOM} {LEFT},{BOTTOM}" fill="{PAPER}"/>"#
            );
        }
        let unit = if self.is_balance { "%" } else { "" };
        for tick in vertical.ticks() {
            let width = if self.is_balance && tick == 50.0 { 5 } else { 2 };
            svg += &format!(
                r#"<path d="M{LEFT} {}H{RIGHT}" stroke="{}" stroke-width="{width}"/>"#,
                y(tick),
                scheme.faint
            );
            svg += &text(68.0, y(tick) as f32 + 12.0, 34, scheme.label, format!("{}{unit}", tick + 0.0));
        }
        let (first, spacing) = self.horizontal;
        let labels = Axis::spanning(first, first + last * spacing);
        for tick in labels.ticks().filter(|tick| (0.0..=last).contains(&((tick - first) / spacing))) {
            svg += &text(x((tick - first) / spacing) as f32, BOTTOM as f32 + 52.0, 34, scheme.label, tick);
        }
        svg += &format!(
            r#"<polyline points="{points}" fill="none" stroke="{MARK}" stroke-width="7"
                stroke-linejoin="round" stroke-linecap="round"/>"#
        );
        let spots =
            self.highlights.iter().filter_map(|&index| Some((x(index as f64), y(*values.get(index)?))));
        let spots: Vec<_> = spots.collect();
        let markers = spread(&spots);
        for (&(x, y), (_, marker)) in spots.iter().zip(&markers) {
            svg += &format!(r#"<path d="M{x} {y}V{marker}" stroke="{ACCENT}" stroke-width="4"/>"#);
        }
        for (number, (x, y)) in (1..).zip(markers) {
            svg += &format!(
                r#"<circle cx="{x}" cy="{y}" r="{MARKER_RADIUS}" fill="{ACCENT}" stroke="{INK}" stroke-width="4"/>"#
            );
            svg += &text(x as f32, y as f32 + 12.0, 34, INK, number);
        }
        svg
    }
}

/// Moves each marker up or down, toward the middle first, until it is clear of those before it.
fn spread(spots: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let room = 2.0 * MARKER_RADIUS + 6.0;
    let mut placed = Vec::<(f64, f64)>::new();
    for &(x, y) in spots {
        let inward = if y < (TOP + BOTTOM) / 2.0 { room } else { -room };
        let heights = (0..10).flat_map(|step| [1.0, -1.0].map(|sign| y + sign * inward * f64::from(step)));
        let mut within = heights.filter(|height| (TOP..=BOTTOM).contains(height));
        let clear =
            within.find(|height| placed.iter().all(|other| (other.0 - x).hypot(other.1 - height) >= room));
        placed.push((x, clear.unwrap_or(y)));
    }
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_of_neighboring_moves_do_not_overlap() {
        let placed = spread(&[0.0, 8.0, 16.0, 24.0, 32.0].map(|step| (400.0 + step, 300.0 + step)));
        for (index, one) in placed.iter().enumerate() {
            assert!(
                placed[..index]
                    .iter()
                    .all(|other| (one.0 - other.0).hypot(one.1 - other.1) > 2.0 * MARKER_RADIUS)
            );
        }
    }
}
