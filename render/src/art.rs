//! What each sprite looks like, as SVG with its origin at the top left.

use sovereign_rules::{Color, Piece, Role};

use crate::Mark;
use crate::sprite::{BORDER, Content, Coordinate, Emblem, Ground, Purpose, SQUARE, STRIP, Sprite, Tile};
use crate::theme::{ACCENT, ALARM, INK, MARK, PAPER, RING, Rgb, Scheme, TINT, TINT_EDGE, army};

const DIAMOND: &str = r#"path d="M28 2H44L70 28V44L44 70H28L2 44V28Z""#;

pub(crate) fn svg(sprite: Sprite, scheme: &Scheme) -> String {
    let (width, height) = sprite.size();
    let ground = |color| rectangle(0, 0, width, height, color);
    match sprite {
        Sprite::Square(tile) => square(tile, scheme),
        Sprite::Small(tile) => {
            let shrunk = STRIP as f32 / SQUARE as f32;
            ground(scheme.strip) + &format!(r#"<g transform="scale({shrunk})">{}</g>"#, square(tile, scheme))
        }
        Sprite::Name(square) => {
            let fill = square.color().map_or(scheme.strip, army);
            ground(fill) + &text(39.0, 44.0, 42, fill.contrast(), square)
        }
        Sprite::Figure(figure, on) => {
            let fill = fill_of(on, scheme);
            let size = if figure == '½' { 36 } else { 50 };
            ground(fill) + &text(15.0, 48.0, size, fill.contrast(), figure)
        }
        Sprite::Border(color) => {
            format!(r#"<g transform="translate({BORDER} {BORDER})">{}</g>"#, border(color))
        }
        Sprite::Below(coordinate) => {
            ground(scheme.frame) + &text(36.0, 31.0, 39, scheme.label, name(coordinate))
        }
        Sprite::Beside(coordinate) => {
            ground(scheme.frame) + &text(20.5, 49.0, 36, scheme.label, name(coordinate))
        }
        Sprite::Number { number, is_lit: true } => ground(ACCENT) + &text(21.0, 48.0, 50, INK, number),
        Sprite::Number { number, is_lit: false } => {
            ground(scheme.strip) + &text(21.0, 48.0, 50, scheme.label, number)
        }
        Sprite::TurnMarker => ground(ACCENT) + &format!(r#"<path d="M7 10L37 30L7 50Z" fill="{INK}"/>"#),
        Sprite::Trophy => {
            ground(army(Color::Yellow)) + &format!(r#"<g transform="translate(0 9)">{}</g>"#, trophy(INK))
        }
        Sprite::WinnersBadge => format!(
            r#"<circle cx="55" cy="55" r="16" fill="{}" stroke="{INK}" stroke-width="2"/><g transform="translate(42.4 42.4) scale(.6)">{}</g>"#,
            army(Color::Yellow),
            trophy(INK)
        ),
        Sprite::Mark { mark, is_aside: true } => mark_aside(mark),
        Sprite::Mark { mark, is_aside: false } => mark_in_the_middle(mark),
        Sprite::Burst => burst(),
        Sprite::Arrow { right, down, purpose } => arrow(right, down, purpose),
    }
}

fn name(coordinate: Coordinate) -> String {
    match coordinate {
        Coordinate::File(file) => file.to_string(),
        Coordinate::Rank(rank) => rank.to_string(),
    }
}

pub(crate) fn rectangle(x: u32, y: u32, width: u32, height: u32, color: Rgb) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{color}"/>"#)
}

/// Text centered on `x`, standing on `y`.
pub(crate) fn text(x: f32, y: f32, size: u32, color: Rgb, text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle" fill="{color}">{text}</text>"#)
}

pub(crate) fn fill_of(ground: Ground, scheme: &Scheme) -> Rgb {
    match ground {
        Ground::Light => scheme.light_square,
        Ground::Dark => scheme.dark_square,
        Ground::Lit => ACCENT,
        Ground::Gold => army(Color::Yellow),
        Ground::Strip => scheme.strip,
        Ground::Colored(color) => army(color),
    }
}

/// A holder stands on a light plate, so its square's color moves out around it.
fn border(color: Color) -> String {
    let frame = r#"rect x="-3" y="-3" width="78" height="78" rx="8" fill="none""#;
    format!(
        r#"<{frame} stroke="{INK}" stroke-width="15"/><{frame} stroke="{}" stroke-width="11"/>"#,
        army(color)
    )
}

fn square(tile: Tile, scheme: &Scheme) -> String {
    let fill = fill_of(tile.ground, scheme);
    let color = if let Ground::Colored(color) = tile.ground { Some(color) } else { None };
    let mut svg = rectangle(0, 0, SQUARE, SQUARE, fill);
    if color.is_some() {
        svg += &format!(
            r#"<path d="M.75 .75H71.25V71.25H.75Z" fill="none" stroke="{INK}" stroke-width="1.5"/>"#
        );
    }
    let lettered_ground = if tile.lettered { color } else { None };
    let in_corner = lettered_ground.map(corner_letter).unwrap_or_default();
    let (standing, side) = match tile.content {
        Content::Empty => {
            return svg
                + &lettered_ground
                    .map(|color| text(36.0, 53.0, 48, fill.contrast(), capital(color)))
                    .unwrap_or_default();
        }
        Content::Closed => return svg + &padlock(fill.contrast(), fill) + &in_corner,
        Content::Piece(standing, side) => (standing, side),
        Content::CheckedKing(king, side) | Content::LostKing(king, side) => (king, Some(side)),
        Content::Gone => return svg + &stroke("M16 16L56 56M56 16L16 56", scheme.label, 11),
    };
    if color.is_some() {
        let rim = if side.is_some() { 2 } else { 9 };
        svg += &rectangle(rim, rim, SQUARE - 2 * rim, SQUARE - 2 * rim, PAPER);
    }
    svg += &side.map(|side| emblem(side, color.is_none() && scheme.frame.is_dark())).unwrap_or_default();
    if let Content::CheckedKing(..) = tile.content {
        svg += &format!(
            r#"<path d="M0 0L36 16L72 0L56 36L72 72L36 56L0 72L16 36Z" fill="{ALARM}" stroke="{PAPER}" stroke-width="2"/>"#
        );
    }
    let is_backed = color.is_some() || matches!(side, Some(Emblem::LightDisc | Emblem::TintedDiamond));
    let drawn = match side {
        Some(_) => piece(standing, shape(standing.role), fill.is_dim() && !is_backed),
        None => neutral_piece(standing, shape(standing.role)),
    };
    svg += &match tile.content {
        // Red is kept for a check.
        Content::LostKing(..) => {
            format!(r#"<g opacity=".35">{drawn}</g>"#)
                + &stroke("M10 62L62 10", PAPER, 13)
                + &stroke("M10 62L62 10", INK, 8)
        }
        _ => drawn,
    };
    if tile.lettered {
        svg += &letter_badge(standing.color);
    }
    svg + &in_corner
}

fn stroke(path: &str, color: Rgb, width: u32) -> String {
    format!(r#"<path d="{path}" stroke="{color}" stroke-width="{width}" stroke-linecap="round"/>"#)
}

/// None is dark behind the piece.
fn emblem(emblem: Emblem, is_on_dark: bool) -> String {
    let stroked = |shape: &str, color: Rgb, width: f32| {
        format!(r#"<{shape} fill="none" stroke="{color}" stroke-width="{width}"/>"#)
    };
    match emblem {
        Emblem::LightDisc => {
            format!(r#"<circle cx="36" cy="36" r="35" fill="{PAPER}" stroke="{INK}" stroke-width="1.2"/>"#)
        }
        Emblem::DarkFrame => {
            let frame = r#"rect x="4.5" y="4.5" width="63" height="63" rx="9""#;
            let edge = if is_on_dark { stroked(frame, PAPER, 9.0) } else { String::new() };
            edge + &stroked(frame, INK, 6.0)
        }
        Emblem::TintedDiamond => {
            format!(r#"<{DIAMOND} fill="{TINT}" stroke="{TINT_EDGE}" stroke-width="4"/>"#)
        }
        Emblem::MagentaRing => {
            let ring = r#"circle cx="36" cy="36" r="31.5""#;
            stroked(ring, PAPER, 9.0) + &stroked(ring, RING, 7.0)
        }
    }
}

fn shape(role: Role) -> &'static str {
    match role {
        Role::Pawn => include_str!("../assets/pieces/pawn.svg"),
        Role::Knight => include_str!("../assets/pieces/knight.svg"),
        Role::Bishop => include_str!("../assets/pieces/bishop.svg"),
        Role::Rook => include_str!("../assets/pieces/rook.svg"),
        Role::Queen => include_str!("../assets/pieces/queen.svg"),
        Role::King => include_str!("../assets/pieces/king.svg"),
    }
}

/// The drawings as SVG groups, 72 units square, for a page to `<use>`: `wp` and the other pieces, `side-1`
/// and so on, `ground-navy`, `plate-navy` for under a holder, `letter-navy` and `padlock`.
pub fn drawings() -> String {
    let scheme = crate::Theme::Light.scheme();
    let mut groups = vec![("padlock".to_owned(), padlock(PAPER, INK))];
    for role in Role::ALL {
        groups.push((role.to_string(), shape(role).to_owned()));
        groups.extend(Color::ALL.map(|color| {
            let drawn = piece(Piece::new(color, role), &format!(r##"<use href="#{role}"/>"##), false);
            (format!("{}{}", color.letter(), role.letter()), drawn)
        }));
        groups.extend(Color::ALL.map(|color| {
            let drawn = neutral_piece(Piece::new(color, role), &format!(r##"<use href="#{role}"/>"##));
            (format!("neutral-{}{}", color.letter(), role.letter()), drawn)
        }));
    }
    for (number, mark) in (1..).zip(Emblem::ALL) {
        groups.push((format!("side-{number}"), emblem(mark, false)));
    }
    for color in Color::ALL {
        let tile = Tile { ground: Ground::Colored(color), content: Content::Empty, lettered: false };
        groups.extend([
            (format!("ground-{color}"), square(tile, scheme)),
            (format!("plate-{color}"), rectangle(0, 0, SQUARE, SQUARE, PAPER) + &border(color)),
            (format!("letter-{color}"), letter_badge(color)),
        ]);
    }
    groups.into_iter().map(|(id, drawn)| format!(r#"<g id="{id}">{drawn}</g>"#)).collect()
}

fn letter_badge(color: Color) -> String {
    let fill = army(color);
    format!(
        r#"<rect x="42" y="42" width="29" height="29" rx="5" fill="{fill}" stroke="{INK}" stroke-width="2"/>"#
    ) + &text(56.5, 67.0, 28, fill.contrast(), capital(color))
}

fn piece(piece: Piece, shape: &str, is_on_dark: bool) -> String {
    let fill = army(piece.color);
    let detail = fill.contrast();
    let halo = if is_on_dark && fill.is_dark() {
        format!(r#"<g stroke="{PAPER}" stroke-width="6">{shape}</g>"#)
    } else {
        String::new()
    };
    // A white piece on a light ground has nothing but its outline.
    let outline = if piece.color == Color::White { 3.2 } else { 2.2 };
    format!(
        r#"<g transform="translate(0 1.5)" fill="{fill}" color="{detail}" stroke-linejoin="round" stroke-linecap="round">
        {halo}<g stroke="{INK}" stroke-width="{outline}">{shape}</g></g>"#
    )
}

/// Smaller and paler than a piece in play.
fn neutral_piece(piece: Piece, shape: &str) -> String {
    let fill = if piece.color == Color::White { PAPER } else { army(piece.color).faded() };
    let outline = INK.faded();
    let detail = if army(piece.color).is_dark() { PAPER } else { outline };
    format!(
        r#"<g transform="translate(8 10) scale(.78)" fill="{fill}" color="{detail}" stroke="{outline}" stroke-width="2.6"
              stroke-linejoin="round" stroke-linecap="round">{shape}</g>"#
    )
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
        r#"<g transform="translate(0 2)"><path d="M28 32V24a8 8 0 0 1 16 0V32" fill="none" stroke="{color}" stroke-width="5"/>
        <rect x="22" y="30" width="28" height="21" rx="4" fill="{color}"/>
        <path d="M36 37V44" stroke="{keyhole}" stroke-width="5" stroke-linecap="round"/></g>"#
    )
}

/// A cup, 42 units square.
fn trophy(color: Rgb) -> String {
    format!(
        r#"<path d="M11 3H31V16Q31 25 23.5 27V33H30V39H12V33H18.5V27Q11 25 11 16Z" fill="{color}"/>
           <path d="M11 8H4Q4 19 12 20M31 8H38Q38 19 30 20" fill="none" stroke="{color}" stroke-width="3"/>"#
    )
}

fn mark_in_the_middle(mark: Mark) -> String {
    match mark {
        Mark::Named(square) => badge((2.0, 15.0), (68.0, 42.0), 35, square),
        Mark::Lettered(letter) => badge((10.0, 10.0), (52.0, 52.0), 50, letter),
        Mark::Danger => {
            format!(
                r#"<path d="M36 18L56 54H16Z" fill="{ALARM}" stroke="{PAPER}" stroke-width="4" stroke-linejoin="round"/>"#
            ) + &text(36.0, 51.0, 26, PAPER, '!')
        }
        Mark::Selected | Mark::Option => {
            format!(r#"<circle cx="36" cy="36" r="15" fill="{MARK}" stroke="{PAPER}" stroke-width="4"/>"#)
        }
    }
}

fn mark_aside(mark: Mark) -> String {
    let corners = |color| {
        format!(r#"<path d="M1 1H31L1 31ZM71 1V31L41 1Z" fill="{color}" stroke="{PAPER}" stroke-width="2"/>"#)
    };
    match mark {
        // It keeps to a corner that no piece reaches into.
        Mark::Lettered(letter) => badge((0.0, 0.0), (28.0, 30.0), 32, letter),
        Mark::Danger => corners(ALARM),
        Mark::Option | Mark::Named(_) => corners(MARK),
        Mark::Selected => format!(
            r#"<rect x="4" y="4" width="64" height="64" fill="none" stroke="{MARK}" stroke-width="8"/>"#
        ),
    }
}

fn badge(
    (x, y): (f32, f32),
    (width, height): (f32, f32),
    size: u32,
    label: impl std::fmt::Display,
) -> String {
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="{MARK}" stroke="{INK}" stroke-width="1.5"/>"#
    ) + &text(x + width / 2.0, y + height / 2.0 + size as f32 * 0.36, size, PAPER, label)
}

/// A star on each corner of the square. Its points follow the grid, so as to hide no neighbor.
fn burst() -> String {
    let star = |(x, y)| format!(r#"<path d="M{x} {y}m0 -30l8 22 22 8 -22 8 -8 22 -8 -22 -22 -8 22 -8Z"/>"#);
    let stars = [(72, 72), (144, 72), (72, 144), (144, 144)].map(star).concat();
    format!(r#"<g fill="{ACCENT}" stroke="{INK}" stroke-width="2.5" stroke-linejoin="round">{stars}</g>"#)
}

fn arrow(right: i32, down: i32, purpose: Purpose) -> String {
    let (dx, dy) = ((right * SQUARE as i32) as f32, (down * SQUARE as i32) as f32);
    let (x, y) = (36.0 - dx.min(0.0), 36.0 - dy.min(0.0));
    // It keeps clear of the piece that it points at, and of an attacker. A short one is bolder, to be seen at all.
    let is_short = right.abs().max(down.abs()) == 1;
    let (clearance, shaft, head) = if is_short { (17.0, 10.0, 24.0) } else { (25.0, 6.0, 17.0) };
    let tip = dx.hypot(dy) - clearance;
    let (fill, edge, tail) = match purpose {
        Purpose::Move => {
            (if is_short { army(Color::Green) } else { ACCENT }, INK, if is_short { -20.0 } else { -6.0 })
        }
        Purpose::Candidate => (MARK, PAPER, 20.0),
        Purpose::Attack => (ALARM, PAPER, if is_short { 14.0 } else { 20.0 }),
    };
    let neck = tip - 26.0;
    let degrees = dy.atan2(dx).to_degrees();
    format!(
        r#"<path d="M{tail} -{shaft}H{neck}V-{head}L{tip} 0L{neck} {head}V{shaft}H{tail}Z" transform="translate({x} {y}) rotate({degrees})"
            fill="{fill}" stroke="{edge}" stroke-width="3" stroke-linejoin="round"/>"#
    )
}
