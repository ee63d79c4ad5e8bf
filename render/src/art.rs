//! What each sprite looks like, as SVG with its origin at the top left.

use sovereign_rules::{Color, Piece, Role, Side, Square};

use crate::sprite::{Content, Emphasis, Ground, SQUARE, Sprite, StripCell, Tile};
use crate::theme::{ACCENT, ALARM, DARK_PLATE, INK, MARK, PAPER, Rgb, Scheme, army};

pub(crate) fn svg(sprite: Sprite, scheme: &Scheme) -> String {
    let (width, height) = sprite.size();
    let ground = |color| rectangle(0, 0, width, height, color);
    match sprite {
        Sprite::Square(tile) => square(tile, scheme),
        Sprite::File(file) => ground(scheme.frame) + &text(36.0, 22.0, 26, scheme.label, file),
        Sprite::Rank(rank) => ground(scheme.frame) + &text(15.0, 44.0, 23, scheme.label, rank),
        Sprite::Strip { cell, lit } => ground(if lit { ACCENT } else { scheme.strip }) + &strip_cell(cell),
        Sprite::Frame(Emphasis::LastMove) => frame(ACCENT, INK),
        Sprite::Frame(Emphasis::Marked) => frame(MARK, PAPER),
        Sprite::Dot => {
            format!(r#"<circle cx="36" cy="36" r="16" fill="{MARK}" stroke="{PAPER}" stroke-width="4"/>"#)
        }
        Sprite::Burst => burst(),
        Sprite::Arrow { right, down } => arrow(right, down),
    }
}

pub(crate) fn rectangle(x: u32, y: u32, width: u32, height: u32, color: Rgb) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{color}"/>"#)
}

/// Text centered on `x`, standing on `y`.
pub(crate) fn text(x: f32, y: f32, size: u32, color: Rgb, text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle" fill="{color}">{text}</text>"#)
}

fn square(tile: Tile, scheme: &Scheme) -> String {
    let (fill, faint) = match tile.ground {
        Ground::Light => (scheme.light_square, scheme.faint),
        Ground::Dark => (scheme.dark_square, scheme.faint),
        Ground::Lit => (ACCENT, INK),
        Ground::Colored(color) => (army(color), army(color).contrast()),
    };
    let mut svg = rectangle(0, 0, SQUARE, SQUARE, fill);
    let lettered_ground = match tile.ground {
        Ground::Colored(color) => {
            svg += &format!(r#"<path d="M1 1H71V71H1Z" fill="none" stroke="{INK}" stroke-width="2"/>"#);
            tile.lettered.then_some(color)
        }
        _ => None,
    };
    let coordinate = |square: Square| text(36.0, 66.0, 14, faint, square);
    let (standing, controller, alarm) = match tile.content {
        Content::Empty(square) => {
            let letter = lettered_ground.map(|color| text(36.0, 47.0, 46, faint, capital(color)));
            return svg + &letter.unwrap_or_default() + &coordinate(square);
        }
        Content::Closed(square) => {
            let letter = lettered_ground.map(corner_letter);
            return svg + &padlock(faint, fill) + &letter.unwrap_or_else(|| coordinate(square));
        }
        Content::Piece(standing, controller) => (standing, controller, None),
        Content::CheckedKing(king, side) => (king, Some(side), Some(ALARM)),
    };
    svg += &match controller {
        None => piece(standing, 0.76, fill.is_dark()),
        // A plate shrinks on a colored square, to let the color show around it.
        Some(side) if matches!(tile.ground, Ground::Colored(_)) => {
            scaled(0.84, &plated(standing, side, alarm))
        }
        Some(side) => plated(standing, side, alarm),
    };
    if tile.lettered {
        let fill = army(standing.color);
        svg += &format!(
            r#"<rect x="44" y="44" width="27" height="27" rx="5" fill="{fill}" stroke="{INK}" stroke-width="2"/>"#
        );
        svg += &text(57.5, 67.0, 26, fill.contrast(), capital(standing.color));
    }
    svg + &lettered_ground.map(corner_letter).unwrap_or_default()
}

/// Scales a square's content about its middle.
fn scaled(scale: f32, content: &str) -> String {
    let inset = 36.0 * (1.0 - scale);
    format!(r#"<g transform="translate({inset} {inset}) scale({scale})">{content}</g>"#)
}

/// A piece on the plate of the side that controls it. The plates differ in both shape and tone.
fn plated(standing: Piece, side: Side, alarm: Option<Rgb>) -> String {
    let (shape, usual) = match side {
        Side::One => (r#"circle cx="36" cy="36" r="34""#, PAPER),
        Side::Two => (r#"path d="M19 3H53L69 19V53L53 69H19L3 53V19Z""#, DARK_PLATE),
    };
    let spikes =
        alarm.map(|fill| format!(r#"<path d="M0 0L36 4L72 0L68 36L72 72L36 68L0 72L4 36Z" fill="{fill}"/>"#));
    let fill = alarm.unwrap_or(usual);
    spikes.unwrap_or_default()
        + &format!(r#"<{shape} fill="{fill}" stroke="{INK}" stroke-width="1.5"/>"#)
        + &piece(standing, 0.88, fill.is_dark())
}

fn piece(piece: Piece, scale: f32, is_on_dark: bool) -> String {
    let shape = match piece.role {
        Role::Pawn => include_str!("../assets/pieces/pawn.svg"),
        Role::Knight => include_str!("../assets/pieces/knight.svg"),
        Role::Bishop => include_str!("../assets/pieces/bishop.svg"),
        Role::Rook => include_str!("../assets/pieces/rook.svg"),
        Role::Queen => include_str!("../assets/pieces/queen.svg"),
        Role::King => include_str!("../assets/pieces/king.svg"),
    };
    let fill = army(piece.color);
    let detail = fill.contrast();
    let halo = if is_on_dark && fill.is_dark() {
        format!(r#"<g stroke="{PAPER}" stroke-width="9.5">{shape}</g>"#)
    } else {
        String::new()
    };
    // A white piece on a light ground has nothing but its outline.
    let outline = if piece.color == Color::White { 3.8 } else { 2.8 };
    let drawn = format!(
        r#"<g fill="{fill}" color="{detail}" stroke-linejoin="round" stroke-linecap="round">
        {halo}<g stroke="{INK}" stroke-width="{outline}">{shape}</g></g>"#
    );
    scaled(scale, &drawn)
}

fn capital(color: Color) -> char {
    color.letter().to_ascii_uppercase()
}

/// A square's letter, where something else takes the middle.
fn corner_letter(color: Color) -> String {
    rectangle(2, 2, 24, 25, army(color)) + &text(14.0, 23.0, 23, army(color).contrast(), capital(color))
}

fn padlock(color: Rgb, keyhole: Rgb) -> String {
    format!(
        r#"<path d="M28 32V24a8 8 0 0 1 16 0V32" fill="none" stroke="{color}" stroke-width="5"/>
        <rect x="22" y="30" width="28" height="21" rx="4" fill="{color}"/>
        <path d="M36 37V44" stroke="{keyhole}" stroke-width="5" stroke-linecap="round"/>"#
    )
}

fn strip_cell(cell: StripCell) -> String {
    match cell {
        StripCell::King(color, side) => {
            let king = plated(Piece::new(color, Role::King), side, None);
            format!(r#"<g transform="translate(7 1) scale(0.8)">{king}</g>"#)
        }
        StripCell::Controlled(color) => {
            let fill = army(color);
            format!(
                r#"<rect x="6" y="6" width="60" height="48" rx="8" fill="{fill}" stroke="{INK}" stroke-width="3"/>"#
            ) + &text(36.0, 43.0, 36, fill.contrast(), capital(color))
        }
        StripCell::TurnMarker => format!(r#"<path d="M18 9L58 30L18 51Z" fill="{INK}"/>"#),
    }
}

fn frame(color: Rgb, edge: Rgb) -> String {
    format!(
        r#"<g fill="none"><path d="M4 4H68V68H4Z" stroke="{edge}" stroke-width="8"/>
        <path d="M4 4H68V68H4Z" stroke="{color}" stroke-width="5"/></g>"#
    )
}

/// A star on each corner of the square. Its points follow the grid, so as to hide no neighbor.
fn burst() -> String {
    let star =
        |(x, y)| format!(r#"<path d="M{x} {y}m0 -50l11 39 39 11 -39 11 -11 39 -11 -39 -39 -11 39 -11Z"/>"#);
    let stars = [(72, 72), (144, 72), (72, 144), (144, 144)].map(star).concat();
    format!(r#"<g fill="{ACCENT}" stroke="{INK}" stroke-width="2.5" stroke-linejoin="round">{stars}</g>"#)
}

fn arrow(right: i32, down: i32) -> String {
    let (dx, dy) = ((right * SQUARE as i32) as f32, (down * SQUARE as i32) as f32);
    let (x, y) = (36.0 - dx.min(0.0), 36.0 - dy.min(0.0));
    // It stops short, so as not to hide the piece that it points at.
    let tip = dx.hypot(dy) - 27.0;
    let (neck, degrees) = (tip - 30.0, dy.atan2(dx).to_degrees());
    format!(
        r#"<path d="M-8 -7H{neck}V-20L{tip} 0L{neck} 20V7H-8Z" transform="translate({x} {y}) rotate({degrees})"
            fill="{ACCENT}" stroke="{INK}" stroke-width="3" stroke-linejoin="round"/>"#
    )
}
