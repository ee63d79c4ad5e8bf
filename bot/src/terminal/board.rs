//! The board as colored text: `(wP)` is side 1's, `[bP]` side 2's, and ` rP ` neutral.

use sovereign_render::{Picture, army_color};
use sovereign_rules::{Bitboard, File, Rank, Side, Square};

type Rgb = [u8; 3];

const LIGHT: Rgb = [226, 207, 171];
const DARK: Rgb = [201, 176, 134];
const LAST_MOVE: Rgb = [195, 232, 76];

/// Side 1 stays at the bottom, as both players look at one screen.
pub fn draw(picture: &Picture) -> String {
    let files: String = File::all().map(|file| format!(" {file}  ")).collect();
    let ranks = Rank::all().rev().map(|rank| {
        let squares: String = File::all().map(|file| cell(picture, Square::new(file, rank))).collect();
        format!("{rank:>2} {squares} {rank}\n")
    });
    format!("   {files}\n{}   {files}\n", ranks.collect::<String>())
}

fn cell(picture: &Picture, square: Square) -> String {
    let position = &picture.position;
    let ground = match square.color() {
        Some(color) => army_color(color),
        None if picture.last_move.is_some_and(|(from, to)| square == from || square == to) => LAST_MOVE,
        None if square.is_dark() => DARK,
        None => LIGHT,
    };
    let Some(piece) = position.board().piece_at(square) else {
        let sign = match square.color() {
            _ if picture.marked.contains(square) => " <> ".to_owned(),
            Some(_) if position.board().closed().contains(square) => " >< ".to_owned(),
            Some(color) => format!(" {}  ", color.letter()),
            None if Bitboard::PROMOTION_ZONE.contains(square) => " :: ".to_owned(),
            None => " .  ".to_owned(),
        };
        return paint(&sign, ground);
    };
    let (open, close) = match position.controller(piece.color) {
        Some(Side::One) => ("(", ")"),
        Some(Side::Two) => ("[", "]"),
        None => (" ", " "),
    };
    let letters = format!("{}{}", piece.color.letter(), piece.role.letter().to_ascii_uppercase());
    paint(open, ground) + &paint(&letters, army_color(piece.color)) + &paint(close, ground)
}

fn paint(text: &str, [red, green, blue]: Rgb) -> String {
    let ink = if 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1150 { 231 } else { 16 };
    format!("\x1b[38;5;{ink};48;2;{red};{green};{blue}m{text}\x1b[0m")
}
