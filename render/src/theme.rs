use std::fmt;

use sovereign_rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    fn brightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue
    }

    pub fn is_dark(self) -> bool {
        self.brightness() < 1150
    }

    /// Whether a dark piece needs a light edge to stand out from it.
    pub fn is_dim(self) -> bool {
        self.brightness() < 1400
    }

    /// The same with a third of its contrast to the board taken away.
    pub fn faded(self) -> Self {
        Self(std::array::from_fn(|channel| {
            ((2 * u32::from(self.0[channel]) + u32::from(HAZE.0[channel])) / 3) as u8
        }))
    }

    /// Ink or paper, whichever shows on this color.
    pub fn contrast(self) -> Self {
        if self.is_dark() { PAPER } else { INK }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

pub(crate) const INK: Rgb = rgb(0x141110);
pub(crate) const PAPER: Rgb = rgb(0xfffaec);
/// What neutral pieces fade toward. It is gray, as the board's own brown would turn ash into white's shade.
const HAZE: Rgb = rgb(0xc4bcb0);
/// The last move, and the side to move.
pub(crate) const ACCENT: Rgb = rgb(0xc3e84c);
/// Where a chosen piece can go.
pub(crate) const MARK: Rgb = rgb(0x166dff);
pub(crate) const ALARM: Rgb = rgb(0xff1f3d);

/// The marks of sides 3 and 4, in shades that no army has.
pub(crate) const TINT: Rgb = rgb(0xc4f5e4);
pub(crate) const TINT_EDGE: Rgb = rgb(0x0b6e6e);
pub(crate) const RING: Rgb = rgb(0xb0126b);

/// The red, green and blue in which an army and its squares are drawn.
pub const fn army_color(color: Color) -> [u8; 3] {
    army(color).0
}

pub(crate) const fn army(color: Color) -> Rgb {
    rgb(match color {
        Color::White => 0xffffff,
        Color::Black => 0x222226,
        Color::Ash => 0xb5bac0,
        Color::Slate => 0x636c78,
        Color::Pink => 0xfa9ccb,
        Color::Red => 0xd72a2a,
        Color::Orange => 0xf78b1c,
        Color::Yellow => 0xfadf32,
        Color::Green => 0x279c47,
        Color::Cyan => 0x48d4ea,
        Color::Navy => 0x213fa6,
        Color::Violet => 0x9c5ce0,
    })
}

/// The colors of the board and its frame. The armies look the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Maple on parchment.
    #[default]
    Light,
    /// Walnut on charcoal.
    Dark,
}

pub(crate) struct Scheme {
    pub light_square: Rgb,
    pub dark_square: Rgb,
    pub faint: Rgb,
    pub center_line: Rgb,
    pub frame: Rgb,
    pub strip: Rgb,
    pub label: Rgb,
}

impl Theme {
    pub(crate) const fn scheme(self) -> &'static Scheme {
        const LIGHT: Scheme = Scheme {
            light_square: rgb(0xe2cfab),
            dark_square: rgb(0xc9b086),
            faint: rgb(0x9c845e),
            center_line: rgb(0x8a4b1c),
            frame: rgb(0xf1e7d2),
            strip: rgb(0xd9ccb2),
            label: rgb(0x4a3928),
        };
        const DARK: Scheme = Scheme {
            light_square: rgb(0xb2a28a),
            dark_square: rgb(0x9f8e76),
            faint: rgb(0xb3a591),
            center_line: rgb(0x47240a),
            frame: rgb(0x232120),
            strip: rgb(0x45413d),
            label: rgb(0xd8cfc0),
        };
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}
