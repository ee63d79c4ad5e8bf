//! The board as colored text: `(wP)` is side 1's, `[bP]` side 2's, and ` rP ` neutral.

use sovereign_render::{Scene, army_color};
use sovereign_rules::{Bitboard, File, Rank, Side, Square};

type Rgb = [u8; 3];

/// By side.
const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">")];
const LIGHT: Rgb = [226, 207, 171];
const DARK: Rgb = [201, 176, 134];
const LAST_MOVE: Rgb = [195, 232, 76];

pub fn draw(scene: &Scene, bottom: Side) -> String {
    let (mut files, mut ranks): (Vec<_>, Vec<_>) = (File::all().collect(), Rank::all().collect());
    if bottom == Side::One {
        ranks.reverse()
    } else {
        files.reverse()
    }
    let letters: String = files.iter().map(|file| format!(" {file}  ")).collect();
    let rows = ranks.into_iter().map(|rank| {
        let squares: String = files.iter().map(|&file| cell(scene, Square::new(file, rank))).collect();
        format!("{rank:>2} {squares} {rank}\n")
    });
    format!("   {letters}\n{}   {letters}\n", rows.collect::<String>())
}

fn cell(scene: &Scene, square: Square) -> String {
    let ground = match square.color() {
        Some(color) => army_color(color),
        None if scene.last_move.is_some_and(|(from, to)| square == from || square == to) => LAST_MOVE,
        None if square.is_dark() => DARK,
        None => LIGHT,
    };
    let Some(piece) = scene.board.piece_at(square) else {
        let sign = match square.color() {
            _ if scene.marks.iter().any(|&(marked, _)| marked == square) => " <> ".to_owned(),
            Some(_) if scene.board.closed().contains(square) => " >< ".to_owned(),
            Some(color) => format!(" {}  ", color.letter()),
            None if Bitboard::PROMOTION_ZONE.contains(square) => " :: ".to_owned(),
            None => " .  ".to_owned(),
        };
        return paint(&sign, ground);
    };
    let (open, close) = scene.camp_of(piece.color).map_or((" ", " "), |camp| BRACKETS[camp]);
    let letters = format!("{}{}", piece.color.letter(), piece.role.letter().to_ascii_uppercase());
    paint(open, ground) + &paint(&letters, army_color(piece.color)) + &paint(close, ground)
}

fn paint(text: &str, [red, green, blue]: Rgb) -> String {
    let ink = if 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1150 { 231 } else { 16 };
    format!("\x1b[38;5;{ink};48;2;{red};{green};{blue}m{text}\x1b[0m")
}
