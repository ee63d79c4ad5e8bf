use std::fmt;

use sovereign_rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue < 1150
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

pub(crate) const INK: Rgb = rgb(0x14_11_10);
pub(crate) const PAPER: Rgb = rgb(0xff_fa_ec);
/// The plate under side 2's pieces. Side 1's is paper.
pub(crate) const DARK_PLATE: Rgb = rgb(0x3d_2b_22);
/// The last move, and the side to move.
pub(crate) const ACCENT: Rgb = rgb(0xc3_e8_4c);
/// Where a chosen piece can go.
pub(crate) const MARK: Rgb = rgb(0x16_6d_ff);
pub(crate) const ALARM: Rgb = rgb(0xff_1f_3d);

/// The red, green and blue in which an army and its squares are drawn.
pub const fn army_color(color: Color) -> [u8; 3] {
    army(color).0
}

pub(crate) const fn army(color: Color) -> Rgb {
    rgb(match color {
        Color::White => 0xff_ff_ff,
        Color::Black => 0x22_22_26,
        Color::Ash => 0xb5_ba_c0,
        Color::Slate => 0x63_6c_78,
        Color::Pink => 0xfa_9c_cb,
        Color::Red => 0xd7_2a_2a,
        Color::Orange => 0xf7_8b_1c,
        Color::Yellow => 0xfa_df_32,
        Color::Green => 0x27_9c_47,
        Color::Cyan => 0x48_d4_ea,
        Color::Navy => 0x21_3f_a6,
        Color::Violet => 0x9c_5c_e0,
    })
}

/// The colors of the board and its frame. The armies look the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
            light_square: rgb(0xe2_cf_ab),
            dark_square: rgb(0xc9_b0_86),
            faint: rgb(0x9c_84_5e),
            center_line: rgb(0x8a_4b_1c),
            frame: rgb(0xf1_e7_d2),
            strip: rgb(0xd9_cc_b2),
            label: rgb(0x4a_39_28),
        };
        const DARK: Scheme = Scheme {
            light_square: rgb(0x93_83_6f),
            dark_square: rgb(0x7e_6f_5d),
            faint: rgb(0xb3_a5_91),
            center_line: rgb(0x47_24_0a),
            frame: rgb(0x23_21_20),
            strip: rgb(0x45_41_3d),
            label: rgb(0xd8_cf_c0),
        };
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}
